"""The ground that the attackers have left to the defenders, for the evaluation."""

from typing import TypeAlias

import numpy as np

from fabletop.games.fidchell.kernels import GUARD, KING, STRIDE, THRONE, row
from fabletop.kit.bits import NONE, ONE, Bits, has, population
from fabletop.kit.kernels import Board, helper, kernel
from fabletop.kit.rays import EMPTY

Ground: TypeAlias = tuple[Bits, Bits, Bits]
"""A set of squares, in bands of four ranks."""
BAND = 4
RANK: Bits = np.uint64(STRIDE)
ACROSS_A_BAND: Bits = np.uint64(STRIDE * (BAND - 1))


@kernel
def open_ground(board: Board) -> Ground:
    """The squares that a defender could walk to if the attackers stood still."""
    low, middle, high = _defenders(board, 0), _defenders(board, 1), _defenders(board, 2)
    free = (low | _vacant(board, 0), middle | _vacant(board, 1), high | _vacant(board, 2))
    while True:
        wider = (
            _spread(NONE, low, middle, free[0]),
            _spread(low, middle, high, free[1]),
            _spread(middle, high, NONE, free[2]),
        )
        if not (wider[0] ^ low) | (wider[1] ^ middle) | (wider[2] ^ high):
            return wider
        low, middle, high = wider


@helper
def area(ground: Ground) -> int:
    return int(population(ground[0]) + population(ground[1]) + population(ground[2]))


@kernel
def includes(ground: Ground, file: int, rank: int) -> bool:
    return has(ground[rank // BAND], rank % BAND * STRIDE + file)


@helper
def _spread(below: Bits, band: Bits, above: Bits, free: Bits) -> Bits:
    """A step up and down, then one to the left and, by a sum's carry, all the way to the right."""
    band = (band | band << RANK | band >> RANK | below >> ACROSS_A_BAND | above << ACROSS_A_BAND) & free
    return (band | band >> ONE | (free + band) ^ free) & free


@helper
def _defenders(board: Board, band: int) -> Bits:
    return _band(board, GUARD, band) | _band(board, KING, band)


@helper
def _vacant(board: Board, band: int) -> Bits:
    return _band(board, EMPTY, band) | _band(board, THRONE, band)


@helper
def _band(board: Board, kind: int, band: int) -> Bits:
    squares = NONE
    for rank in range(BAND):
        squares |= np.uint64(row(board, kind, band * BAND + rank)) << np.uint64(rank * STRIDE)
    return squares
