"""How good a Tak position is, for `bots.alphabeta`. A flat on top is worth 100."""

import numpy as np

from fabletop.bots.alphabeta import WINS_NEXT
from fabletop.games.tak.kernels import (
    BLACK,
    FILE_A,
    RANK_1,
    WHITE,
    beside,
    empty,
    flat_lead,
    flats,
    flood,
    hand_limit,
    last_file,
    last_rank,
    opening,
    paving,
    reserve,
)
from fabletop.kit.bits import ONE, Bits, bit, has, lowest, population
from fabletop.kit.kernels import Board, helper, kernel

HALF_FLAT = 50
WALL_WORTH = 45
CAPSTONE_WORTH = 75
TEMPO = 45
ON_EDGE = -12
CAPSTONE_ON_EDGE = -35
LINKED = 7
"""For a flat or capstone with another beside it."""
INFLUENCE = 3
"""For an empty square or enemy flat that a stack stands beside."""

# By the top piece: a flat, a wall, a capstone.
SUPPORT = np.array([55, 70, 75])
"""For each of the owner's stones in the part of a stack that can be carried: a flat in waiting."""
CAPTIVE = np.array([-25, -12, -8])
"""For each of the enemy's: a flat for them when the stack is spread."""
HARD_CAPSTONE = 25
"""On its own colour, a capstone can step off to flatten a wall and leave the square its own."""
EXPOSED = -12
"""For each stone under a flat that an enemy wall or capstone stands ready to take."""

ROAD = np.array([0, 70, 42, 20, 8, 0])
"""By the placements that a road still needs."""
FAR = len(ROAD) - 1
LAST_TURNS = 8
"""With fewer placements than this to the end, the flat count matters ever more."""


@kernel
def evaluate(board: Board) -> int:
    mover = board.mover + 0
    lead = flat_lead(board) if mover == WHITE else -flat_lead(board)
    free = population(empty(board))
    if (
        not opening(board)
        and (free == 1 or reserve(board, mover) == 1)
        and lead + 2 * (board.stones[mover] > 0) > 0
    ):
        return WINS_NEXT
    turns = min(reserve(board, WHITE), reserve(board, BLACK), free + 2)
    score = TEMPO + lead * HALF_FLAT + (lead + 1) * 6 * max(0, LAST_TURNS - turns)
    for other in range(2):
        seat = mover ^ other
        up, across = _gap(board, seat, RANK_1, last_rank(board)), _gap(board, seat, FILE_A, last_file(board))
        if not other and min(up, across) == 1 and not opening(board):
            return WINS_NEXT
        worth = ROAD[up] + ROAD[across] + _tops(board, seat) + _stacks(board, seat)
        score += -worth if other else worth
    return int(score)


@kernel
def _gap(board: Board, seat: int, start: Bits, goal: Bits) -> int:
    """The fewest placements that would join two edges, or FAR."""
    road, free = paving(board, seat), empty(board)
    reached = flood(start, road)
    for placements in range(1, FAR):
        reached |= (beside(reached) | start) & free
        reached = flood(reached, reached | road)
        if reached & goal:
            return placements
    return FAR


@helper
def _tops(board: Board, seat: int) -> int:
    own, road = board.owned[seat], paving(board, seat)
    edge = RANK_1 | FILE_A | last_rank(board) | last_file(board)
    worth = WALL_WORTH * population(own & board.walls) + CAPSTONE_WORTH * population(own & board.capped)
    worth += ON_EDGE * population(own & edge) + CAPSTONE_ON_EDGE * population(own & board.capped & edge)
    worth += LINKED * population(road & beside(road))
    return int(worth + INFLUENCE * population(beside(own) & (empty(board) | flats(board, 1 - seat))))


@helper
def _stacks(board: Board, seat: int) -> int:
    menaced = beside(board.owned[1 - seat] & (board.walls | board.capped)) & flats(board, seat)
    worth, tall = 0, board.owned[seat] & board.tall
    while tall:
        square = lowest(tall)
        tall &= tall - ONE
        under = hand_limit(board, square) - 1
        own = (board.stacks[square] if seat == BLACK else ~board.stacks[square]) >> ONE
        supports = population(own & (bit(under) - ONE))
        top = has(board.walls, square) + 2 * has(board.capped, square)
        worth += SUPPORT[top] * supports + CAPTIVE[top] * (under - supports)
        worth += HARD_CAPSTONE * (has(board.capped, square) and has(own, 0))
        worth += EXPOSED * under * has(menaced, square)
    return worth


@kernel
def skip(board: Board) -> bool:
    """Another flat is nearly always welcome, until placing one would end the game."""
    if opening(board) or reserve(board, board.mover + 0) <= 2 or population(empty(board)) <= 2:
        return False
    board.mover = 1 - board.mover
    return True
