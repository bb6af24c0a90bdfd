"""The geometry of the board, as tables for the kernels."""

from collections.abc import Callable, Iterable
from itertools import product
from typing import Any

import numpy as np

from fabletop.games.cyvasse.board import COMPASS, EAST, GRID, NORTH, NOWHERE, SIZE, SQUARES, distance
from fabletop.kit.kernels import Array


def ray(square: int, heading: int) -> list[int]:
    """The squares from here to the edge, this one left out."""
    steps = (GRID.step(square, far * EAST[heading], far * NORTH[heading]) for far in range(1, SIZE))
    return [it for it in steps if it is not None]


def flight(source: int, target: int, lean: float) -> list[int]:
    """The squares that a shot crosses. Where it runs between two, `lean` says which to count."""
    (file, rank), (to_file, to_rank), far = GRID.place(source), GRID.place(target), distance(source, target)
    shares = [step / far for step in range(1, far)]
    return [
        GRID.at(round(file + (to_file - file) * it + lean), round(rank + (to_rank - rank) * it + lean))
        for it in shares
    ]


def _sets(shape: tuple[int, int], squares: Callable[[int, int], Iterable[int]]) -> Array:
    sets = [sum(1 << it for it in squares(*index)) for index in product(*map(range, shape))]
    return np.array(sets, np.uint64).reshape(shape)


def _table(value: Callable[[int, int], Any]) -> Array:
    return np.array([[value(one, other) for other in GRID] for one in GRID], np.int8)


_RAYS = [[ray(square, heading) for heading in range(len(COMPASS))] for square in GRID]

DISTANCE = _table(distance)
HEADING = _table(lambda source, to: next((way for way, it in enumerate(_RAYS[source]) if to in it), NOWHERE))
"""From one square to another, or NOWHERE if they share no line."""
STRIDE = np.array([east + SIZE * north for east, north in zip(EAST, NORTH, strict=True)], np.int8)
"""What one step on each heading adds to a square's number."""

RAY = _sets((SQUARES, len(COMPASS)), lambda square, heading: _RAYS[square][heading])
STAR = np.bitwise_or.reduce(RAY, axis=1)
WITHIN = _sets((SQUARES, SIZE), lambda square, far: np.flatnonzero(DISTANCE[square] <= far).tolist())
LOW_FLIGHT = _sets((SQUARES, SQUARES), lambda source, target: flight(source, target, -0.01))
HIGH_FLIGHT = _sets((SQUARES, SQUARES), lambda source, target: flight(source, target, 0.01))

OFF_FILE_A = np.uint64(0xFEFEFEFEFEFEFEFE)
OFF_FILE_H = np.uint64(0x7F7F7F7F7F7F7F7F)
