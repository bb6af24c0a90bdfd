"""The alley, seen from above: the ball starts at (0, 0), and the Herzenz stand at negative y."""

from functools import cache
from math import atan2, degrees, dist, isqrt
from typing import NamedTuple

from fabletop.kit.discs import Disc, Ground, Place, Shot
from fabletop.kit.shots import StrokeGrid

DISTANCE = 760
ACROSS, BEHIND = 84, 73
"""Between neighbours in a row, and between rows."""
HERZEN_RADIUS = 22
"""Wider than its foot, for what it sweeps as it falls."""
TOPPLED = 9
"""Moved any less than this, it only rocks."""
NOTCHES = 20
SPEEDS = (620, 720, 820, 930, 1050, 1200)


class Alley(NamedTuple):
    places: tuple[Place, ...]
    half_width: int
    length: int
    ball_radius: int

    def grid(self, wobble: float) -> StrokeGrid:
        """The widest lines glance off the side boards."""
        widest = degrees(atan2(1.25 * self.half_width, DISTANCE))
        return StrokeGrid(NOTCHES, round(widest / NOTCHES, 3), SPEEDS, wobble)

    def shot(self, standing: tuple[int, ...], aside: float, speed: float) -> Shot:
        ball = Disc((0, 0), self.ball_radius, friction=70, mass=(self.ball_radius / 20) ** 3)
        herzenz = (Disc(self.places[number], HERZEN_RADIUS, friction=900) for number in standing)
        return Shot((ball, *herzenz), Ground(0.7, self.length + 700, sides=self.half_width), aside, speed)

    def toppled(self, standing: tuple[int, ...], rest: tuple[Place, ...]) -> tuple[int, ...]:
        moved = zip(standing, rest[1:], strict=True)
        return tuple(number for number, place in moved if dist(place, self.places[number]) >= TOPPLED)


@cache
def alley_for(herzenz: int) -> Alley:
    """One in front, two behind it, and so on. A bigger court takes a wider alley and a bigger ball."""
    rows = isqrt(2 * herzenz)
    places = tuple(
        (ACROSS * (2 * column - row) // 2, -DISTANCE - BEHIND * row)
        for row in range(rows)
        for column in range(row + 1)
    )
    return Alley(places, ACROSS * (rows - 1) // 2 + 70, DISTANCE + BEHIND * rows + 30, 14 + 4 * rows)
