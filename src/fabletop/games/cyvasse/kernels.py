"""The battle, compiled. `kit.compiled` gives the contract."""

import numpy as np

from fabletop.games.cyvasse.board import (
    CATAPULT,
    CROSSBOWMAN,
    DRAGON,
    KING,
    NOBODY,
    NOWHERE,
    RABBLE,
    SIZE,
    SQUARES,
    TREBUCHET,
)
from fabletop.games.cyvasse.lines import (
    HEADING,
    HIGH_FLIGHT,
    LOW_FLIGHT,
    OFF_FILE_A,
    OFF_FILE_H,
    RAY,
    STAR,
    STRIDE,
    WITHIN,
)
from fabletop.kit.bits import NONE, ONE, Bits, bit, has, lowest, mix
from fabletop.kit.compiled import ONGOING, layout
from fabletop.kit.kernels import Array, Board, helper, kernel

BOARD = layout(
    forest="u8",
    water="u8",
    mountain="u8",
    fortress="u8",
    ruin="u8",
    army=("u8", 2),
    at=("i1", (2, KING + 1)),  # each side's pieces by kind: the square, or NOWHERE once fallen
    kinds=("i1", SQUARES),
    facing=("i1", 2),  # of each side's Trebuchet
    stuck=("i1", 2),  # the kind that misses that side's next turn, or NOBODY
    mover="u1",
    truce="u1",  # the turns left on which no King may be attacked
    reach=("i1", KING + 1),
    prey=("u2", KING + 1),  # for each kind, a bit for each kind that it may take
    impatience=("u1", 2),  # no rule reads it: a bot sets its own, in its own copy, for the evaluation
)
MOST_MOVES = 256
"""Two horses with 63 squares and 16 ways at fortresses, the Dragon with 27, and the rest with 8 or 18."""

MARCH, STRIKE, SHOT, WAIT = range(4)
PASS = WAIT * SQUARES**3
_RANK = np.uint64(SIZE)
_STIR = np.uint64(0x9E3779B97F4A7C15)


@helper
def coded(action: int, source: int, target: int, halt: int) -> int:
    """`halt` is where the attacker of a fortress ends up. For any other move it is the source."""
    return ((action * SQUARES + halt) * SQUARES + target) * SQUARES + source


@kernel
def decoded(move: int) -> tuple[int, int, int, int]:
    """The action, the source, the target and the halt."""
    return move >> 18, move & 63, move >> 6 & 63, move >> 12 & 63


@helper
def side_to_move(board: Board) -> int:
    """As a full integer, so that what it is passed to is compiled only once."""
    return int(np.int64(board.mover))


@helper
def is_ranged(kind: int) -> bool:
    return kind in (CROSSBOWMAN, CATAPULT, TREBUCHET)


@helper
def around(squares: Bits) -> Bits:
    """These squares, and all within a step."""
    row = squares | (squares << ONE & OFF_FILE_A) | (squares >> ONE & OFF_FILE_H)
    return row | row << _RANK | row >> _RANK


@helper
def open_ground(board: Board) -> Bits:
    return ~(board.army[0] | board.army[1] | board.mountain)


@helper
def footholds(board: Board, source: int, steps: int) -> Bits:
    """Where a piece can stand with a step still to take. Water ends a move, and forest costs a step more."""
    dry = open_ground(board) & ~board.water
    found, now, slowed = bit(source), bit(source), NONE
    for _ in range(steps - 1):
        entered = around(now) & dry
        now, slowed = slowed | (entered & ~board.forest), entered & board.forest
        found |= now
    return found


@helper
def dragon_lines(board: Board, side: int) -> Bits:
    """The Dragon flies over everything but the other Dragon."""
    source, rival = board.at[side, DRAGON], board.at[1 - side, DRAGON]
    if rival == NOWHERE or HEADING[source, rival] == NOWHERE:
        return STAR[source]
    return STAR[source] & ~RAY[rival, HEADING[source, rival]]


@helper
def marches(board: Board, side: int, kind: int) -> Bits:
    """The empty squares that a piece can move to."""
    if kind == DRAGON:
        return dragon_lines(board, side) & ~(board.army[0] | board.army[1])
    steps = 1 if is_ranged(kind) else board.reach[kind]
    return around(footholds(board, board.at[side, kind], steps)) & open_ground(board)


@helper
def in_reach(board: Board, side: int, kind: int) -> Bits:
    """The squares that a piece attacks, but for rank and for mountains in the way of a shot."""
    source = board.at[side, kind]
    if kind == DRAGON:
        return dragon_lines(board, side) & ~board.forest
    if not is_ranged(kind):
        return around(footholds(board, source, board.reach[kind])) & ~board.mountain
    if has(board.water, source):
        return NONE
    in_range = WITHIN[source, board.reach[kind]]
    return in_range & RAY[source, board.facing[side]] if kind == TREBUCHET else in_range


@kernel
def is_screened(board: Board, source: int, target: int) -> bool:
    """Mountains block a shot. One that runs between two squares is blocked only by both."""
    low, high = LOW_FLIGHT[source, target], HIGH_FLIGHT[source, target]
    return bool(low & board.mountain) and bool(high & board.mountain)


@kernel
def victims(board: Board, side: int, kind: int) -> Bits:
    """The enemies that a piece can attack."""
    found, near = NONE, in_reach(board, side, kind) & board.army[1 - side]
    while near:
        target = lowest(near)
        near &= near - ONE
        defender = board.kinds[target]
        if not board.prey[kind] >> defender & 1 or (defender == KING and board.truce):
            continue
        if not (is_ranged(kind) and is_screened(board, board.at[side, kind], target)):
            found |= bit(target)
    return found


@helper
def halts(board: Board, side: int, kind: int, target: int) -> Bits:
    """Where an attack on a fortress can leave the attacker: on the last square of its path."""
    source = board.at[side, kind]
    if kind != DRAGON:
        return footholds(board, source, board.reach[kind]) & WITHIN[target, 1]
    stride = STRIDE[HEADING[source, target]]
    halt = target - stride
    while halt != source and board.kinds[halt] != NOBODY:
        halt -= stride
    return bit(halt)


@helper
def can_act(board: Board, side: int, kind: int) -> bool:
    return bool(board.at[side, kind] != NOWHERE and board.stuck[side] != kind)


@kernel
def attacks(board: Board, moves: Array) -> int:
    side, count = side_to_move(board), 0
    for kind in range(RABBLE, KING + 1):
        source = board.at[side, kind]
        targets = victims(board, side, kind) if can_act(board, side, kind) else NONE
        while targets:
            target = lowest(targets)
            targets &= targets - ONE
            storms = has(board.fortress, target) and not is_ranged(kind)
            ends = halts(board, side, kind, target) if storms else bit(source)
            while ends:
                moves[count] = coded(SHOT if is_ranged(kind) else STRIKE, source, target, lowest(ends))
                ends &= ends - ONE
                count += 1
    return count


@kernel
def legal(board: Board, moves: Array) -> int:
    side, count = side_to_move(board), attacks(board, moves)
    for kind in range(RABBLE, KING + 1):
        source = board.at[side, kind]
        targets = marches(board, side, kind) if can_act(board, side, kind) else NONE
        while targets:
            moves[count] = coded(MARCH, source, lowest(targets), source)
            targets &= targets - ONE
            count += 1
    if count == 0:
        moves[0] = PASS
    return max(count, 1)


@helper
def _shift(board: Board, side: int, source: int, target: int) -> None:
    kind = board.kinds[source]
    board.kinds[source], board.kinds[target] = NOBODY, kind
    board.army[side] ^= bit(source) | bit(target)
    board.at[side, kind] = target
    if kind == TREBUCHET:
        board.facing[side] = HEADING[source, target]
    if kind != DRAGON and has(board.water, target):
        board.stuck[side] = kind


@helper
def _fell(board: Board, side: int, square: int) -> None:
    kind = board.kinds[square]
    board.kinds[square] = NOBODY
    board.army[side] ^= bit(square)
    board.at[side, kind] = NOWHERE
    if board.stuck[side] == kind:
        board.stuck[side] = NOBODY


@kernel
def end_turn(board: Board) -> None:
    board.stuck[board.mover] = NOBODY
    board.mover = 1 - board.mover
    if board.truce:
        board.truce -= 1


@kernel
def play(board: Board, move: int) -> bool:
    action, source, target, halt = decoded(move)
    side = side_to_move(board)
    end_turn(board)
    if action == WAIT:
        return False
    if action == MARCH:
        _shift(board, side, source, target)
        return False
    if has(board.fortress, target):
        board.fortress ^= bit(target)
        board.ruin |= bit(target)
        if halt != source:
            _shift(board, side, source, halt)
    else:
        _fell(board, 1 - side, target)
        if action == STRIKE:
            _shift(board, side, source, target)
    return True


@kernel
def verdict(board: Board) -> int:
    if board.at[0, KING] == NOWHERE:
        return 1
    return 0 if board.at[1, KING] == NOWHERE else ONGOING


@kernel
def key(board: Board) -> Bits:
    digest = mix(board.fortress) + np.uint64(2 * board.truce + board.mover)
    for side in range(2):
        digest = digest * _STIR + np.uint64(board.facing[side] * (KING + 1) + board.stuck[side])
        for kind in range(RABBLE, KING + 1):
            digest = digest * _STIR + np.uint64(board.at[side, kind] - NOWHERE)
    return mix(digest)
