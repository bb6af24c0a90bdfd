"""The ring and what lies in it. The centre is (0, 0), and the first player kneels to the south."""

from math import atan2, cos, degrees, hypot, radians, sin, sqrt
from typing import NamedTuple

from fabletop.kit.discs import PIT, Disc, Ground, Place, Shot

RING = 400
KNEEL = 463
"""How far from the centre a shot starts."""
RADIUS = 23
SHOOTER_RADIUS = 27
JACK_RADIUS = 19
PIT_RADIUS = 44
FRICTION = 640
MARKS = (0, -24, 24, -12, 12)
"""Degrees round the ring from a player's own side: each of their shots starts from the next."""


class Stone(NamedTuple):
    number: int
    owner: int | None
    """None for the jack, and for the stones of the classic game."""
    place: Place

    @property
    def distance(self) -> float:
        return hypot(*self.place)


def polar(distance: float, bearing: float) -> Place:
    """Clockwise from north."""
    return round(distance * sin(radians(bearing))), round(-distance * cos(radians(bearing)))


def bearing(start: Place, end: Place) -> float:
    return degrees(atan2(end[0] - start[0], start[1] - end[1]))


def heading(seat: int, shots: int) -> float:
    """Straight ahead, at the centre, for a player who has shot so many times."""
    return 180 * seat + MARKS[shots % len(MARKS)]


def mark(ahead: float) -> Place:
    return polar(KNEEL, ahead + 180)


def off_line(ahead: float, place: Place) -> float:
    """Degrees to the right of straight ahead."""
    return (bearing(mark(ahead), place) - ahead + 180) % 360 - 180


def cross(count: int) -> tuple[Stone, ...]:
    """One in the middle, and the rest along four arms."""
    arms = [polar(76 * (1 + index // 4), (45, 225, 135, 315)[index % 4]) for index in range(count - 1)]
    return tuple(Stone(number, None, place) for number, place in enumerate([(0, 0), *arms]))


def whorl(each: int) -> tuple[Stone, ...]:
    """Two spirals, spaced like a sunflower's seeds, so that the ring looks the same from either side."""
    return tuple(
        Stone(2 * index + seat, seat, polar(64 * sqrt(index + 0.4), 90 + 68.75 * index + 180 * seat))
        for index in range(each)
        for seat in (0, 1)
    )


def is_out(stone: Stone) -> bool:
    return stone.distance > RING


def is_sunk(stone: Stone, pit: bool) -> bool:
    return pit and stone.place == PIT


def shot_at(stones: tuple[Stone, ...], variant: str, ahead: float, aside: float, speed: float) -> Shot:
    """A shooter is heavier than what it shoots at; in the games of nearness, all weigh the same."""
    knocking = variant in ("classic", "standard")
    first = Disc(mark(ahead), SHOOTER_RADIUS if knocking else RADIUS, FRICTION, 1.15 if knocking else 1)
    lying = (Disc(stone.place, radius_of(stone, variant), FRICTION) for stone in stones)
    ground = Ground(bounce=0.82, far=1500, pit=PIT_RADIUS if variant == "snake-pit" else 0)
    return Shot((first, *lying), ground, ahead + aside, speed)


def radius_of(stone: Stone, variant: str) -> float:
    return JACK_RADIUS if variant == "jack-stone" and stone.owner is None else RADIUS
