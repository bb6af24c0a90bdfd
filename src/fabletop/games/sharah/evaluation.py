"""How a position in Sha'rah stands: the armies, who holds the Fisher, and how near he is to a goal."""

import numpy as np

from fabletop.bots.alphabeta import WINS_NEXT
from fabletop.games.sharah.board import (
    ANY_STEPS,
    BLACK,
    EDGE,
    GRID,
    HORSE,
    KIND,
    LEAPS,
    MIDDLE,
    NOBODY,
    RANK,
    SHADE,
    SIDE,
    SQUARES,
    STEPS,
)
from fabletop.games.sharah.kernels import (
    CLAIM,
    WAYS,
    escapes,
    is_attacked,
    is_goal,
    may_go,
    play,
    reach,
    strike,
)
from fabletop.kit.from_to import PASS, TAKE
from fabletop.kit.kernels import Array, Board, helper, kernel
from fabletop.kit.rays import EMPTY, OFF, blocker, unpack

WORTH = np.array([0, 100, 210, 420, 300, 220], np.int64)
"""By kind."""
PULL = np.array([0, 5, 6, 3, 3, 8], np.int64)
"""By kind, for each square nearer to the Fisher: a slow piece far from him is out of the game."""
HOLDING = 160
NEARER = 14
OPEN_ROAD = 220
AT_THE_GATE = 3000
LONG_EXCHANGE = 3
"""After so many captures in a row only recaptures are played out, or a melee would never be judged."""
ON_THE_BRINK = 260
"""Beside the ring with no goal in reach, one attack may force him into it."""

_PLACES = np.array([GRID.place(it) for it in GRID])
GAP = np.abs(_PLACES[:, None] - _PLACES).max(axis=2).astype(np.int8)
"""In king's steps."""
FROM_SIDE = np.minimum(_PLACES[:, 0], EDGE - _PLACES[:, 0])
BESIDE_THE_RING: Array = np.isin(_PLACES, (1, EDGE - 1)).any(axis=1)


@kernel
def evaluate(board: Board) -> int:
    score = 0
    for square in range(SQUARES):
        cell = board.cells[square]
        if SIDE[cell] != NOBODY:
            worth = WORTH[KIND[cell]] + PULL[KIND[cell]] * (MIDDLE - GAP[board.fisher, square])
            score += worth if SIDE[cell] == board.mover else -worth
    if board.holder == NOBODY:
        return score
    if _at_the_gate(board, board.fisher):
        return WINS_NEXT if board.holder == board.mover else score - AT_THE_GATE
    hope = HOLDING + NEARER * (MIDDLE - _steps_to_go(board)) + OPEN_ROAD * min(_open_roads(board), 2)
    if BESIDE_THE_RING[board.fisher]:
        hope -= ON_THE_BRINK
    return score + hope if board.holder == board.mover else score - hope


@helper
def promise(board: Board, move: int) -> int:
    source, target, kind = unpack(move)
    if kind == TAKE:
        return int(100 + 10 * WORTH[KIND[board.cells[target]]] - WORTH[KIND[board.cells[source]]])
    return 3000 if kind == CLAIM else int(source == board.fisher and _at_the_gate(board, target))


@kernel
def captures(board: Board, moves: Array) -> int:
    """One claim, and the captures that do not plainly give more than they get."""
    count, holds, claimed = 0, board.holder == board.mover, False
    for source in range(SQUARES):
        cell = board.cells[source]
        armed = holds and source == board.fisher and SHADE[source] == BLACK
        if SIDE[cell] != board.mover and not armed:
            continue
        for way in range(WAYS):
            if armed:
                target = STEPS[source, way] if may_go(board, way) else OFF
            elif KIND[cell] == HORSE:
                target = LEAPS[source, way]
            else:
                target = blocker(board.cells, STEPS, source, way, reach(board, source, way))
            if strike(board, source, target, moves, count) == count:
                continue
            if target == board.fisher:
                count, claimed = count + (not claimed), True
            elif board.streak < LONG_EXCHANGE or target == board.struck:
                count += not _is_rash(board, source, target)
    if holds and is_attacked(board, board.fisher, 1 - board.mover, OFF, OFF):
        return escapes(board, moves, count)
    return count


@helper
def skip(board: Board) -> bool:
    """Not while a holder is bound to answer an attack: that is the one time when having to move loses."""
    if board.holder == board.mover and is_attacked(board, board.fisher, 1 - board.mover, OFF, OFF):
        return False
    play(board, PASS)
    return True


@helper
def _is_rash(board: Board, source: int, target: int) -> bool:
    dearer = WORTH[KIND[board.cells[source]]] > WORTH[KIND[board.cells[target]]]
    return bool(dearer and is_attacked(board, target, 1 - board.mover, source, target))


@kernel
def _at_the_gate(board: Board, square: int) -> bool:
    """Whether the holder's Fisher could step from here into a goal."""
    if RANK[board.holder, square] + 1 >= board.goal_rank:
        for way in range(WAYS):
            if ANY_STEPS[square, way] != OFF and is_goal(board, ANY_STEPS[square, way], board.holder):
                return True
    return False


@helper
def _steps_to_go(board: Board) -> int:
    rank = RANK[board.holder, board.fisher]
    return int(min(EDGE - rank, max(FROM_SIDE[board.fisher], board.goal_rank - rank)))


@helper
def _open_roads(board: Board) -> int:
    """The unguarded squares beside a goal that the Fisher reaches in one move."""
    roads, far = 0, 1 if SHADE[board.fisher] == BLACK else board.fisher_reach
    for way in range(WAYS):
        at, left = int(board.fisher), far if may_go(board, way) else 0
        while left and STEPS[at, way] != OFF and board.cells[STEPS[at, way]] == EMPTY:
            at, left = int(STEPS[at, way]), left - 1
        if at != board.fisher and _at_the_gate(board, at):
            roads += not is_attacked(board, at, 1 - board.holder, board.fisher, at)
    return roads
