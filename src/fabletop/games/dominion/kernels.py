"""The battle, compiled. See `kit.compiled` for what each public kernel promises."""

import numpy as np

from fabletop.kit.bits import Bits, mix
from fabletop.kit.compiled import DRAWN, ONGOING, layout
from fabletop.kit.grid import Grid
from fabletop.kit.kernels import Array, Board, helper, kernel
from fabletop.kit.rays import (
    DIAGONAL,
    EMPTY,
    OFF,
    ORTHOGONAL,
    VERTICAL,
    among,
    blocker,
    flanked,
    is_among,
    key_table,
    pack,
    slide,
    step_table,
    unpack,
)

SIZE, TIERS = 6, 3
GRID = Grid(SIZE)
AREA = SIZE * SIZE
SQUARES = TIERS * AREA
CENTRE = tuple(GRID.at(file, rank) for rank in (2, 3) for file in (2, 3))
IS_CENTRAL = np.array([square % AREA in CENTRE for square in range(SQUARES)])

AMBER, JADE = 0, 1
AMBER_SOLDIER, AMBER_BEAST, JADE_SOLDIER, JADE_BEAST = 1, 2, 3, 4
KINDS = 5
ARMIES = (among(AMBER_SOLDIER, AMBER_BEAST), among(JADE_SOLDIER, JADE_BEAST))
BEASTS = among(AMBER_BEAST, JADE_BEAST)

STEPS = step_table(GRID, ORTHOGONAL + VERTICAL + DIAGONAL, TIERS)
FLAT = len(ORTHOGONAL)
LINES = FLAT + len(VERTICAL)
"""A Soldier moves, and any piece is turned, along the ways before this one."""
WAYS = LINES + len(DIAGONAL)
KEYS = key_table(SQUARES, KINDS)

PLAIN, CAPTURE, EXTRA = 0, 1, 2
"""The kinds of move. An EXTRA one spends an extra move, so that its player moves again."""
UNDECIDED, CENTRE_HELD, ARMY_BROKEN, CLOSED = range(4)

BOARD = layout(
    mover="i1",
    midturn="?",  # The mover has moved already this turn.
    turn="i2",  # Both sides move once in each, from 1.
    extras=("i1", 2),
    ending="i1",
    winner="i1",
    turned="i1",  # A bit for each way from the last move's end in which a piece was turned.
    landed="i1",  # Where the last move ended.
    blows="i1",  # For the search: the captures and turnings that it has played out past its depth.
    pieces=("i1", 2),
    held=("i1", (2, TIERS)),  # Centre squares, by side and tier.
    key="u8",
    cells=("i1", SQUARES),
    truce="?",
    beast_reach="i1",
    centre_squares="i1",
    centre_tiers="i1",
    fewest_pieces="i1",
    endgame_from="i2",
    last_turn="i2",
)
MOST_MOVES = 2 * (12 * 26 + 24 * 6)
"""Every Beast and Soldier on one side, each move with and without an extra."""


@kernel
def legal(board: Board, moves: Array) -> int:
    """There is always one: whatever enemy is beside a piece can be captured."""
    count = 0
    for source in range(SQUARES):
        if is_among(board.cells[source], ARMIES[board.mover]):
            count = _piece_moves(board, source, moves, count)
    if board.truce and board.turn == 1 and board.mover == AMBER:
        count = _peaceful(board, moves, count) or count
    if board.extras[board.mover] > 0:
        for index in range(count):
            source, target, kind = unpack(int(np.int64(moves[index])))
            if kind == PLAIN and not would_turn(board, target):
                moves[count] = pack(source, target, EXTRA)
                count += 1
    return count


@helper
def _peaceful(board: Board, moves: Array, listed: int) -> int:
    """Keep the moves that neither capture nor turn. If there are none, the list is left as it was."""
    count = 0
    for index in range(listed):
        _, target, kind = unpack(int(np.int64(moves[index])))
        if kind == PLAIN and not would_turn(board, target):
            moves[count] = moves[index]
            count += 1
    return count


@helper
def _piece_moves(board: Board, source: int, moves: Array, count: int) -> int:
    """A Soldier steps four ways and a Beast runs eight. Both change tier, but only to an empty square."""
    beast = is_among(board.cells[source], BEASTS)
    for way in range(WAYS if beast else LINES):
        climbing = FLAT <= way < LINES
        reach = board.beast_reach if beast and not climbing else 1
        count = slide(board.cells, STEPS, source, way, reach, moves, count)
        met = OFF if climbing else blocker(board.cells, STEPS, source, way, reach)
        if met != OFF and is_among(board.cells[met], ARMIES[1 - board.mover]):
            moves[count] = pack(source, met, CAPTURE)
            count += 1
    return count


@helper
def would_turn(board: Board, square: int) -> int:
    """A bit for each way in which the mover, by landing there, would close a line on an enemy."""
    ways = 0
    for way in range(LINES):
        if flanked(board.cells, STEPS, square, way, ARMIES[1 - board.mover], ARMIES[board.mover]) != OFF:
            ways |= 1 << way
    return ways


@kernel
def play(board: Board, move: int) -> bool:
    source, target, kind = unpack(move)
    _put(board, target, board.cells[source])
    _put(board, source, EMPTY)
    board.landed, board.turned = target, would_turn(board, target)
    for way in range(LINES):
        if board.turned >> way & 1:
            square = STEPS[target, way]
            _put(board, square, _turncoat(board.cells[square]))
    board.midturn = kind == EXTRA
    if board.midturn:
        board.extras[board.mover] -= 1
    else:
        board.turn += board.mover == JADE
        board.mover = 1 - board.mover
        _begin_turn(board)
    return kind == CAPTURE or board.turned != 0


@helper
def _begin_turn(board: Board) -> None:
    if board.pieces[board.mover] < board.fewest_pieces:
        board.ending, board.winner = ARMY_BROKEN, 1 - board.mover
    elif board.turn > board.last_turn:
        lead = board.pieces[AMBER] - board.pieces[JADE]
        board.ending, board.winner = CLOSED, AMBER if lead > 0 else JADE if lead < 0 else DRAWN
    elif _holds_the_centre(board, board.mover):
        board.ending, board.winner = CENTRE_HELD, board.mover


@helper
def _holds_the_centre(board: Board, side: int) -> bool:
    tiers = 0
    for tier in range(TIERS):
        tiers += board.held[side, tier] >= board.centre_squares
    return bool(tiers >= board.centre_tiers)


@kernel
def verdict(board: Board) -> int:
    return ONGOING if board.ending == UNDECIDED else int(board.winner)


@kernel
def key(board: Board) -> Bits:
    """The turn's number is left out, or no position would ever repeat."""
    standing = board.mover | board.midturn << 1 | board.extras[AMBER] << 8 | board.extras[JADE] << 16
    return board.key ^ mix(standing)


@kernel
def arrange(board: Board, cells: Array) -> None:
    """Stand these pieces on a board that has none, and whose options, mover and turn are set."""
    for square in range(SQUARES):
        _put(board, square, cells[square])
    if not board.midturn:
        _begin_turn(board)


@helper
def _turncoat(piece: int) -> int:
    change = JADE_SOLDIER - AMBER_SOLDIER
    return piece + change if piece < JADE_SOLDIER else piece - change


@helper
def _put(board: Board, square: int, cell: int) -> None:
    _tally(board, square, -1)
    board.cells[square] = cell
    _tally(board, square, 1)


@helper
def _tally(board: Board, square: int, change: int) -> None:
    piece = board.cells[square]
    if piece != EMPTY:
        side = int(piece >= JADE_SOLDIER)
        board.key ^= KEYS[square, piece]
        board.pieces[side] += change
        board.held[side, square // AREA] += change * IS_CENTRAL[square]
