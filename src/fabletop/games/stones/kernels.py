"""The rules of placing, capturing and counting, compiled. A point's code is `at(file, rank)`.

Stones that touch along the lines form a chain, a ring through `following` that is known by its `head`. A
chain counts an empty neighbour once for each stone beside it, and keeps the sum of those points and of
their squares. That tells at once whether they are all one point, and which.
"""

import numpy as np

from fabletop.kit.bits import Bits, mix
from fabletop.kit.compiled import layout
from fabletop.kit.kernels import Array, Board, helper, kernel

EDGE, EMPTY, BLACK, WHITE = range(4)
"""What is on a point. A seat's colour is BLACK + seat, and the other colour is `colour ^ 1`."""
WIDEST = 19
STRIDE = WIDEST + 1
POINTS = (WIDEST + 2) * STRIDE + 1
NOWHERE = 0
PASS = POINTS
MOST_MOVES = WIDEST**2 + 1
SIDES = (-STRIDE, -1, 1, STRIDE)
CORNERS = (-STRIDE - 1, -STRIDE + 1, STRIDE - 1, STRIDE + 1)
SIEVE = 4096
AIR, PREY = 1, 2
_EDGE, _EMPTY, _FRIEND, _ENEMY = (0, 0), (AIR, AIR), (AIR, 0), (0, PREY)
OFFERS = np.array([[_EDGE, _EMPTY, _FRIEND, _ENEMY], [_EDGE, _EMPTY, _ENEMY, _FRIEND]], np.uint8)
"""`breathes` without its branches: what a point offers a new stone beside it, by seat, content and atari."""

BOARD = layout(
    cells=("i1", POINTS),
    head=("i2", POINTS),
    following=("i2", POINTS),
    # By a chain's head.
    stones=("i2", POINTS),
    liberties=("i2", POINTS),
    liberty_sum=("i4", POINTS),
    liberty_squares=("i4", POINTS),
    # The empty points in no order, and where each is in that list.
    vacant=("i2", POINTS),
    slot=("i2", POINTS),
    vacancies="i8",
    # What `claim` finds, and scratch space. The referee keeps its OFFERS in `owner`.
    owner=("i1", POINTS),
    region=("i2", POINTS),
    key="u8",
    prisoners=("i8", 2),
    width="i8",
    mover="i8",
    last="i8",
    passes="i8",
    # The point that would retake a lone stone at once. The search knows no longer repetition.
    ko="i8",
    moves_left="i8",
    komi="f8",
    for_captures="?",
)


def at(file: int, rank: int) -> int:
    return (rank + 1) * STRIDE + file + 1


_at = helper(at)


@helper
def in_atari(board: Board, point: int) -> bool:
    """Whether the chain of the stone there has only one liberty."""
    chain = board.head[point]
    return bool(board.liberties[chain] * board.liberty_squares[chain] == board.liberty_sum[chain] ** 2)


@helper
def last_liberty(board: Board, point: int) -> int:
    chain = board.head[point]
    return int(board.liberty_sum[chain] // board.liberties[chain])


@helper
def breathes(board: Board, point: int, colour: int) -> bool:
    """No suicide: a new stone needs an empty neighbour, a friend with a liberty to spare, or a capture."""
    for step in SIDES:
        there = board.cells[point + step]
        if there == EMPTY or (there != EDGE and (there == colour) != in_atari(board, point + step)):
            return True
    return False


@kernel
def play(board: Board, move: int) -> None:
    colour = BLACK + board.mover
    board.ko, board.last = NOWHERE, move
    board.passes = board.passes + 1 if move == PASS else 0
    if move != PASS:
        _put(board, move, colour)
        taken, where = 0, NOWHERE
        for step in SIDES:
            if board.cells[move + step] == colour ^ 1 and not board.liberties[board.head[move + step]]:
                taken += _lift(board, move + step)
                where = move + step
        board.prisoners[board.mover] += taken
        chain = board.head[move]
        if not board.liberties[chain]:  # Only in a game from a house that allows suicide.
            board.prisoners[1 - board.mover] += _lift(board, move)
        elif taken == 1 and board.stones[chain] == 1 and board.liberties[chain] == 1:
            board.ko = where
    board.mover = 1 - board.mover
    board.moves_left -= 1


@kernel
def claim(board: Board) -> int:
    """Black's area less White's. An empty region is the territory of the only colour that it touches."""
    lead = 0
    for point in range(_at(board.width, board.width - 1)):
        board.owner[point] = EDGE if board.cells[point] == EMPTY else board.cells[point]
        lead += int(board.cells[point] == BLACK) - int(board.cells[point] == WHITE)
    for index in range(board.vacancies):
        if board.owner[board.vacant[index]] == EDGE:
            size, black, white = _flood(board, int(np.int64(board.vacant[index])))
            if black != white:
                lead += size if black else -size
                for member in range(size):
                    board.owner[board.region[member]] = BLACK if black else WHITE
    return lead


@kernel
def lay(boards: Array, grid: Array, width: int) -> None:
    """Set the stones of a grid, in ranks from A1, on a blank board."""
    board = boards[0]
    board.width = width
    for rank in range(board.width):
        for file in range(board.width):
            _vacate(board, _at(file, rank))
    for index in range(board.width**2):
        if grid[index] != EMPTY:
            _put(board, _at(index % board.width, index // board.width), int(np.int64(grid[index])))


@kernel
def referee(boards: Array, histories: Array, keys: Array, mover: int, move: int, report: Array) -> None:
    """Play a move, then report the grid and, after it, the points on which the next stone may be placed.

    No stone may bring back a position that has stood before, whoever was then to move.
    A HISTORY has a `count` of the keys, and a `sieve` of their last bits: most need not be looked for.
    """
    board, history = boards[0], histories[0]
    board.mover = mover
    play(board, move)
    if move != PASS or not history.count:
        keys[history.count] = board.key
        history.sieve[board.key % np.uint64(SIEVE)] = True
        history.count += 1
    colour, width = BLACK + board.mover, board.width
    for rank in range(width):
        for file in range(width):
            point = _at(file, rank)
            report[rank * width + file], report[(width + rank) * width + file] = board.cells[point], False
            board.owner[point] = OFFERS[board.mover, board.cells[point], int(in_atari(board, point))]
    for index in range(board.vacancies):
        point, offers = int(np.int64(board.vacant[index])), 0
        for step in SIDES:
            offers |= board.owner[point + step]
        key = _key_after(board, point, colour) if offers & PREY else board.key ^ _stone_key(point, colour)
        allowed = (offers != 0) > _has_stood(history, keys, key)
        report[(width + point // STRIDE - 1) * width + point % STRIDE - 1] = allowed


@helper
def _has_stood(history: Board, keys: Array, key: Bits) -> bool:
    if history.sieve[key % np.uint64(SIEVE)]:
        for index in range(history.count):
            if keys[index] == key:
                return True
    return False


@helper
def _key_after(board: Board, point: int, colour: int) -> Bits:
    key = board.key ^ _stone_key(point, colour)
    for side in range(4):
        beside = point + SIDES[side]
        if board.cells[beside] == colour ^ 1 and in_atari(board, beside):
            counted = False
            for earlier in range(side):
                other = point + SIDES[earlier]
                counted |= board.cells[other] == colour ^ 1 and board.head[other] == board.head[beside]
            for _ in range(0 if counted else board.stones[board.head[beside]]):
                key ^= _stone_key(beside, colour ^ 1)
                beside = board.following[beside]
    return key


@helper
def _stone_key(point: int, colour: int) -> Bits:
    return mix(4 * point + colour)


@helper
def _count_liberty(board: Board, chain: int, point: int, change: int) -> None:
    board.liberties[chain] += change
    board.liberty_sum[chain] += change * point
    board.liberty_squares[chain] += change * point * point


@helper
def _vacate(board: Board, point: int) -> None:
    board.cells[point] = EMPTY
    board.vacant[board.vacancies], board.slot[point] = point, board.vacancies
    board.vacancies += 1


@kernel
def _put(board: Board, point: int, colour: int) -> None:
    board.vacancies -= 1
    moved = board.vacant[board.vacancies]
    board.vacant[board.slot[point]], board.slot[moved] = moved, board.slot[point]
    board.cells[point] = colour
    board.key ^= _stone_key(point, colour)
    board.head[point] = board.following[point] = point
    board.stones[point] = 1
    board.liberties[point] = board.liberty_sum[point] = board.liberty_squares[point] = 0
    for step in SIDES:
        there = board.cells[point + step]
        if there == EMPTY:
            _count_liberty(board, board.head[point], point + step, 1)
        elif there != EDGE:
            _count_liberty(board, board.head[point + step], point, -1)
            if there == colour and board.head[point + step] != board.head[point]:
                _join(board, board.head[point + step], board.head[point])


@helper
def _join(board: Board, chain: int, other: int) -> None:
    if board.stones[chain] < board.stones[other]:
        chain, other = other, chain
    stone = other
    for _ in range(board.stones[other]):
        board.head[stone] = chain
        stone = board.following[stone]
    board.following[chain], board.following[other] = board.following[other], board.following[chain]
    board.stones[chain] += board.stones[other]
    board.liberties[chain] += board.liberties[other]
    board.liberty_sum[chain] += board.liberty_sum[other]
    board.liberty_squares[chain] += board.liberty_squares[other]


@kernel
def _lift(board: Board, point: int) -> int:
    """Take the chain of the stone there off the board, and say how many stones it had."""
    colour, stones = int(np.int64(board.cells[point])), np.int64(board.stones[board.head[point]])
    for _ in range(stones):
        _vacate(board, point)
        board.key ^= _stone_key(point, colour)
        for step in SIDES:
            if board.cells[point + step] == colour ^ 1:
                _count_liberty(board, board.head[point + step], point, 1)
        point = board.following[point]
    return int(stones)


@helper
def _flood(board: Board, start: int) -> tuple[int, bool, bool]:
    """List an empty region in `region`. Its size, and whether it touches black stones, and white."""
    board.region[0], board.owner[start] = start, EMPTY
    size, done, black, white = 1, 0, False, False
    while done < size:
        for step in SIDES:
            beside = board.region[done] + step
            black |= board.cells[beside] == BLACK
            white |= board.cells[beside] == WHITE
            if board.cells[beside] == EMPTY and board.owner[beside] == EDGE:
                board.region[size], board.owner[beside] = beside, EMPTY
                size += 1
        done += 1
    return size, black, white
