"""How good a Tak position is, for `bots.alphabeta`, by a network that scripts/tune_tak.py trains."""

from fabletop.bots.alphabeta import WINS_NEXT
from fabletop.games.tak import network
from fabletop.games.tak.features import lead, race, standing
from fabletop.games.tak.kernels import empty, opening, reserve
from fabletop.games.tak.network import SCALE, weigh
from fabletop.kit.bits import population
from fabletop.kit.kernels import Board, kernel

NETWORK = network.read()
POINTS = 200
"""A lead of so many makes the odds of winning e to 1."""


@kernel
def evaluate(board: Board) -> int:
    mover = board.mover + 0
    mine = standing(board, mover)
    last = population(empty(board)) == 1 or reserve(board, mover) == 1
    if not opening(board) and (mine[0] or (last and lead(board) + 2 * (board.stones[mover] > 0) > 0)):
        return WINS_NEXT
    return int(weigh(NETWORK, race(board) + mine + standing(board, 1 - mover)) * POINTS // SCALE**2)


@kernel
def skip(board: Board) -> bool:
    """Another flat is nearly always welcome, until placing one would end the game."""
    if opening(board) or reserve(board, board.mover + 0) <= 2 or population(empty(board)) <= 2:
        return False
    board.mover = 1 - board.mover
    return True
