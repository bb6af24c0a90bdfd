"""How the hunt stands, for `bots.expectimax`."""

import numpy as np

from fabletop.games.farseer_stones.kernels import around, ranges, stones_left, ways_out
from fabletop.kit.bits import ONE, bit, lowest, population
from fabletop.kit.kernels import Board, helper, kernel

SAFETY = (0.0, -2.4, -1.3, -0.7, -0.35, -0.15, 0.0, 0.1, 0.15)
"""By a quarry's ways out."""
REFUGE = 0.45
"""How much the best point that it could step to counts, beside the one where it stands."""
RANGE, RANGE_AT_THE_END = 0.02, 0.35
TEMPO, LAST_STONE = 0.15, 0.25


@kernel
def evaluate(board: Board) -> float:
    own, other = int(np.int64(board.mover)), int(1 - board.mover)
    if population(ways_out(board, other)) == 1:
        return 1.0
    left, (firsts, seconds) = stones_left(board), ranges(board)
    lead = (population(firsts) - population(seconds)) * (other - own)
    standing = (_safety(board, own) - _safety(board, other)) * min(left, 6) / 6 + TEMPO
    standing += lead * (RANGE + RANGE_AT_THE_END / left) + LAST_STONE * (1 if left % 2 else -1)
    return float(standing / (1 + abs(standing)))


@helper
def _safety(board: Board, seat: int) -> float:
    ways, after = ways_out(board, seat), board.empty | bit(board.quarries[seat])
    here, best = population(ways), 1
    while ways:
        best = max(best, population(around(bit(lowest(ways))) & after) - 1)
        ways &= ways - ONE
    return float(SAFETY[here] + REFUGE * SAFETY[best])
