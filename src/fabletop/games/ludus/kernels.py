"""The moves of Ludus, and its ways to win. See `kit.compiled`."""

from fabletop.games.ludus.board import (
    BLACK,
    FIRST_LORD,
    FIRST_SKY,
    FLIES,
    KIND,
    LETTERS,
    NEAR,
    SIDE,
    SQUARES,
    WHITE,
    WITHIN,
    ZENITH,
)
from fabletop.games.ludus.options import LONGEST_REST
from fabletop.kit.bits import Bits, mix
from fabletop.kit.compiled import DRAWN, ONGOING, layout
from fabletop.kit.from_to import PASS, STEP, TAKE
from fabletop.kit.kernels import Array, Board, helper, kernel
from fabletop.kit.rays import EMPTY, OFF, key_table, pack, unpack

CRAFT = 2

BOARD = layout(
    cells=("u1", SQUARES),
    lord=("i2", 2),  # each First Lord's square, or OFF
    tired=("i2", (2, LONGEST_REST)),  # by side and turns ago: the square of a piece still resting, or OFF
    points=("i1", 2),
    mover="i1",
    hash="u8",  # of the cells
    reach=("i1", FIRST_LORD + 1),  # this and the next two are by kind
    rest=("i1", FIRST_LORD + 1),
    worth=("i1", FIRST_LORD + 1),
    goal="i1",  # the points that win, or 0
    impatience=("i2", 2),  # by side, in hundredths; this and the next are for the search alone
    baseline="i4",  # the impatient side's pressure when its search began
)
MOST_MOVES = 360
KEYS = key_table(SQUARES, len(LETTERS))


@kernel
def legal(board: Board, moves: Array) -> int:
    count = 0
    for source in range(SQUARES):
        if is_ready(board, source):
            count = attacks(board, source, moves, _steps(board, source, moves, count))
    if count == 0:
        moves[0] = PASS
    return max(count, 1)


@kernel
def play(board: Board, move: int) -> bool:
    source, target, kind = unpack(move)
    _recover(board)
    if kind != STEP:
        _remove(board, target)
    if kind == CRAFT:
        if board.rest[KIND[board.cells[source]]]:
            board.tired[board.mover, 0] = source
    elif move != PASS:
        put(board, target, board.cells[source])
        put(board, source, EMPTY)
    board.mover = 1 - board.mover
    if board.goal and SIDE[board.cells[ZENITH]] == board.mover and board.lord[board.mover] != OFF:
        board.points[board.mover] += 1
    return kind != STEP


@kernel
def verdict(board: Board) -> int:
    for side in range(2):
        if board.lord[1 - side] == OFF or 0 < board.goal <= board.points[side]:
            return side
    return ONGOING


@kernel
def adjudicate(board: Board) -> int:
    """At the move limit, more material wins."""
    lead = material(board, WHITE) - material(board, BLACK)
    return WHITE if lead > 0 else BLACK if lead < 0 else DRAWN


@kernel
def material(board: Board, side: int) -> int:
    total = 0
    for cell in board.cells:
        if SIDE[cell] == side:
            total += board.worth[KIND[cell]]
    return total


@kernel
def key(board: Board) -> Bits:
    found = board.hash ^ mix(board.mover + 2 * board.points[WHITE] + 256 * board.points[BLACK])
    for side in range(2):
        for ago in range(LONGEST_REST):
            if board.tired[side, ago] != OFF:
                found ^= mix(-1 - ago - LONGEST_REST * board.tired[side, ago])
    return found


@kernel
def put(board: Board, square: int, cell: int) -> None:
    board.hash ^= KEYS[square, board.cells[square]] ^ KEYS[square, cell]
    board.cells[square] = cell
    if KIND[cell] == FIRST_LORD:
        board.lord[SIDE[cell]] = square


@kernel
def rest_left(board: Board, square: int) -> int:
    """How many of its side's turns the piece on a square has still to sit out."""
    cell = board.cells[square]
    for ago in range(board.rest[KIND[cell]]):
        if board.tired[SIDE[cell], ago] == square:
            return int(board.rest[KIND[cell]] - ago)
    return 0


@helper
def is_ready(board: Board, square: int) -> bool:
    return bool(SIDE[board.cells[square]] == board.mover and not rest_left(board, square))


@helper
def may_stand(kind: int, square: int) -> bool:
    """Legionaries and Knights keep to the ground."""
    return bool(square < FIRST_SKY or FLIES[kind])


@helper
def attacks(board: Board, source: int, moves: Array, count: int) -> int:
    """Add a piece's captures: by stepping onto an enemy, and by furycraft from where it stands."""
    kind = KIND[board.cells[source]]
    for index in range(WITHIN[source, max(board.reach[kind], 1)]):
        target = NEAR[source, index]
        if SIDE[board.cells[target]] == 1 - board.mover:
            if index < WITHIN[source, 1] and may_stand(kind, target):
                moves[count] = pack(source, target, TAKE)
                count += 1
            if board.reach[kind]:
                moves[count] = pack(source, target, CRAFT)
                count += 1
    return count


@helper
def _steps(board: Board, source: int, moves: Array, count: int) -> int:
    """Every piece steps as a king does. To rise or to land is a step too."""
    for index in range(WITHIN[source, 1]):
        target = NEAR[source, index]
        if board.cells[target] == EMPTY and may_stand(KIND[board.cells[source]], target):
            moves[count] = pack(source, target, STEP)
            count += 1
    return count


@helper
def _recover(board: Board) -> None:
    """The mover's resting pieces have sat out one more turn."""
    for ago in range(LONGEST_REST - 1, 0, -1):
        square = board.tired[board.mover, ago - 1]
        still = square != OFF and ago < board.rest[KIND[board.cells[square]]]
        board.tired[board.mover, ago] = square if still else OFF
    board.tired[board.mover, 0] = OFF


@helper
def _remove(board: Board, square: int) -> None:
    side = 1 - board.mover
    if board.lord[side] == square:
        board.lord[side] = OFF
    for ago in range(LONGEST_REST):
        if board.tired[side, ago] == square:
            board.tired[side, ago] = OFF
    put(board, square, EMPTY)
