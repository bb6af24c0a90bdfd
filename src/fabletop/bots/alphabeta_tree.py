"""The compiled heart of `bots.alphabeta`, which binds a copy of this module to each game.

The recursion of a principal-variation search is laid out as a stack of frames, so it can be cached on disk,
and can stop after any node and go on later. A score is always for the mover of its own frame.
"""

from typing import Any, NamedTuple

import numpy as np

from fabletop.kit.bits import mix
from fabletop.kit.compiled import DRAWN, NO_MOVE, ONGOING, layout
from fabletop.kit.kernels import Array, Board, helper, kernel

PLIES = 64
DEEPEST = 48
WIN = 30_000
"""Less the plies that it takes, so that the quicker win is the better."""
DECIDED = WIN - 2 * PLIES
WINS_NEXT = WIN - 1
UNSEEN_WIN = 300
"""What a win in one is worth to a bot without foresight: a good position, no more."""
OPEN = 1 << 20
"""Not a score: the node has children still to search."""

HISTORY = 1 << 15
MOST_HISTORY = 1 << 14
KILLER_RANK = 1 << 16
PROMISING_RANK = 1 << 17
FAVOURITE_RANK = 1 << 30
PLACES = 1 << 32
SORTED_MOVES = 24
"""Later moves are taken as they come: by then a cut-off is unlikely."""

AT_MOST, AT_LEAST, EXACT = 1, 2, 3
# How a frame's current child is being searched.
SKIPPED, REDUCED, SCOUTED, FULL = range(4)

CONTROL = layout(
    ply="i8", nodes="i8", past="i8", repetitions="i8", quiet_plies="i8",
    favourite="i8", noise="i8", salt="u8", foresight="?",
)  # fmt: skip
FRAME = layout(
    depth="i8", alpha="i8", beta="i8", first_alpha="i8", best="i8", best_move="i8", quiet="i8",
    count="i8", tried="i8", stage="i8", killer="i8", older_killer="i8", key="u8",
)  # fmt: skip
ENTRY = layout(key="u8", move="i4", score="i2", depth="i1", bound="i1")


class Space(NamedTuple):
    """All that one search works in."""

    control: Array
    frames: Array
    boards: Array
    moves: Array
    ranks: Array
    keys: Array
    """The game's since the last progress, then those of the line being searched."""
    table: Array
    history: Array


RULES = ("legal", "play", "verdict", "key", "adjudicate")
JUDGEMENTS = ("evaluate", "promise", "captures", "skip")
legal: Any = None
play: Any = None
verdict: Any = None
key: Any = None
evaluate: Any = None


@helper
def adjudicate(board: Board) -> int:
    return DRAWN


@helper
def promise(board: Board, move: int) -> int:
    return 0


@helper
def captures(board: Board, moves: Array) -> int:
    return 0


@helper
def skip(board: Board) -> bool:
    return False


@kernel
def advance(
    controls: Array,
    frames: Array,
    boards: Array,
    moves: Array,
    ranks: Array,
    keys: Array,
    table: Array,
    history: Array,
    nodes: int,
) -> bool:
    """Visit at most so many more nodes. True once the root is settled."""
    control = controls[0]
    ply = control.ply
    for _ in range(nodes):
        control.nodes += 1
        score = _enter(control, frames[ply], boards[ply], ply, moves[ply], ranks[ply], keys, table, history)
        while score != OPEN:
            if ply == 0:
                return True
            ply -= 1
            if boards[ply].mover != boards[ply + 1].mover:
                score = -score
            score = _hear(frames[ply], boards[ply].mover, ply, score, moves[ply], table, history)
        _descend(frames[ply], frames[ply + 1], boards, ply, moves[ply], ranks[ply])
        ply += 1
    control.ply = ply
    return False


@helper
def _enter(
    control: Any,
    frame: Any,
    board: Board,
    ply: int,
    moves: Array,
    ranks: Array,
    keys: Array,
    table: Array,
    history: Array,
) -> int:
    """The node's score if it needs no search; else OPEN, with its moves listed and ranked."""
    ended = verdict(board)
    if ended != ONGOING:
        return _worth(ended, board.mover, ply)
    frame.key = keys[control.past + ply] = key(board)
    frame.first_alpha, frame.best, frame.best_move = frame.alpha, -WIN, NO_MOVE
    frame.tried, frame.stage = 0, FULL
    favourite = control.favourite
    if ply > 0:
        if _repeats(control, keys, ply, frame.quiet):
            return 0
        if frame.quiet >= control.quiet_plies:
            return _worth(adjudicate(board), board.mover, ply)
        standing = _judged(control, board, frame.key)
        if standing == WINS_NEXT:
            return WINS_NEXT - ply
        favourite = NO_MOVE
        if frame.depth <= 0 or ply == PLIES - 1:
            if standing >= frame.beta or ply == PLIES - 1 or not control.foresight:
                return standing
            frame.best, frame.alpha = standing, max(frame.alpha, standing)
            frame.count = captures(board, moves)
            if frame.count == 0:
                return standing
        else:
            entry = table[_slot(table, frame.key)]
            scouting = frame.beta - frame.alpha == 1
            if entry.key == frame.key:
                favourite, known = entry.move, _shifted(entry.score, -ply)
                settles = entry.bound & (AT_LEAST if known >= frame.beta else AT_MOST)
                if scouting and settles and entry.depth >= frame.depth:
                    return known
            if scouting and frame.depth >= 3 and -DECIDED < frame.beta <= standing:
                frame.stage = SKIPPED
            frame.count = legal(board, moves)
    for index in range(frame.count):
        ranks[index] = _rank(frame, board, int(np.int64(moves[index])), favourite, history)
    return OPEN


@helper
def _descend(frame: Any, child: Any, boards: Array, ply: int, moves: Array, ranks: Array) -> None:
    """Set up the next child: a skipped turn, a new move, or the last move for a closer look."""
    boards[ply + 1] = boards[ply]
    board = boards[ply + 1]
    child.depth = frame.depth - 1
    if frame.stage == SKIPPED and skip(board):
        child.depth -= 2
        child.quiet = 0
    else:
        if frame.stage == SKIPPED:
            frame.stage = FULL
        if frame.tried < SORTED_MOVES:
            _bring_best(moves, ranks, frame.tried, frame.count)
        if frame.stage == REDUCED:
            if frame.depth >= 3 and frame.tried >= 4 and ranks[frame.tried] < KILLER_RANK:
                child.depth -= 2 if frame.depth >= 5 and frame.tried >= 12 else 1
            else:
                frame.stage = SCOUTED
        child.quiet = 0 if play(board, np.int64(moves[frame.tried])) else frame.quiet + 1
    alpha, beta = frame.alpha, frame.beta if frame.stage == FULL else frame.alpha + 1
    if board.mover == boards[ply].mover:
        child.alpha, child.beta = alpha, beta
    else:
        child.alpha, child.beta = -beta, -alpha


@helper
def _hear(frame: Any, mover: int, ply: int, score: int, moves: Array, table: Array, history: Array) -> int:
    """Take in a child's score. The node's own if that settles it, else OPEN."""
    if frame.stage == SKIPPED:
        frame.stage = FULL
        return frame.beta if score >= frame.beta else OPEN
    if score > frame.alpha and (frame.stage == REDUCED or (frame.stage == SCOUTED and score < frame.beta)):
        frame.stage += 1
        return OPEN
    move = moves[frame.tried]
    if score > frame.best:
        frame.best, frame.best_move = score, move
        frame.alpha = max(frame.alpha, score)
    frame.tried += 1
    if score < frame.beta and frame.tried < frame.count:
        # While every move so far loses, none of the rest is given less than a full look.
        frame.stage = FULL if frame.depth <= 0 else REDUCED if frame.best > -DECIDED else SCOUTED
        return OPEN
    if frame.depth > 0:
        if score >= frame.beta:
            _credit(frame, mover, moves, history)
        entry = table[_slot(table, frame.key)]
        entry.key, entry.move, entry.depth = frame.key, frame.best_move, frame.depth
        entry.score = _shifted(frame.best, ply)
        entry.bound = (
            AT_LEAST if score >= frame.beta else EXACT if frame.best > frame.first_alpha else AT_MOST
        )
    return int(frame.best)


@helper
def _worth(ended: int, mover: int, ply: int) -> int:
    return 0 if ended == DRAWN else WIN - ply if ended == mover else ply - WIN


@helper
def _repeats(control: Any, keys: Array, ply: int, quiet: int) -> bool:
    """Whether the rules draw here, or the line has gone round in a circle that it could go round again."""
    here, times = control.past + ply, 1
    for earlier in range(here - quiet, here):
        if keys[earlier] == keys[here]:
            times += 1
            if earlier > control.past or times >= control.repetitions:
                return True
    return False


@helper
def _judged(control: Any, board: Board, position: Any) -> int:
    score = int(evaluate(board))
    if score == WINS_NEXT:
        if control.foresight:
            return score
        score = UNSEEN_WIN
    if control.noise:
        score += int(np.int64(mix(position ^ control.salt) >> np.uint64(32)) % (2 * control.noise + 1))
        score -= control.noise
    return score


@helper
def _shifted(score: int, plies: int) -> int:
    """The table counts a win's plies from its own position, and the search from the root."""
    return score + plies if score > DECIDED else score - plies if score < -DECIDED else score


@helper
def _slot(table: Array, position: Any) -> Any:
    return mix(position) & np.uint64(len(table) - 1)


@helper
def _habit(mover: int, move: int) -> int:
    """A move's place in the history table."""
    return ((2 * move + int(mover)) * 0x9E3779B1 >> 17) & (HISTORY - 1)


@helper
def _rank(frame: Any, board: Board, move: int, favourite: int, history: Array) -> int:
    if move == favourite:
        return FAVOURITE_RANK
    hope = promise(board, move)
    if hope > 0:
        return PROMISING_RANK + hope
    if move == frame.killer or move == frame.older_killer:
        return KILLER_RANK + int(move == frame.killer)
    return int(history[_habit(board.mover, move)])


@helper
def _bring_best(moves: Array, ranks: Array, first: int, count: int) -> None:
    # A rank and its place in one number, so that the loop has no branch. Of equals, the first is best.
    highest = np.int64(ranks[first]) * PLACES - first
    for index in range(first + 1, count):
        highest = max(highest, np.int64(ranks[index]) * PLACES - index)
    best = -highest % PLACES
    moves[first], moves[best] = moves[best], moves[first]
    ranks[first], ranks[best] = ranks[best], ranks[first]


@helper
def _credit(frame: Any, mover: int, moves: Array, history: Array) -> None:
    """Remember the move that cut the search short, and those tried in vain before it."""
    if frame.killer != frame.best_move:
        frame.older_killer, frame.killer = frame.killer, frame.best_move
    bonus = min(16 * frame.depth * frame.depth, MOST_HISTORY // 8)
    for index in range(frame.tried):
        habit = _habit(mover, int(np.int64(moves[index])))
        change = bonus if index == frame.tried - 1 else -bonus
        history[habit] += change - history[habit] * bonus // MOST_HISTORY
