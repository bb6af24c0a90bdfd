"""Moving, capturing and winning, compiled. See `kit.compiled` for what each public kernel promises.

An empty throne is a kind of cell, since the rules treat it as a piece. The small board is the corner of the
large one, walled off.
"""

import numpy as np

from fabletop.kit.bits import Bits, lowest
from fabletop.kit.compiled import ONGOING, layout
from fabletop.kit.grid import Grid
from fabletop.kit.kernels import Array, Board, helper, kernel
from fabletop.kit.rays import (
    EMPTY,
    FAR,
    OFF,
    ORTHOGONAL,
    among,
    flanked,
    is_among,
    key_table,
    pack,
    slide,
    step_table,
    unpack,
)

ATTACKERS, DEFENDERS = 0, 1
ATTACKER, GUARD, KING, THRONE, WALL = 1, 2, 3, 4, 5
KINDS = 6
UNDECIDED, CAPTURED, ESCAPED, STUCK = range(4)

LARGEST = 11
STRIDE = 16
GRID = Grid(LARGEST, stride=STRIDE)
SQUARES = LARGEST * STRIDE
WAYS = len(ORTHOGONAL)
STEPS = step_table(GRID, ORTHOGONAL)
KEYS = key_table(SQUARES, KINDS)
DEFENDERS_KEY = np.uint64(0x9E3779B97F4A7C15)
MARGIN = 2
"""Blank ranks below and above those of `board.ranks`, so that a capture can be sought without a test."""

ANVILS = (among(ATTACKER, THRONE), among(GUARD, KING, THRONE))
"""What each side can capture against."""
MEN = among(ATTACKER, GUARD)
OPEN_TO_THE_KING = among(EMPTY, THRONE)
FATAL_TO_THE_KING = among(ATTACKER, THRONE, WALL)

BOARD = layout(
    mover="i1",
    width="i1",
    corners="?",  # The corners are thrones, and the king's goal.
    ending="i1",
    fallen="i1",  # A bit for each way from the last move's end in which a piece was captured.
    king="i2",  # Where he stands, or fell.
    key="u8",
    cells=("i1", SQUARES),
    ranks=("u2", (KINDS, LARGEST + 2 * MARGIN)),  # For each kind and rank, a bit a file.
    files=("i2", LARGEST),  # For each file, a bit for each rank that is closed to the king.
    strikes=("i2", LARGEST),  # For each rank, the empty squares on which the mover would capture.
)
MOST_MOVES = 4 * LARGEST * LARGEST
"""An empty square can be reached from four sides at most."""


@kernel
def legal(board: Board, moves: Array) -> int:
    """Every piece moves as a rook. Only the king may enter or cross a throne."""
    count = _king_moves(board, moves) if board.mover == DEFENDERS else 0
    for rank in range(board.width):
        men = row(board, man_of(board.mover), rank)
        while men:
            source = rank * STRIDE + lowest(np.uint64(men))
            men &= men - 1
            for way in range(WAYS):
                count = slide(board.cells, STEPS, source, way, FAR, moves, count)
    return count


@helper
def _king_moves(board: Board, moves: Array) -> int:
    count = 0
    for way in range(WAYS):
        target = STEPS[board.king, way]
        while target != OFF and is_among(board.cells[target], OPEN_TO_THE_KING):
            moves[count] = pack(board.king, target, 0)
            count += 1
            target = STEPS[target, way]
    return count


@kernel
def play(board: Board, move: int) -> bool:
    source, target, _ = unpack(move)
    piece = board.cells[source]
    _put(board, source, THRONE if piece == KING and is_throne(board, source) else EMPTY)
    _put(board, target, piece)
    _capture(board, target)
    if piece == KING and is_goal(board, target):
        board.ending = ESCAPED
    hand_over(board)
    return bool(board.fallen)


@helper
def _capture(board: Board, square: int) -> None:
    """Only the piece that moved captures: a man by closing a line on him, the king by closing the ring."""
    board.fallen = 0
    victims = 1 << man_of(1 - board.mover)
    for way in range(WAYS):
        victim = flanked(board.cells, STEPS, square, way, victims, ANVILS[board.mover])
        if board.mover == ATTACKERS and STEPS[square, way] == board.king and is_surrounded(board, board.king):
            victim, board.ending = board.king, CAPTURED
        if victim != OFF:
            _put(board, victim, THRONE if is_throne(board, victim) else EMPTY)
            board.fallen |= 1 << way


@kernel
def is_surrounded(board: Board, square: int) -> bool:
    """Whether each neighbour on the board is an attacker or an empty throne."""
    for way in range(WAYS):
        beside = STEPS[square, way]
        if beside != OFF and not is_among(board.cells[beside], FATAL_TO_THE_KING):
            return False
    return True


@helper
def is_throne(board: Board, square: int) -> bool:
    return square == board.width // 2 * (STRIDE + 1) or (board.corners and _edges(board, square) == 2)


@kernel
def is_goal(board: Board, square: int) -> bool:
    return _edges(board, square) >= (2 if board.corners else 1)


@helper
def _edges(board: Board, square: int) -> int:
    file, rank, last = square % STRIDE, square // STRIDE, board.width - 1
    return int(file == 0 or file == last) + int(rank == 0 or rank == last)


@helper
def hand_over(board: Board) -> None:
    """The turn passes, and a side with no move loses."""
    board.mover = 1 - board.mover
    board.key ^= DEFENDERS_KEY
    _find_strikes(board)
    if board.ending == UNDECIDED and not _can_move(board):
        board.ending = STUCK


@helper
def _can_move(board: Board) -> bool:
    man = man_of(board.mover)
    for rank in range(board.width):
        men = row(board, man, rank)
        beside = men << 1 | men >> 1 | row(board, man, rank - 1) | row(board, man, rank + 1)
        if beside & row(board, EMPTY, rank):
            return True
    if board.mover == DEFENDERS:
        for way in range(WAYS):
            target = STEPS[board.king, way]
            if target != OFF and is_among(board.cells[target], OPEN_TO_THE_KING):
                return True
    return False


@helper
def _find_strikes(board: Board) -> None:
    enemy = man_of(1 - board.mover)
    for rank in range(LARGEST):
        prey, anvils = row(board, enemy, rank), _anvils(board, rank)
        along = (prey & anvils << 1) << 1 | (prey & anvils >> 1) >> 1
        above = row(board, enemy, rank + 1) & _anvils(board, rank + 2)
        below = row(board, enemy, rank - 1) & _anvils(board, rank - 2)
        board.strikes[rank] = (along | above | below) & row(board, EMPTY, rank)


@helper
def _anvils(board: Board, rank: int) -> int:
    anvils = row(board, man_of(board.mover), rank) | row(board, THRONE, rank)
    return anvils | row(board, KING, rank) if board.mover == DEFENDERS else anvils


@kernel
def verdict(board: Board) -> int:
    """However it ends, the side that moved last has won."""
    return ONGOING if board.ending == UNDECIDED else int(1 - board.mover)


@kernel
def key(board: Board) -> Bits:
    return board.key


@kernel
def arrange(board: Board, cells: Array, mover: int) -> None:
    """Stand these pieces, and thrones and walls, on a blank board with its `width` and `corners` set."""
    for rank in range(LARGEST):
        for file in range(LARGEST):
            square = rank * STRIDE + file
            if max(file, rank) >= board.width:
                _put(board, square, WALL)
            else:
                vacant = cells[square] == EMPTY and is_throne(board, square)
                _put(board, square, THRONE if vacant else cells[square])
            if board.cells[square] == KING and is_goal(board, square):
                board.ending = ESCAPED
    board.mover = 1 - mover
    if board.mover == DEFENDERS:
        board.key ^= DEFENDERS_KEY
    hand_over(board)


@helper
def man_of(side: int) -> int:
    return ATTACKER + side


@helper
def row(board: Board, kind: int, rank: int) -> int:
    """The files of that rank that hold this kind of cell, as bits."""
    return int(np.int64(board.ranks[kind, rank + MARGIN]))


@helper
def _put(board: Board, square: int, cell: int) -> None:
    file, rank, old = square % STRIDE, square // STRIDE, board.cells[square]
    board.cells[square] = cell
    board.key ^= KEYS[square, old] ^ KEYS[square, cell]
    board.ranks[old, rank + MARGIN] = row(board, old, rank) & ~(1 << file)
    board.ranks[cell, rank + MARGIN] |= 1 << file
    board.files[file] = board.files[file] & ~(1 << rank) | int(is_among(cell, MEN)) << rank
    if cell == KING:
        board.king = square
