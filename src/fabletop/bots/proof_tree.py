"""The compiled heart of `bots.proof`, which binds a copy of this module to each game.

An and/or search on a stack of frames. The *hero* needs one winning move; against every other mover, and
against chance, every branch must be won. The only branches left out are those after the one that settles a
node, and positions that the table has settled already.
"""

from typing import Any, NamedTuple

import numpy as np

from fabletop.kit.bits import mix
from fabletop.kit.compiled import NO_MOVE, ONGOING, layout
from fabletop.kit.kernels import Array, Board, helper, kernel

DEEPEST = 21
FRAMES = 2 * DEEPEST + 2
"""A draw may come before each move."""
HELD, WON, OPEN = range(3)
NEVER = DEEPEST + 1

HISTORY = 1 << 14
MOST_HISTORY = 1 << 28
KILLER_RANK, FAVOURITE_RANK, ENDING_RANK = (MOST_HISTORY + step for step in (1, 2, 3))
LOOK_FOR_ENDINGS = 4
"""With this many plies left, it pays the defence to see first whether a move ends the game its way."""

CONTROL = layout(hero="i8", nodes="i8", quiet_plies="i8", salt="u8")
FRAME = layout(
    plies="i8", reach="i8", quiet="i8", count="i8", tried="i8", move="i8", killer="i8", key="u8",
    attacks="?", draws="?",
)  # fmt: skip
"""`reach` is the part of `plies` now in use: the hero looks for a short win before a long one."""
ENTRY = layout(key="u8", move="i4", won="i1", held="i1")
"""The fewest plies known to be enough, and the most known to be too few."""


class Space(NamedTuple):
    control: Array
    frames: Array
    boards: Array
    moves: Array
    ranks: Array
    chances: Array
    table: Array
    history: Array


RULES = ("legal", "play", "verdict", "key", "odds", "befall")
legal: Any = None
play: Any = None
verdict: Any = None
key: Any = None


@helper
def odds(board: Board, chances: Array) -> int:
    return 0


@helper
def befall(board: Board, outcome: int) -> None:
    pass


@kernel
def settle(
    controls: Array,
    frames: Array,
    boards: Array,
    moves: Array,
    ranks: Array,
    chances: Array,
    table: Array,
    history: Array,
    barred: Array,
) -> int:
    """WON or HELD for the first board, or OPEN if the nodes ran out. To reach a `barred` key is to draw."""
    control, at = controls[0], 0
    while control.nodes > 0:
        control.nodes -= 1
        frame, board = frames[at], boards[at]
        ended = verdict(board)
        if ended != ONGOING or frame.plies == 0:
            result = WON if ended == control.hero else HELD
        else:
            result = _enter(control, frame, board, at > 0, moves[at], chances, table, barred)
            if result == OPEN and not frame.draws:
                _rank(control, frame, boards, at, moves[at], ranks[at], history)
        while result != OPEN:
            if at == 0:
                return result
            at -= 1
            result = _hear(frames[at], result, table, history)
        _descend(frames[at], frames[at + 1], boards, at, moves[at], ranks[at])
        at += 1
    return OPEN


@helper
def _enter(
    control: Any,
    frame: Any,
    board: Board,
    below_root: bool,
    moves: Array,
    chances: Array,
    table: Array,
    barred: Array,
) -> int:
    """The result of an unfinished position if it needs no search; else OPEN, with its branches listed."""
    position = key(board)
    for index in range(len(barred) if below_root else 0):
        if barred[index] == position:
            return HELD
    to_the_limit = control.quiet_plies - frame.quiet
    if to_the_limit <= 0:
        return HELD
    # Within sight of the move limit, the same position is worth less the later it comes.
    frame.key = mix(position ^ control.salt) + np.uint64(to_the_limit if to_the_limit < frame.plies else 0)
    entry, held = table[_slot(table, frame.key)], 0
    frame.move = NO_MOVE
    if entry.key == frame.key:
        frame.move = entry.move
        if below_root:
            held = entry.held
            if entry.won <= frame.plies or held >= frame.plies:
                return HELD if held >= frame.plies else WON
    outcomes = odds(board, chances)
    frame.draws, frame.tried, frame.count = outcomes > 0, 0, 0
    for outcome in range(outcomes):
        if chances[outcome] > 0:
            moves[frame.count] = outcome
            frame.count += 1
    if not frame.draws:
        frame.count = legal(board, moves)
    frame.attacks = board.mover == control.hero and not frame.draws
    frame.reach = held + 1 + (frame.plies - held - 1) % 2 if frame.attacks else frame.plies
    return OPEN


@helper
def _rank(
    control: Any, frame: Any, boards: Array, at: int, moves: Array, ranks: Array, history: Array
) -> None:
    for index in range(frame.count):
        move = int(np.int64(moves[index]))
        rank = np.int64(history[_habit(frame, move)])
        ranks[index] = FAVOURITE_RANK if move == frame.move else KILLER_RANK if move == frame.killer else rank
        if not frame.attacks and frame.plies >= LOOK_FOR_ENDINGS:
            control.nodes -= 1
            boards[at + 1] = boards[at]
            play(boards[at + 1], move)
            ended = verdict(boards[at + 1])
            if ended != ONGOING and ended != control.hero:
                ranks[index] = ENDING_RANK


@helper
def _descend(frame: Any, child: Any, boards: Array, at: int, moves: Array, ranks: Array) -> None:
    # A last move costs less to try than to sort.
    if not frame.draws and (frame.reach > 1 or frame.tried < 2):
        best = frame.tried
        for index in range(best + 1, frame.count):
            if ranks[index] > ranks[best]:
                best = index
        moves[frame.tried], moves[best] = moves[best], moves[frame.tried]
        ranks[frame.tried], ranks[best] = ranks[best], ranks[frame.tried]
    frame.move = moves[frame.tried]
    boards[at + 1] = boards[at]
    if frame.draws:
        befall(boards[at + 1], frame.move)
        child.plies, child.quiet = frame.reach, frame.quiet
    else:
        child.plies = frame.reach - 1
        child.quiet = 0 if play(boards[at + 1], frame.move) else frame.quiet + 1


@helper
def _hear(frame: Any, result: int, table: Array, history: Array) -> int:
    """Take in a branch's result. The node's own if that settles it, else OPEN."""
    if (result == WON) == frame.attacks:
        frame.killer = frame.move
        habit = _habit(frame, frame.move)
        history[habit] = min(MOST_HISTORY, history[habit] + frame.reach * frame.reach)
    else:
        frame.tried += 1
        if frame.tried < frame.count:
            return OPEN
        if frame.reach < frame.plies:
            frame.reach, frame.tried = frame.reach + 2, 0
            return OPEN
    entry = table[_slot(table, frame.key)]
    if entry.key != frame.key:
        if max(entry.held, entry.won % NEVER) > frame.reach:
            return result  # The deeper proof keeps its place.
        entry.key, entry.won, entry.held = frame.key, NEVER, 0
    entry.move = frame.move if (result == WON) == frame.attacks else NO_MOVE
    if result == WON:
        entry.won = min(entry.won, frame.reach)
    else:
        entry.held = max(entry.held, frame.reach)
    return result


@helper
def _slot(table: Array, position: Any) -> Any:
    return position & np.uint64(len(table) - 1)


@helper
def _habit(frame: Any, move: int) -> int:
    """A move's place in the history table."""
    return ((2 * move + int(frame.attacks)) * 0x9E3779B1 >> 17) & (HISTORY - 1)
