"""The moves of Sha'rah, and its three ways to win. See `kit.compiled`."""

from fabletop.games.sharah.board import (
    AHEAD,
    ANY_STEPS,
    BLACK,
    FISHER,
    GOAL,
    HORSE,
    KIND,
    LEAPS,
    NOBODY,
    RANK,
    SHADE,
    SIDE,
    SQUARES,
    STEPS,
)
from fabletop.kit.bits import Bits, mix
from fabletop.kit.compiled import ONGOING, layout
from fabletop.kit.from_to import PASS, STEP, TAKE
from fabletop.kit.kernels import Array, Board, helper, kernel
from fabletop.kit.rays import EMPTY, OFF, ORTHOGONAL, blocker, key_table, pack, slide, unpack

CLAIM = 2
WAYS = 8
STRAIGHT_WAYS = len(ORTHOGONAL)

BOARD = layout(
    cells=("u1", SQUARES),
    army=("i1", 2),  # how many pieces each side has
    fisher="i2",  # his square
    holder="i1",
    safe="i1",  # the turns for which he cannot yet be taken back
    mover="i1",
    streak="i1",  # the captures since the last quiet move, for the search alone
    struck="i2",  # where the last of them was made
    hash="u8",  # of the cells
    reach=("i1", (HORSE + 1, 2, 2)),  # by kind, shade of square, and whether the way is diagonal
    fisher_reach="i1",
    goal_rank="i1",  # the first rank of the opponent's side, counted from one's own
    grace="i1",
    retreat="?",
)
MOST_MOVES = 640
KEYS = key_table(SQUARES, FISHER + 1)


@kernel
def legal(board: Board, moves: Array) -> int:
    count = _army_moves(board, moves)
    if board.holder == board.mover:
        count = _fisher_moves(board, moves, count)
        if is_attacked(board, board.fisher, 1 - board.mover, OFF, OFF):
            # A move that ends the attack comes first, then a losing step, and only then any other move.
            count = escapes(board, moves, count) or _losing_steps(board, moves) or count
    if count == 0:
        moves[0] = PASS
    return max(count, 1)


@kernel
def play(board: Board, move: int) -> bool:
    source, target, kind = unpack(move)
    if board.safe and board.mover != board.holder:
        board.safe -= 1
    if kind == CLAIM:
        board.holder, board.safe = board.mover, board.grace
    elif move != PASS:
        if source == board.fisher:
            board.fisher = target
        put(board, target, board.cells[source])
        put(board, source, EMPTY)
    if kind != CLAIM:
        board.streak, board.struck = board.streak + 1 if kind == TAKE else 0, target
    board.mover = 1 - board.mover
    return kind == TAKE


@kernel
def verdict(board: Board) -> int:
    """The Fisher in the ring wins for the colour that he stands on. So does the last army left."""
    if GOAL[board.fisher] != NOBODY:
        return int(GOAL[board.fisher])
    for side in range(2):
        if board.army[1 - side] == 0:
            return side
    return ONGOING


@kernel
def key(board: Board) -> Bits:
    return board.hash ^ mix(board.mover + 2 * board.holder + 8 * board.safe)


@kernel
def put(board: Board, square: int, cell: int) -> None:
    old = board.cells[square]
    if SIDE[old] != NOBODY:
        board.army[SIDE[old]] -= 1
    if SIDE[cell] != NOBODY:
        board.army[SIDE[cell]] += 1
    board.hash ^= KEYS[square, old] ^ KEYS[square, cell]
    board.cells[square] = cell


@kernel
def is_attacked(board: Board, square: int, side: int, vacated: int, filled: int) -> bool:
    """Whether a piece of that side bears on the square, once its enemy has moved from one to the other."""
    for way in range(WAYS):
        leap = LEAPS[square, way]
        if leap != OFF and leap != filled:
            cell = board.cells[leap]
            if KIND[cell] == HORSE and SIDE[cell] == side:
                return True
        at, distance = STEPS[square, way], 1
        while at != OFF and at != filled and (at == vacated or board.cells[at] == EMPTY):
            at, distance = STEPS[at, way], distance + 1
        if at != OFF and at != filled and SIDE[board.cells[at]] == side and reach(board, at, way) >= distance:
            return True
    return False


@kernel
def escapes(board: Board, moves: Array, count: int) -> int:
    """Keep the moves after which the Fisher is not attacked. If there are none, the list is untouched."""
    kept = 0
    for index in range(count):
        source, target, _ = unpack(moves[index])
        fisher = target if source == board.fisher else board.fisher
        if GOAL[fisher] != NOBODY or not is_attacked(board, fisher, 1 - board.mover, source, target):
            moves[kept] = moves[index]
            kept += 1
    return kept


@helper
def reach(board: Board, square: int, way: int) -> int:
    """How far the piece on a square slides that way."""
    return int(board.reach[KIND[board.cells[square]], SHADE[square], way // STRAIGHT_WAYS])


@helper
def is_goal(board: Board, square: int, side: int) -> bool:
    """A square of the side's own colour on the opponent's side."""
    return bool(GOAL[square] == side and RANK[side, square] >= board.goal_rank)


@helper
def may_go(board: Board, way: int) -> bool:
    """Inside the field, the Fisher never moves towards his holder's side."""
    return bool(board.retreat or AHEAD[board.holder, way] >= 0)


@helper
def may_claim(board: Board) -> bool:
    return bool(board.holder != board.mover and board.safe == 0)


@helper
def strike(board: Board, source: int, target: int, moves: Array, count: int) -> int:
    """Add what a piece can do to whatever it bears on: take an enemy, or claim the Fisher."""
    if target != OFF and SIDE[board.cells[target]] == 1 - board.mover:
        moves[count] = pack(source, target, TAKE)
        return count + 1
    if target == board.fisher and may_claim(board):
        moves[count] = pack(source, target, CLAIM)
        return count + 1
    return count


@helper
def _army_moves(board: Board, moves: Array) -> int:
    count = 0
    for source in range(SQUARES):
        cell = board.cells[source]
        if SIDE[cell] != board.mover:
            continue
        for way in range(WAYS):
            if KIND[cell] == HORSE:
                count = slide(board.cells, LEAPS, source, way, 1, moves, count)
                count = strike(board, source, LEAPS[source, way], moves, count)
            else:
                far = reach(board, source, way)
                count = slide(board.cells, STEPS, source, way, far, moves, count)
                count = strike(board, source, blocker(board.cells, STEPS, source, way, far), moves, count)
    return count


@helper
def _fisher_moves(board: Board, moves: Array, count: int) -> int:
    """From white he slides and takes nothing; from black he steps and may take. One step enters a goal."""
    source = int(board.fisher)
    strong = SHADE[source] == BLACK
    for way in range(WAYS):
        if is_goal(board, ANY_STEPS[source, way], board.mover):
            moves[count] = pack(source, ANY_STEPS[source, way], STEP)
            count += 1
        elif may_go(board, way):
            count = slide(board.cells, STEPS, source, way, 1 if strong else board.fisher_reach, moves, count)
            if strong:
                count = strike(board, source, STEPS[source, way], moves, count)
    return count


@helper
def _losing_steps(board: Board, moves: Array) -> int:
    count = 0
    for way in range(WAYS):
        target = ANY_STEPS[board.fisher, way]
        if GOAL[target] == 1 - board.mover:
            moves[count] = pack(int(board.fisher), target, STEP)
            count += 1
    return count
