"""How a position in Ludus stands: the armies, the race for the sky's centre, and the hunt for each lord."""

import numpy as np

from fabletop.bots.alphabeta import WINS_NEXT
from fabletop.games.ludus.board import (
    FIRST_LORD,
    FIRST_SKY,
    FLIES,
    GAP,
    KIND,
    KNIGHT,
    LINKED,
    NEAR,
    NOBODY,
    SIDE,
    SQUARES,
    WITHIN,
    ZENITH,
)
from fabletop.games.ludus.kernels import CRAFT, attacks, is_ready, may_stand, play, rest_left
from fabletop.kit.from_to import PASS, STEP
from fabletop.kit.kernels import Array, Board, helper, kernel
from fabletop.kit.rays import unpack

# These four are by kind.
WORTH = np.array([0, 100, 170, 190, 290, 2000], np.int64)
TO_THE_CENTRE = np.array([0, 4, 11, 9, 15, 15], np.int64)
"""For each step nearer to the sky's centre, or for a piece that cannot fly, to the ground beneath it."""
TO_THE_LORD = np.array([0, 3, 3, 5, 5, 0], np.int64)
"""Only at close quarters, or each First Lord would flee to a corner from the whole enemy army."""
RESTING = np.array([0, 0, 0, 15, 20, 40], np.int64)

ALOFT = 14
HASTE = 8
GUARD = 4
ENOUGH_GUARDS = 4
HOLDING = 60
TENURE = 4
"""The further points that a piece on the centre can expect."""
BESIEGING = 45
"""For a piece that can strike the enemy on the sky's centre, and a third for one a step short."""
NEARLY_WON = 1400
"""What the winning points come to. The earlier ones count for less."""
USUAL_GAP = 5
CLOSE_QUARTERS = 3
CHARGE = 8
"""The pressure of each step that a piece comes nearer to the enemy First Lord."""
NADIR = LINKED[ZENITH]


@kernel
def evaluate(board: Board) -> int:
    score = _sky(board, board.mover) - _sky(board, 1 - board.mover)
    for square in range(SQUARES):
        side, kind = SIDE[board.cells[square]], KIND[board.cells[square]]
        if side == NOBODY:
            continue
        lord, rest = board.lord[1 - side], rest_left(board, square) if kind >= KNIGHT else 0
        gap = GAP[lord, square]
        if side == board.mover and not rest and _strikes(board, kind, gap, lord):
            return WINS_NEXT
        worth = WORTH[kind] + TO_THE_LORD[kind] * max(CLOSE_QUARTERS - gap, 0) - RESTING[kind] * rest
        if board.goal:
            worth += _for_the_sky(board, side, kind, square)
        if kind == FIRST_LORD:
            worth += GUARD * min(_guards(board, side, square), ENOUGH_GUARDS)
        score += worth if side == board.mover else -worth
    return score + _urge(board, board.mover) - _urge(board, 1 - board.mover)


@kernel
def pressure(board: Board, side: int) -> int:
    """What an impatient side wants more of: fewer enemies, whatever they cost, and its army at their lord."""
    total = 0
    for square in range(SQUARES):
        owner, kind = SIDE[board.cells[square]], KIND[board.cells[square]]
        if owner != NOBODY and kind != FIRST_LORD:
            total -= CHARGE * GAP[board.lord[1 - side], square] if owner == side else WORTH[kind]
    return total


@helper
def promise(board: Board, move: int) -> int:
    source, target, kind = unpack(move)
    if kind == STEP:
        return 0
    taker = KIND[board.cells[source]]
    return int(10 * WORTH[KIND[board.cells[target]]] - (1 if kind == CRAFT else 2) * taker)


@kernel
def captures(board: Board, moves: Array) -> int:
    count = 0
    for source in range(SQUARES):
        if is_ready(board, source):
            count = attacks(board, source, moves, count)
    return count


@helper
def skip(board: Board) -> bool:
    play(board, PASS)
    return True


@helper
def _urge(board: Board, side: int) -> int:
    """Counted from the baseline, so that impatience makes a draw look neither better nor worse."""
    if not board.impatience[side]:
        return 0
    return int(board.impatience[side] * (pressure(board, side) - board.baseline) // 100)


@helper
def _strikes(board: Board, kind: int, gap: int, target: int) -> bool:
    return bool(0 < gap <= board.reach[kind] or (gap == 1 and may_stand(kind, target)))


@helper
def _for_the_sky(board: Board, side: int, kind: int, square: int) -> int:
    worth = TO_THE_CENTRE[kind] * (USUAL_GAP - GAP[ZENITH if FLIES[kind] else NADIR, square])
    if square >= FIRST_SKY and kind != FIRST_LORD:
        worth += ALOFT
    if SIDE[board.cells[ZENITH]] == 1 - side:
        if FLIES[kind]:
            worth += HASTE * (CLOSE_QUARTERS - GAP[ZENITH, square])
        if _strikes(board, kind, GAP[ZENITH, square], ZENITH):
            worth += BESIEGING
        elif _strikes(board, kind, GAP[ZENITH, square] - 1, ZENITH):
            worth += BESIEGING // 3
    return int(worth)


@helper
def _guards(board: Board, side: int, square: int) -> int:
    """A First Lord with friends about him can craft, and live through his rest."""
    guards = 0
    for index in range(WITHIN[square, 1]):
        guards += SIDE[board.cells[NEAR[square, index]]] == side
    return guards


@helper
def _sky(board: Board, side: int) -> int:
    if not board.goal:
        return 0
    holds = SIDE[board.cells[ZENITH]] == side
    goal = np.int64(board.goal)
    points = min(board.points[side] + TENURE * holds, goal + 1)
    return int(HOLDING * holds + NEARLY_WON * points * (points + goal // 2) // (goal * (goal + goal // 2)))
