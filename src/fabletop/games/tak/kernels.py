"""Tak's rules, compiled (see `kit.compiled`). Square `8 * rank + file` is that bit of a bitboard.

A move's code is its square, its kind, and for a spread its *drops*: bit k is set if a drop ends with the
(k + 1)th stone from the bottom of the hand. So the highest bit gives the stones carried, and 3a1>21 is 0b110.
"""

import numpy as np

from fabletop.kit.bits import NONE, ONE, Bits, bit, has, highest, lowest, mix, population
from fabletop.kit.compiled import DRAWN, ONGOING, layout
from fabletop.kit.kernels import Array, Board, helper, kernel

WHITE, BLACK = 0, 1
FLAT, WALL, CAPSTONE, DOUBLE, UP, DOWN, LEFT, RIGHT = range(8)
"""The kinds of move. DOUBLE is the two flats of the double black stack opening."""
STEPS = np.array([0, 0, 0, 0, 8, -8, -1, 1])
KIND_SHIFT, DROPS_SHIFT = 6, 9
STRIDE = 8
WORD = 64

BOARD = layout(
    # Each stack's colours, 1 for black, with the top stone in bit 0.
    stacks=("u8", 64),
    # The stones below the 64th. With at most 128 pieces in a game, only one stack can have any.
    deep="u8",
    heights=("u1", 64),
    # Bitboards of the stacks that each seat controls, that a wall or a capstone tops, and of two or more.
    owned=("u8", 2),
    walls="u8",
    capped="u8",
    tall="u8",
    squares="u8",
    ply="i8",
    # The reserves.
    stones=("i2", 2),
    capstones=("i2", 2),
    mover="u1",
    width="i1",
    half_komi="i1",
    swap="?",
    double="?",
    beta="?",
)
MOST_MOVES = 3 * 64 + 16 * 4 * 255
"""Every placement, and every spread from the sixteen stacks of eight that 128 pieces could make."""

FILE_A: Bits = np.uint64(0x0101010101010101)
FILE_H: Bits = np.uint64(0x8080808080808080)
RANK_1: Bits = np.uint64(0xFF)
ROW: Bits = np.uint64(STRIDE)


def _ways(room: int, flattening: bool) -> list[int]:
    """The drops that fit into so many squares, or else that end with one stone on the square after them."""
    if not flattening:
        return [drops for drops in range(1, 256) if drops.bit_count() <= room]
    alone = [drops for drops in range(1, 256) if drops == 1 or f"{drops:b}".startswith("11")]
    return [drops for drops in alone if drops.bit_count() == room + 1]


_WAYS = [[_ways(room, flattening) for room in range(8)] for flattening in (False, True)]
DROPS = np.array([[ways + [0] * (256 - len(ways)) for ways in rooms] for rooms in _WAYS], np.uint8)
"""By flattening and room, with the smaller hands first."""
WAYS = np.array(
    [[[sum(it < 1 << hand for it in ways) for hand in range(9)] for ways in rooms] for rooms in _WAYS]
)
"""How many of those need no more than so many stones."""


def _ray(square: int, way: int) -> int:
    file, rank, last = square % STRIDE, square // STRIDE, STRIDE - 1
    length = {UP: last - rank, DOWN: rank, LEFT: file, RIGHT: last - file}.get(way, 0)
    return sum(1 << square + step * int(STEPS[way]) for step in range(1, length + 1))


RAYS = np.array([[_ray(square, way) for way in range(len(STEPS))] for square in range(WORD)], np.uint64)
"""By square and way, all the squares beyond it on the largest board."""


@helper
def occupied(board: Board) -> Bits:
    return board.owned[WHITE] | board.owned[BLACK]


@helper
def empty(board: Board) -> Bits:
    return board.squares & ~occupied(board)


@helper
def flats(board: Board, seat: int) -> Bits:
    return board.owned[seat] & ~(board.walls | board.capped)


@helper
def paving(board: Board, seat: int) -> Bits:
    """Flats and capstones make roads; walls do not."""
    return board.owned[seat] & ~board.walls


@helper
def beside(squares: Bits) -> Bits:
    """Squares join along their sides, never at their corners."""
    return (squares << ROW) | (squares >> ROW) | ((squares & ~FILE_H) << ONE) | ((squares & ~FILE_A) >> ONE)


@helper
def flood(seeds: Bits, within: Bits) -> Bits:
    reached = seeds & within
    while True:
        wider = (reached | beside(reached)) & within
        if wider == reached:
            return reached
        reached = wider


@helper
def last_rank(board: Board) -> Bits:
    return RANK_1 << np.uint64(STRIDE * (board.width - 1))


@helper
def last_file(board: Board) -> Bits:
    return FILE_A << np.uint64(board.width - 1)


@kernel
def has_road(board: Board, seat: int) -> bool:
    """A road joins two opposite edges."""
    road = paving(board, seat)
    if population(road) < board.width:
        return False
    # A road joins every rank to the next, or every file. That is rare, and is seen far sooner than a road.
    if _ranks_among(road & road >> ROW) == board.width - 1 and flood(RANK_1, road) & last_rank(board):
        return True
    across = _files_among(road & (road & ~FILE_A) >> ONE) == board.width - 1
    return bool(across and flood(FILE_A, road) & last_file(board))


@helper
def _ranks_among(squares: Bits) -> int:
    for shift in (4, 2, 1):
        squares |= squares >> np.uint64(shift)
    return int(population(squares & FILE_A))


@helper
def _files_among(squares: Bits) -> int:
    for shift in (4, 2, 1):
        squares |= squares >> np.uint64(shift * STRIDE)
    return int(population(squares & RANK_1))


@helper
def flat_lead(board: Board) -> int:
    """White's lead in half flats, after komi."""
    return int(2 * (population(flats(board, WHITE)) - population(flats(board, BLACK))) - board.half_komi)


@helper
def reserve(board: Board, seat: int) -> int:
    return int(board.stones[seat] + board.capstones[seat])


@kernel
def verdict(board: Board) -> int:
    """A road wins, and of two roads the mover's. With no square or no piece left, the flats decide."""
    moved = 1 - int(board.mover)
    if has_road(board, moved):
        return moved
    if has_road(board, 1 - moved):
        return 1 - moved
    if empty(board) and reserve(board, WHITE) and reserve(board, BLACK):
        return ONGOING
    lead = flat_lead(board)
    return WHITE if lead > 0 else BLACK if lead < 0 else DRAWN


@helper
def opening(board: Board) -> bool:
    """Each player's first turn places one of the other's flats."""
    return bool(board.swap and board.ply < 2)


@helper
def hand_limit(board: Board, square: int) -> int:
    """A player carries no more stones than the board is wide."""
    return int(min(board.heights[square] + 0, board.width))


@helper
def runway(board: Board, square: int, way: int) -> tuple[int, int]:
    """How many squares lie open that way, and the largest hand with which a wall after them can be flattened.

    Nothing goes on a wall or a capstone, except that a capstone, alone on its last step, flattens a wall.
    In the beta edition it must have been alone from the start.
    """
    ray = RAYS[square, way] & board.squares
    stops = ray & (board.walls | board.capped)
    if way in (UP, RIGHT):
        nearest = stops & ~(stops - ONE)
        room = population(ray & (nearest - ONE))
    else:
        nearest = stops & bit(highest(stops | ONE))
        room = population(ray & ~(nearest + nearest - np.uint64(stops != NONE)))
    if nearest & board.walls and has(board.capped, square):
        return room, 1 if board.beta else hand_limit(board, square)
    return room, 0


@helper
def _list_placements(board: Board, kind: int, moves: Array, listed: int) -> int:
    free = empty(board)
    while free:
        moves[listed] = lowest(free) | kind << KIND_SHIFT
        listed += 1
        free &= free - ONE
    return listed


@helper
def _list_steps(board: Board, square: int, moves: Array, listed: int) -> int:
    """A lone stone can only step. Each step is written, and kept if it is legal, which spares a branch."""
    room = beside(bit(square)) & board.squares & ~(board.walls | board.capped)
    for way in range(UP, RIGHT + 1):
        moves[listed] = square | way << KIND_SHIFT | 1 << DROPS_SHIFT
        listed += int(room & RAYS[square, way] != NONE)
    return listed


@helper
def _list_spreads(board: Board, square: int, moves: Array, listed: int) -> int:
    for way in range(UP, RIGHT + 1):
        room, crushing_hand = runway(board, square, way)
        for flattening, hand in enumerate((hand_limit(board, square), crushing_hand)):
            for index in range(WAYS[flattening, room, hand]):
                drops = np.int64(DROPS[flattening, room, index])
                moves[listed] = square | way << KIND_SHIFT | drops << DROPS_SHIFT
                listed += 1
    return listed


@kernel
def legal(board: Board, moves: Array) -> int:
    if opening(board):
        return _list_placements(board, DOUBLE if board.double and board.ply == 0 else FLAT, moves, 0)
    listed = 0
    for kind in range(CAPSTONE + 1):
        if board.capstones[board.mover] if kind == CAPSTONE else board.stones[board.mover]:
            listed = _list_placements(board, kind, moves, listed)
    own = board.owned[board.mover]
    while own:
        square = lowest(own)
        own &= own - ONE
        if has(board.tall | board.capped, square):
            listed = _list_spreads(board, square, moves, listed)
        else:
            listed = _list_steps(board, square, moves, listed)
    return listed


@kernel
def count(board: Board, moves: Array) -> int:
    free = population(empty(board))
    if opening(board):
        return int(free)
    total = free * (2 * (board.stones[board.mover] > 0) + (board.capstones[board.mover] > 0))
    # A lone stone can only step, so all of those are counted at once.
    lone = board.owned[board.mover] & ~(board.tall | board.capped)
    room = board.squares & ~(board.walls | board.capped)
    total += population((lone << ROW) & room) + population(((lone & ~FILE_H) << ONE) & room)
    total += population((lone >> ROW) & room) + population(((lone & ~FILE_A) >> ONE) & room)
    rest = board.owned[board.mover] & ~lone
    while rest:
        square = lowest(rest)
        rest &= rest - ONE
        for way in range(UP, RIGHT + 1):
            length, crushing_hand = runway(board, square, way)
            total += WAYS[0, length, hand_limit(board, square)] + WAYS[1, length, crushing_hand]
    return int(total)


@kernel
def play(board: Board, move: int) -> bool:
    square, kind = move % WORD, (move >> KIND_SHIFT) % 8
    if kind < UP:
        _place(board, square, kind)
    else:
        _spread(board, square, kind, move >> DROPS_SHIFT)
    board.mover = 1 - board.mover
    board.ply += 1
    return kind < UP


@helper
def _place(board: Board, square: int, kind: int) -> None:
    colour = 1 - board.mover if opening(board) else board.mover + 0
    pieces = 2 if kind == DOUBLE else 1
    if kind == CAPSTONE:
        board.capstones[colour] -= 1
        board.capped |= bit(square)
    else:
        board.stones[colour] -= pieces
    if kind == WALL:
        board.walls |= bit(square)
    _drop(board, square, np.uint64(colour) * (bit(pieces) - ONE), pieces)


@helper
def _spread(board: Board, square: int, way: int, drops: int) -> None:
    """The stones leave the hand from the bottom, at least one on each square of a straight line."""
    carried = 1
    while drops >> carried:
        carried += 1
    wall, capstone = has(board.walls, square), has(board.capped, square)
    board.walls &= ~bit(square)
    board.capped &= ~bit(square)
    hand = _lift(board, square, carried)
    while drops:
        pieces = lowest(np.uint64(drops)) + 1
        drops >>= pieces
        carried -= pieces
        square += STEPS[way]
        _drop(board, square, (hand >> np.uint64(carried)) & (bit(pieces) - ONE), pieces)
    board.walls = board.walls | bit(square) if wall else board.walls & ~bit(square)
    if capstone:
        board.capped |= bit(square)


@helper
def _lift(board: Board, square: int, pieces: int) -> Bits:
    hand = board.stacks[square] & (bit(pieces) - ONE)
    board.stacks[square] >>= np.uint64(pieces)
    if board.heights[square] > WORD:
        board.stacks[square] |= board.deep << np.uint64(WORD - pieces)
        board.deep >>= np.uint64(pieces)
    board.heights[square] -= pieces
    _mark(board, square)
    return hand


@helper
def _drop(board: Board, square: int, colours: Bits, pieces: int) -> None:
    board.heights[square] += pieces
    if board.heights[square] > WORD:
        board.deep = board.deep << np.uint64(pieces) | board.stacks[square] >> np.uint64(WORD - pieces)
    board.stacks[square] = board.stacks[square] << np.uint64(pieces) | colours
    _mark(board, square)


@helper
def _mark(board: Board, square: int) -> None:
    """The top stone controls the stack."""
    here, height = bit(square), board.heights[square]
    board.owned[WHITE] &= ~here
    board.owned[BLACK] &= ~here
    board.owned[board.stacks[square] & ONE] |= here if height else NONE
    board.tall = board.tall | here if height > 1 else board.tall & ~here


@kernel
def key(board: Board) -> Bits:
    tops = mix(mix(board.owned[WHITE]) ^ board.owned[BLACK])
    whole = mix(mix(tops ^ board.walls) ^ board.capped) + mix(board.deep) + np.uint64(board.mover)
    tall = board.tall
    while tall:
        square = lowest(tall)
        tall &= tall - ONE
        whole ^= mix(board.stacks[square] ^ mix(square + WORD * int(board.heights[square])))
    return whole
