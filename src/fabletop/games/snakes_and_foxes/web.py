"""The web: a hub, rings of eight points, and four corners where the hunters are stacked."""

from collections.abc import Collection
from functools import cache
from typing import Literal, TypeAlias

Kind: TypeAlias = Literal["fox", "snake"]
Trail: TypeAlias = tuple[int, ...]
"""The points that a piece stands on, from where it starts to where it stops."""

KINDS: tuple[Kind, ...] = ("fox", "snake")
SPOKES = ("n", "ne", "e", "se", "s", "sw", "w", "nw")
HUB = 0
STACK = 5
_CORNER_SPOKES = (1, 3, 5, 7)


class Web:
    """Points are numbered from the hub outwards, clockwise from north, and the corners come last."""

    def __init__(self, rings: int) -> None:
        self.rings = rings
        self.names = ("hub", *(f"{spoke}{ring}" for ring in range(1, rings + 1) for spoke in SPOKES))
        self.points = range(len(self.names))
        north_east, south_east, south_west, north_west = range(len(self.names), len(self.names) + 4)
        self.lairs: dict[Kind, tuple[int, int]] = {
            "fox": (north_west, south_east),
            "snake": (north_east, south_west),
        }
        self.exits = tuple(self._exits(point) for point in range(north_west + 1))
        self.routes = tuple(self.trails(point) for point in range(north_west + 1))

    def ring(self, point: int) -> int:
        """The hub is ring 0, and the corners lie one beyond the rim."""
        return (point + 7) // 8

    def spoke(self, point: int) -> int:
        return (point - 1) % 8 if point in self.points else _CORNER_SPOKES[point - len(self.points)]

    def point(self, ring: int, spoke: int) -> int:
        return 8 * ring - 7 + spoke % 8 if ring else HUB

    def is_rim(self, point: int) -> bool:
        return self.ring(point) == self.rings

    def ways(self, ring: int) -> tuple[int, ...]:
        """The rim runs both ways; the rings within it run clockwise (1) and anticlockwise in turn."""
        return (1, -1) if ring == self.rings else (1,) if ring % 2 else (-1,)

    def distance(self, start: int, end: int) -> int:
        return len(self.routes[start][end]) - 1

    def trails(
        self, start: int, most: int = 99, barred: Collection[int] = (), past_rim: bool = True
    ) -> dict[int, Trail]:
        """A shortest way to each point within reach, nearest first."""
        found: dict[int, Trail] = {start: (start,)}
        waiting = [start]
        for point in waiting:
            if len(found[point]) <= most and (past_rim or not self.is_rim(point)):
                for onward in self.exits[point]:
                    if onward not in found and onward not in barred:
                        found[onward] = (*found[point], onward)
                        waiting.append(onward)
        return found

    def _exits(self, point: int) -> tuple[int, ...]:
        """Inwards, around, outwards: the order settles which of two equal ways is taken."""
        if point == HUB:
            return tuple(self.point(1, spoke) for spoke in range(8))
        ring, spoke = self.ring(point), self.spoke(point)
        around = [self.point(ring, spoke + way) for way in self.ways(ring)] if ring <= self.rings else []
        outwards = [self.point(ring + 1, spoke)] if ring < self.rings else []
        return (self.point(ring - 1, spoke), *around, *outwards)

    def __reduce__(self) -> tuple[object, ...]:
        return web_of, (self.rings,)


@cache
def web_of(rings: int) -> Web:
    return Web(rings)
