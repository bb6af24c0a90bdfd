"""Discs that roll, rub and collide on level ground, by Pymunk. Seen from above, with y growing downwards.

Rules call `settle`, which records only where the discs came to rest. A scene calls `film` for the frames.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from math import ceil, cos, dist, inf, radians, sin
from typing import Any, NamedTuple, TypeAlias

import pymunk

from fabletop.core import Chance
from fabletop.scene import Point

Place: TypeAlias = tuple[int, int]

FRAME = 1 / 30
"""Seconds."""
PIT: Place = (0, 0)
"""Where the ground's pit is, and so where a disc that fell in comes to rest."""

_STRIDE = 0.4
"""The share of the smallest radius that the shot may cover in one step."""
_WALL = 40
_SWALLOWS = 1


class Disc(NamedTuple):
    place: Place
    radius: float
    friction: float
    """The speed that it loses in a second."""
    mass: float = 1


class Ground(NamedTuple):
    bounce: float
    """The share of their closing speed with which two discs part."""
    far: float
    """All is over once the shot, unhindered, would have stopped or gone this far."""
    sides: float = 0
    """If not 0, boards stand this far to the left and right."""
    pit: float = 0
    """If not 0, the radius of a hole that takes any disc whose centre comes over it."""


class Shot(NamedTuple):
    """The first disc is sent off, `degrees` clockwise from straight up."""

    discs: tuple[Disc, ...]
    ground: Ground
    degrees: float
    speed: float

    def speeds(self) -> Iterator[float]:
        """In each frame, were it to hit nothing."""
        speed, gone = self.speed, 0.0
        while speed > 0 and gone < self.ground.far:
            yield speed
            gone += speed * FRAME
            speed -= self.discs[0].friction * FRAME

    @property
    def seconds(self) -> float:
        return FRAME * sum(1 for _ in self.speeds())


class Track(NamedTuple):
    """One disc's part in a film: it waits, and then passes through a point each frame."""

    points: tuple[Point, ...]
    delay: float

    @property
    def seconds(self) -> float:
        return FRAME * (len(self.points) - 1)


def simulate(shot: Shot) -> tuple[Place, ...]:
    """Where each disc comes to rest."""
    *_, look = _frames(shot)
    return tuple((round(x), round(y)) for x, y in look())


def settle(chance: Chance, shot: Shot) -> tuple[Place, ...]:
    """The same, recorded as `[index, x, y]` for each disc that moved."""
    places = [disc.place for disc in shot.discs]

    def moved() -> list[list[int]]:
        return [[index, *place] for index, place in enumerate(simulate(shot)) if place != places[index]]

    for index, x, y in chance.settle(moved, lambda result: _is_plausible(shot, result)):
        places[index] = (x, y)
    return tuple(places)


@lru_cache(maxsize=32)
def film(shot: Shot, rest: tuple[Place, ...]) -> tuple[Track | None, ...]:
    """Each disc's way to its recorded place, which has the last word if this computer would differ."""
    frames = [look() for look in _frames(shot)]
    ways = zip(shot.discs, zip(*frames, strict=True), rest, strict=True)
    return tuple(None if end == disc.place else _trimmed([disc.place, *way, end]) for disc, way, end in ways)


def _trimmed(way: Sequence[Point]) -> Track:
    first = next(frame for frame, point in enumerate(way) if dist(point, way[0]) > 0.4) - 1
    last = max(frame for frame, point in enumerate(way) if dist(point, way[-1]) > 0.8 or frame == first)
    return Track((*way[first : last + 1], way[-1]), first * FRAME)


def _frames(shot: Shot) -> Iterator[Callable[[], list[Point]]]:
    """After each frame, a way to look at the discs: looking costs more than the physics does."""
    space = _space(shot)
    bodies, shapes = zip(*(_add(space, disc, shot.ground) for disc in shot.discs), strict=True)

    def look() -> list[Point]:
        return [
            body.position if shape.space is space else PIT for body, shape in zip(bodies, shapes, strict=True)
        ]

    heading = radians(shot.degrees)
    bodies[0].velocity = shot.speed * sin(heading), -shot.speed * cos(heading)
    stride = _STRIDE * min(disc.radius for disc in shot.discs)
    for speed in shot.speeds():
        steps = ceil(speed * FRAME / stride)
        for _ in range(steps):
            space.step(FRAME / steps)
        yield look


def _space(shot: Shot) -> pymunk.Space:
    space, ground = pymunk.Space(), shot.ground
    space.iterations = 3
    for x in (-ground.sides - _WALL, ground.sides + _WALL) if ground.sides else ():
        board = pymunk.Segment(space.static_body, (x, -2 * ground.far), (x, 2 * ground.far), _WALL)
        board.elasticity = ground.bounce
        space.add(board)
    if ground.pit:
        mouth = pymunk.Circle(space.static_body, ground.pit - shot.discs[0].radius, PIT)
        mouth.sensor, mouth.collision_type = True, _SWALLOWS
        space.add(mouth)
        space.on_collision(_SWALLOWS, None, begin=_swallow)
    return space


def _add(space: pymunk.Space, disc: Disc, ground: Ground) -> tuple[pymunk.Body, pymunk.Shape]:
    body = pymunk.Body(disc.mass, inf)
    body.position = disc.place
    shape = pymunk.Circle(body, disc.radius)
    # Pymunk multiplies the two shapes' elasticities.
    shape.elasticity = ground.bounce**0.5
    # A joint that never pulls back, and holds only so hard, is the ground's friction.
    rub = pymunk.PivotJoint(space.static_body, body, (0, 0), (0, 0))
    rub.max_bias, rub.max_force = 0, disc.friction * disc.mass
    space.add(body, shape, rub)
    return body, shape


def _swallow(arbiter: pymunk.Arbiter, space: pymunk.Space, _: object) -> None:
    space.remove(arbiter.shapes[1])


def _is_plausible(shot: Shot, result: Any) -> bool:
    """Well formed, no farther than the shot could send a disc, and with no disc inside another."""
    if not isinstance(result, list) or not all(_is_triple(item) for item in result):
        return False
    moved = {index: (x, y) for index, x, y in result}
    if len(moved) != len(result) or not moved.keys() <= set(range(len(shot.discs))):
        return False
    # A light disc leaves a heavy one at up to twice its speed.
    reach = 2 * FRAME * sum(shot.speeds()) + shot.ground.pit
    if any(dist(place, shot.discs[index].place) > reach for index, place in moved.items()):
        return False
    lying = [(moved.get(index, disc.place), disc.radius) for index, disc in enumerate(shot.discs)]
    above = [(place, radius) for place, radius in lying if not (shot.ground.pit and place == PIT)]
    return all(dist(a, b) > min(r, s) / 2 for (a, r), (b, s) in combinations(above, 2))


def _is_triple(item: Any) -> bool:
    return isinstance(item, list) and len(item) == 3 and all(type(n) is int and abs(n) < 10**6 for n in item)
