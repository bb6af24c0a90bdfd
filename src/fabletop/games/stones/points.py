"""The points of a board, by their index in a grid: in ranks, from A1. A grid has a byte for each."""

from collections.abc import Iterable, Iterator
from functools import cache
from math import isqrt

from fabletop.games.stones.kernels import BLACK, EMPTY, at

FILES = "ABCDEFGHJKLMNOPQRST"
"""As in GTP, there is no I."""


class Points:
    def __init__(self, size: int) -> None:
        self.size = size
        places = [(file, rank) for rank in range(size) for file in range(size)]
        self.names = tuple(f"{FILES[file]}{rank + 1}" for file, rank in places)
        self.named = {name: point for point, name in enumerate(self.names)}
        self.codes = [at(*place) for place in places]
        """What the kernels call each point."""
        self.beside = [
            [
                down * size + across
                for across, down in ((file - 1, rank), (file + 1, rank), (file, rank - 1), (file, rank + 1))
                if 0 <= across < size and 0 <= down < size
            ]
            for file, rank in places
        ]

    def stars(self, count: int) -> list[int]:
        """Where a handicap of two to nine stones goes, as GTP fixes it."""
        low = 2 if self.size < 13 else 3
        middle, high = self.size // 2, self.size - 1 - low
        places = [(low, low), (high, high), (low, high), (high, low)]
        places += [(low, middle), (high, middle), (middle, low), (middle, high)]
        chosen = [*places[: count - 1], (middle, middle)] if count in (5, 7, 9) else places[:count]
        return [rank * self.size + file for file, rank in chosen]

    def joined(self, grid: bytes, start: int) -> set[int]:
        """The chain of the stone on a point, or the region of an empty one."""
        found, waiting = {start}, [start]
        while waiting:
            for point in self.beside[waiting.pop()]:
                if grid[point] == grid[start] and point not in found:
                    found.add(point)
                    waiting.append(point)
        return found

    def chains(self, grid: bytes) -> Iterator[set[int]]:
        return (group for group in self.groups(grid) if grid[min(group)] >= BLACK)

    def groups(self, grid: bytes) -> Iterator[set[int]]:
        """Every chain and every region."""
        done: set[int] = set()
        for point in range(len(grid)):
            if point not in done:
                group = self.joined(grid, point)
                done |= group
                yield group

    def liberties(self, grid: bytes, chain: Iterable[int]) -> set[int]:
        return {point for stone in chain for point in self.beside[stone] if grid[point] == EMPTY}


@cache
def points(size: int) -> Points:
    return Points(size)


def points_of(grid: bytes) -> Points:
    return points(isqrt(len(grid)))


def painted(grid: bytes, where: Iterable[int], content: int) -> bytes:
    changed = bytearray(grid)
    for point in where:
        changed[point] = content
    return bytes(changed)
