"""What the search knows of Dominion: pieces, extra moves in hand, and how near each side is to the centre."""

import numpy as np

from fabletop.games.dominion.kernels import (
    AMBER,
    AMBER_BEAST,
    AMBER_SOLDIER,
    AREA,
    CAPTURE,
    EXTRA,
    GRID,
    JADE,
    JADE_BEAST,
    JADE_SOLDIER,
    KINDS,
    SIZE,
    SQUARES,
    TIERS,
    legal,
    would_turn,
)
from fabletop.kit.kernels import Array, Board, helper, kernel
from fabletop.kit.rays import unpack

SOLDIER_WORTH, BEAST_WORTH = 100, 210
WORTH = (0, SOLDIER_WORTH, BEAST_WORTH, SOLDIER_WORTH, BEAST_WORTH)
SOLDIER_PLACES = (62, 36, 16, 6, 0)
BEAST_PLACES = (26, 22, 12, 4, 0)
"""By the orthogonal steps to the centre. A Beast there is a prize for any Soldier."""
EXTRA_MOVES = (0, 420, 790, 1130, 1430, 1700, 1950, 2190, 2420, 2630)
"""Each is worth more than a Beast: any cheaper, and a search spends them all to put off a loss that it cannot
avoid. The last is the dearest, as it may be the only way to break the enemy's hold."""
GRIP = (650, 190, 90, 35, 10, 0)
"""By the centre squares that a side still lacks."""
ENDGAME_PIECE = 60
TURNING = 250
FREE_BLOWS = 2
"""After so many, only recaptures are played out: pieces can be turned back and forth without end."""


def _placed() -> Array:
    table = np.zeros((SQUARES, KINDS), np.int16)
    for square in range(SQUARES):
        steps = sum(int(abs(it - (SIZE - 1) / 2)) for it in GRID.place(square % AREA))
        soldier, beast = SOLDIER_WORTH + SOLDIER_PLACES[steps], BEAST_WORTH + BEAST_PLACES[steps]
        table[square, [AMBER_SOLDIER, AMBER_BEAST, JADE_SOLDIER, JADE_BEAST]] = (
            soldier,
            beast,
            -soldier,
            -beast,
        )
    return table


PLACED = _placed()
"""What each piece is worth to Amber on each square."""


@kernel
def evaluate(board: Board) -> int:
    lead = _standing(board, AMBER) - _standing(board, JADE)
    for square in range(SQUARES):
        lead += PLACED[square, board.cells[square]]
    return lead if board.mover == AMBER else -lead


@helper
def _standing(board: Board, side: int) -> int:
    counted = ENDGAME_PIECE * board.pieces[side] * (board.turn >= board.endgame_from)
    return int(counted + EXTRA_MOVES[board.extras[side]] + GRIP[min(_lacking(board, side), len(GRIP) - 1)])


@helper
def _lacking(board: Board, side: int) -> int:
    """The centre squares that a side still needs, on its best tiers."""
    total, least, most = 0, SIZE, 0
    for tier in range(TIERS):
        lack = max(0, board.centre_squares - board.held[side, tier])
        total, least, most = total + lack, min(least, lack), max(most, lack)
    return least if board.centre_tiers == 1 else total - most if board.centre_tiers == 2 else total


@helper
def promise(board: Board, move: int) -> int:
    """The greater prey first, by the lesser hunter."""
    source, target, kind = unpack(move)
    if kind == EXTRA:
        return 0
    gain = TURNING * (would_turn(board, target) != 0)
    if kind == CAPTURE:
        gain += 2 * WORTH[board.cells[target]] - WORTH[board.cells[source]] // 2
    return gain


@kernel
def captures(board: Board, moves: Array) -> int:
    count, extras = 0, board.extras[board.mover]
    # No extra move captures or turns, so they need not be listed.
    board.extras[board.mover] = 0
    listed = legal(board, moves)
    board.extras[board.mover] = extras
    for index in range(listed):
        move = int(np.int64(moves[index]))
        if (board.blows < FREE_BLOWS or unpack(move)[1] == board.landed) and promise(board, move) > 0:
            moves[count] = move
            count += 1
    board.blows += 1
    return count
