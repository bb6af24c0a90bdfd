"""What the search knows of Fidchell: men, the king's roads out, and the net that closes them."""

import numpy as np

from fabletop.bots.alphabeta import WINS_NEXT
from fabletop.games.fidchell.cordon import Ground, area, includes, open_ground
from fabletop.games.fidchell.kernels import (
    ATTACKER,
    ATTACKERS,
    DEFENDERS,
    FATAL_TO_THE_KING,
    GUARD,
    KING,
    LARGEST,
    STEPS,
    STRIDE,
    WAYS,
    hand_over,
    man_of,
    row,
)
from fabletop.kit.bits import lowest, population
from fabletop.kit.kernels import Array, Board, helper, kernel
from fabletop.kit.rays import EMPTY, FAR, OFF, blocker, is_among, pack, unpack

ATTACKER_WORTH = 100
GUARD_WORTH = 220
WATCHED_LINE = 8
"""A rank or file with an attacker on it."""
GATES = (0, 70, 150, 260)
"""By the attackers on the three squares that seal a corner. One shut off farther out counts as sealed."""
CLOSED_SQUARE = 8
"""One that no defender can get to. It pays the attackers to close a ring, and then to tighten it."""
NEARNESS = 3
"""For each step by which an attacker is nearer to the king than the board is wide."""
PRESSURE = (0, 25, 65, 130, 130)
"""By how many of the king's sides are shut."""
KING_STEP = 4
FAR_ROAD, NEAR_ROAD, OPEN_ROAD = 12, 90, 220
"""A way out in three moves, two and one."""
TWO_OPEN_ROADS = 2500

_FILES = np.arange(LARGEST)
_ROWS = np.arange(1 << LARGEST) >> _FILES[:, None] & 1
STEPS_ASIDE = (abs(_FILES[:, None] - _FILES) @ _ROWS).astype(np.uint8)
"""By a file and a row of men, the steps that would bring them all to that file."""


@kernel
def evaluate(board: Board) -> int:
    shut, gap = _ring(board)
    if board.mover == ATTACKERS and shut == WAYS - 1 and _is_in_reach(board, gap):
        return WINS_NEXT
    roads, freedom = _roads(board)
    if roads and board.mover == DEFENDERS:
        return WINS_NEXT
    lead = _net(board) + PRESSURE[shut] - freedom - (TWO_OPEN_ROADS if roads > 1 else OPEN_ROAD * roads)
    return lead if board.mover == ATTACKERS else -lead


@helper
def _net(board: Board) -> int:
    """The attackers' lead in men, and how well they are spread."""
    ground = open_ground(board)
    lead, files = _gates(board, ground) + CLOSED_SQUARE * (board.width * board.width - area(ground)), 0
    for rank in range(LARGEST):
        men = row(board, ATTACKER, rank)
        files |= men
        lead += ATTACKER_WORTH * _many(men) - GUARD_WORTH * _many(row(board, GUARD, rank))
        lead += WATCHED_LINE * (men != 0) + NEARNESS * _nearness(board, men, rank)
    return int(lead + WATCHED_LINE * _many(files))


@helper
def _gates(board: Board, ground: Ground) -> int:
    worth, last = 0, board.width - 1
    if board.corners:
        for file in (0, last):
            for rank in (0, last):
                manned = 0
                for step in range(3):
                    manned += row(board, ATTACKER, abs(rank - step)) >> abs(file - 2 + step) & 1
                worth += GATES[manned] if includes(ground, file, rank) else GATES[-1]
    return worth


@helper
def _nearness(board: Board, men: int, rank: int) -> int:
    aside = np.int64(STEPS_ASIDE[board.king % STRIDE, men])
    return int(_many(men) * (board.width - abs(rank - board.king // STRIDE)) - aside)


@helper
def _ring(board: Board) -> tuple[int, int]:
    """How many of the king's sides are shut, and one that is not."""
    shut, gap = 0, OFF
    for way in range(WAYS):
        beside = STEPS[board.king, way]
        if beside == OFF or is_among(board.cells[beside], FATAL_TO_THE_KING):
            shut += 1
        else:
            gap = beside
    return shut, gap


@helper
def _is_in_reach(board: Board, square: int) -> bool:
    """Whether an attacker can move there."""
    if board.cells[square] == EMPTY:
        for way in range(WAYS):
            source = blocker(board.cells, STEPS, square, way, FAR)
            if source != OFF and board.cells[source] == ATTACKER:
                return True
    return False


@helper
def _roads(board: Board) -> tuple[int, int]:
    """How many moves would win for the king at once, and the worth of his other moves."""
    file, rank, last = board.king % STRIDE, board.king // STRIDE, board.width - 1
    roads, freedom = 0, 0
    for upright in (False, True):
        line, place = (file, rank) if upright else (rank, file)
        men = _men(board, line, upright)
        for step in (-1, 1):
            stop = place + step
            while 0 <= stop <= last and not men >> stop & 1:
                exits = _exits(_men(board, stop, not upright), line)
                at_edge = stop == 0 or stop == last
                if at_edge and (not board.corners or line == 0 or line == last):
                    roads += 1
                freedom += KING_STEP + exits * (NEAR_ROAD if at_edge or not board.corners else FAR_ROAD)
                stop += step
    return roads, freedom


@helper
def _men(board: Board, line: int, upright: bool) -> int:
    """The men on a file, or on a rank, as bits."""
    return (
        int(np.int64(board.files[line])) if upright else row(board, ATTACKER, line) | row(board, GUARD, line)
    )


@helper
def _exits(men: int, place: int) -> int:
    """How many ends of a line can be seen from a place on it."""
    return int(men >> place == 0) + int(men & (1 << place) - 1 == 0)


@helper
def _many(bits: int) -> int:
    return int(population(np.uint64(bits)))


@helper
def promise(board: Board, move: int) -> int:
    _, target, _ = unpack(move)
    return int(board.strikes[target // STRIDE] >> target % STRIDE & 1)


@kernel
def captures(board: Board, moves: Array) -> int:
    """All captures of men, but for the rare one by the king on or across a throne."""
    count = 0
    friends = 1 << man_of(board.mover) | int(board.mover == DEFENDERS) << KING
    for rank in range(LARGEST):
        strikes = np.int64(board.strikes[rank])
        while strikes:
            target = rank * STRIDE + lowest(np.uint64(strikes))
            strikes &= strikes - 1
            for way in range(WAYS):
                source = blocker(board.cells, STEPS, target, way, FAR)
                if source != OFF and is_among(board.cells[source], friends):
                    moves[count] = pack(source, target, 0)
                    count += 1
    return count


@helper
def skip(board: Board) -> bool:
    hand_over(board)
    return True
