"""The board. A land is its 64 tiles as text, from a1. Every step and distance runs along ranks and files."""

from collections.abc import Sequence
from functools import cache, lru_cache

from fabletop.kit.grid import Grid

SIDE = 8
GRID = Grid(SIDE)
GRASS, WATER, HILL, ICE = ".", "~", "^", "*"
TILES = {GRASS: "grassland", WATER: "water", HILL: "elevation", ICE: "ice"}
MEADOW = GRASS * SIDE**2
HOMES = (range(SIDE), range(SIDE**2 - SIDE, SIDE**2))
MIDLAND = range(SIDE, SIDE**2 - SIDE)

NAMES = [GRID.name(square) for square in GRID]
BESIDE = [
    tuple(it for way in ((0, -1), (-1, 0), (1, 0), (0, 1)) if (it := GRID.step(square, *way)) is not None)
    for square in GRID
]
DISTANCE = [[abs(a % SIDE - b % SIDE) + abs(a // SIDE - b // SIDE) for b in GRID] for a in GRID]


def laid(land: str, square: int, tile: str) -> str:
    return land[:square] + tile + land[square + 1 :]


@lru_cache(maxsize=2048)
def walks(land: str, start: int) -> dict[int, int]:
    """The steps on foot to every square that can be reached."""
    steps, queue = {start: 0}, [start]
    for square in queue:
        for step in BESIDE[square]:
            if step not in steps and land[step] != WATER:
                steps[step] = steps[square] + 1
                queue.append(step)
    return steps


@lru_cache(maxsize=8192)
def reach(land: str, start: int, steps: int, bars: tuple[int, ...]) -> tuple[int, ...]:
    """The squares within so many steps on foot, going round the barred ones, in order."""
    seen, edge = {start, *bars}, {start}
    for _ in range(steps):
        edge = {it for square in edge for it in BESIDE[square] if land[it] != WATER} - seen
        seen |= edge
    return tuple(sorted(seen.difference(bars)))


@cache
def within(square: int, distance: int) -> frozenset[int]:
    return frozenset(it for it in GRID if DISTANCE[square][it] <= distance)


def is_connected(land: str) -> bool:
    return len(walks(land, 0)) == len(land) - land.count(WATER)


def is_dry_between(land: str, start: int, target: int) -> bool:
    """Whether some shortest way from one square to the other passes over no water."""
    far = DISTANCE[target]
    return far[start] <= 1 or any(
        far[step] < far[start] and land[step] != WATER and is_dry_between(land, step, target)
        for step in BESIDE[start]
    )


def frozen(land: str, square: int) -> str:
    for near in (square, *BESIDE[square]):
        if land[near] == WATER:
            land = laid(land, near, ICE)
    return land


def from_rows(rows: Sequence[str]) -> str:
    """The land that rows from the top describe. Raises `ValueError`."""
    rows = ["".join(row.split()) for row in rows]
    if len(rows) != SIDE:
        raise ValueError(f"a map has {SIDE} rows, not {len(rows)}")
    for number, row in enumerate(rows, 1):
        if len(row) != SIDE or not set(row) <= set(TILES):
            raise ValueError(f"row {number} should be {SIDE} of . ~ ^ * (grassland, water, elevation, ice)")
    if WATER in rows[0] + rows[-1]:
        raise ValueError("the armies muster on the first and last rows, so no water may lie there")
    if not is_connected(land := "".join(reversed(rows))):
        raise ValueError("water cuts off some of the land")
    return land


def to_rows(land: str) -> list[str]:
    return [land[start : start + SIDE] for start in reversed(range(0, len(land), SIDE))]
