"""The rules of the stone game, compiled (see `kit.compiled` and `bots.expectimax`).

Point `8 * rank + file` is that bit of a bitboard. A move's code is `rays.pack(source, target, kind)`.
"""

import numpy as np

from fabletop.kit.bits import NONE, ONE, Bits, bit, has, lowest, mix, population
from fabletop.kit.compiled import DRAWN, ONGOING, layout
from fabletop.kit.grid import Grid
from fabletop.kit.kernels import Array, Board, helper, kernel
from fabletop.kit.rays import EMPTY, OFF, ORTHOGONAL, pack, step_table, unpack

WHITE, RED, BLACK = 1, 2, 3
"""A stone's number is its strength."""
QUARRY = 4
"""A seat's quarry is QUARRY + seat."""
LAY, KICK, STEP = range(3)
"""A stone is played on `source`. A kick sends what stood there to `target`; a step, the quarry."""

WIDEST = Grid(8)
STEPS = step_table(WIDEST, ORTHOGONAL)
FILE_A: Bits = np.uint64(0x0101010101010101)
FILE_H: Bits = np.uint64(0x8080808080808080)
ROW: Bits = np.uint64(8)

BOARD = layout(
    cells=("i1", 64),
    cloth="u8",
    empty="u8",
    quarries=("i1", 2),
    # By colour, not counting the stone in hand.
    purse=("i1", 4),
    hand="i1",
    quarry_strength="i1",
    mover="u1",
)
MOST_MOVES = 4 * 64 + 8


@helper
def strength(board: Board, point: int) -> int:
    return int(board.quarry_strength if board.cells[point] >= QUARRY else board.cells[point])


@helper
def across(points: Bits) -> Bits:
    """These points, and those to their left and right."""
    return points | (points & ~FILE_H) << ONE | (points & ~FILE_A) >> ONE


@helper
def beside(points: Bits) -> Bits:
    return across(points) | points << ROW | points >> ROW


@helper
def around(points: Bits) -> Bits:
    row = across(points)
    return row | row << ROW | row >> ROW


@helper
def ways_out(board: Board, seat: int) -> Bits:
    """The empty points among a quarry's eight neighbours."""
    return around(bit(board.quarries[seat])) & board.empty


@helper
def stones_left(board: Board) -> int:
    return int(board.purse[WHITE] + board.purse[RED] + board.purse[BLACK] + (board.hand != EMPTY))


@kernel
def kick_ends(board: Board, stone: int, point: int, way: int) -> int:
    """The empty point that a kick fills, each piece kicking a weaker; OFF if it is blocked."""
    while point != OFF and has(board.cloth, point):
        if board.cells[point] == EMPTY:
            return point
        if strength(board, point) >= stone:
            break
        stone, point = strength(board, point), int(np.int64(STEPS[point, way]))
    return OFF


@kernel
def legal(board: Board, moves: Array) -> int:
    count, points = 0, board.cloth
    while points:
        point = lowest(points)
        points &= points - ONE
        if board.cells[point] == EMPTY:
            moves[count] = pack(point, point, LAY)
            count += 1
        elif strength(board, point) < board.hand:
            for way in range(4):
                if kick_ends(board, int(np.int64(board.hand)), point, way) != OFF:
                    moves[count] = pack(point, int(np.int64(STEPS[point, way])), KICK)
                    count += 1
    points = ways_out(board, int(np.int64(board.mover)))
    while points:
        moves[count] = pack(int(np.int64(board.quarries[board.mover])), lowest(points), STEP)
        count += 1
        points &= points - ONE
    return count


@kernel
def play(board: Board, move: int) -> bool:
    """The stone in hand is played or discarded, and the next is still to be drawn."""
    source, target, kind = unpack(move)
    point, piece = source, np.int64(EMPTY if kind == STEP else board.hand)
    while True:
        displaced = np.int64(board.cells[point])
        board.cells[point] = piece
        board.empty = board.empty | bit(point) if piece == EMPTY else board.empty & ~bit(point)
        if piece >= QUARRY:
            board.quarries[piece - QUARRY] = point
        if displaced == EMPTY:
            break
        point, piece = point + target - source, displaced
    board.hand, board.mover = EMPTY, 1 - board.mover
    return True


@kernel
def odds(board: Board, chances: Array) -> int:
    if board.hand != EMPTY:
        return 0
    for colour in range(BLACK + 1):
        chances[colour] = board.purse[colour] / stones_left(board)
    return BLACK + 1


@kernel
def befall(board: Board, colour: int) -> None:
    board.hand = colour
    board.purse[colour] -= 1


@kernel
def freedom(board: Board, seat: int) -> int:
    return int(population(ways_out(board, seat)))


@kernel
def ranges(board: Board) -> tuple[Bits, Bits]:
    """For each quarry, the empty points that it is the nearer to, by paths along the lines."""
    first, second = bit(board.quarries[0]), bit(board.quarries[1])
    unreached, firsts, seconds = board.empty, NONE, NONE
    while first | second:
        first, second = beside(first) & unreached, beside(second) & unreached
        firsts, seconds = firsts | first & ~second, seconds | second & ~first
        unreached &= ~(first | second)
    return firsts, seconds


@kernel
def verdict(board: Board) -> int:
    """A quarry that is shut in loses. If one stone shuts in both, the hunter who played it wins."""
    hunted = int(np.int64(board.mover))
    for seat in (hunted, 1 - hunted):
        if not ways_out(board, seat):
            return int(1 - seat)
    if stones_left(board):
        return ONGOING
    firsts, seconds = ranges(board)
    lead = population(firsts) - population(seconds)
    lead = lead if lead else freedom(board, 0) - freedom(board, 1)
    return int(lead < 0) if lead else DRAWN


@kernel
def key(board: Board) -> Bits:
    bits = mix(2 * board.hand + board.mover)
    for colour in range(WHITE, BLACK + 1):
        bits = mix(bits + np.uint64(board.purse[colour]))
    for point in range(64):
        bits = mix(bits + np.uint64(board.cells[point]))
    return bits
