"""The compiled heart of `bots.expectimax`, which binds a copy of this module to each game.

The recursion is laid out as a stack of frames, so it can be cached on disk, and can stop after any node and
go on later. A frame is a choice among moves or a draw of chance, and its score is for its board's mover.
"""

from typing import Any, NamedTuple

import numpy as np

from fabletop.kit.bits import mix
from fabletop.kit.compiled import DRAWN, ONGOING, layout
from fabletop.kit.kernels import Array, Board, helper, kernel

DEEPEST = 12
FRAMES = 2 * DEEPEST + 2
WIN = 1.0
HASTE = 0.001
"""What a win loses for each frame that it lies ahead, so that the quicker is the better."""
OPEN = 9.0
"""Not a score: the node has children still to search."""

CONTROL = layout(ply="i8", nodes="i8", breadth="i8", noise="f8", salt="u8", score="f8")
FRAME = layout(
    depth="i8", count="i8", tried="i8", alpha="f8", beta="f8", drawing="?",
    # The best score so far; or in a draw, the outcomes' scores times their chances, and the chance left.
    score="f8", left="f8",
)  # fmt: skip


class Space(NamedTuple):
    """All that one search works in."""

    control: Array
    frames: Array
    boards: Array
    moves: Array
    weights: Array
    """By frame: the moves' scores at first sight, or the outcomes' chances."""


RULES = ("legal", "play", "verdict", "odds", "befall")
legal: Any = None
play: Any = None
verdict: Any = None
odds: Any = None
befall: Any = None
evaluate: Any = None


@kernel
def advance(controls: Array, frames: Array, boards: Array, moves: Array, weights: Array, nodes: int) -> bool:
    """Judge about so many more positions. True once `control.score` is that of the first frame."""
    control = controls[0]
    ply, limit = control.ply, control.nodes + nodes
    while control.nodes < limit:
        score = _enter(control, frames[ply], boards, ply, moves[ply], weights[ply])
        while score != OPEN:
            if ply == 0:
                control.score = score
                return True
            ply -= 1
            same = boards[ply].mover == boards[ply + 1].mover
            score = _hear(frames[ply], score if same else -score, weights[ply])
        _descend(frames[ply], frames[ply + 1], boards, ply, moves[ply], weights[ply])
        ply += 1
    control.ply = ply
    return False


@kernel
def _judged(control: Any, board: Board, ply: int) -> float:
    control.nodes += 1
    ended = verdict(board)
    if ended != ONGOING:
        return 0.0 if ended == DRAWN else (WIN - HASTE * ply) * (1 if ended == board.mover else -1)
    score = evaluate(board) * (WIN - HASTE * FRAMES)
    if control.noise:
        control.salt = mix(control.salt)
        error = float(control.salt >> np.uint64(11)) / 2.0**52 - 1
        score += control.noise * error * (WIN - abs(score))
    return float(score)


@helper
def _enter(control: Any, frame: Any, boards: Array, ply: int, moves: Array, weights: Array) -> float:
    """The node's score if it needs no deeper search; else OPEN, with its children listed."""
    board = boards[ply]
    if frame.depth == 0 or verdict(board) != ONGOING:
        return _judged(control, board, ply)
    frame.tried, frame.count = 0, odds(board, weights)
    frame.drawing = frame.count > 0
    if frame.drawing:
        frame.score, frame.left = 0.0, 1.0
        return OPEN
    frame.count, frame.score = legal(board, moves), -WIN
    for index in range(frame.count):
        boards[ply + 1] = board
        child = boards[ply + 1]
        play(child, np.int64(moves[index]))
        weights[index] = _judged(control, child, ply + 1) * (1 if child.mover == board.mover else -1)
        if frame.depth == 1:
            frame.score = max(frame.score, weights[index])
            if frame.score >= frame.beta:
                break
    frame.count = min(frame.count, _bring_best(moves, weights, frame, control.breadth))
    return float(frame.score) if frame.depth == 1 else OPEN


@helper
def _bring_best(moves: Array, weights: Array, frame: Any, breadth: int) -> int:
    """Put the moves that are worth a deeper look first, in order, and say how many they are."""
    kept = min(frame.count, breadth if frame.depth > 1 else 0)
    for first in range(kept):
        best = first
        for index in range(first + 1, frame.count):
            if weights[index] > weights[best]:
                best = index
        moves[first], moves[best] = moves[best], moves[first]
        weights[first], weights[best] = weights[best], weights[first]
    return int(kept)


@helper
def _descend(frame: Any, child: Any, boards: Array, ply: int, moves: Array, weights: Array) -> None:
    boards[ply + 1] = boards[ply]
    board = boards[ply + 1]
    if frame.drawing:
        while weights[frame.tried] == 0:
            frame.tried += 1
        befall(board, frame.tried)
        # Ballard's Star1: the window within which this outcome matters, whatever the rest turn out to be.
        chance = weights[frame.tried]
        rest = WIN * (frame.left - chance)
        alpha, beta = (frame.alpha - frame.score - rest) / chance, (frame.beta - frame.score + rest) / chance
    else:
        play(board, np.int64(moves[frame.tried]))
        alpha, beta = max(frame.alpha, frame.score), frame.beta
    child.depth = frame.depth - int(not frame.drawing)
    child.alpha, child.beta = (alpha, beta) if board.mover == boards[ply].mover else (-beta, -alpha)


@helper
def _hear(frame: Any, score: float, weights: Array) -> float:
    """Take in a child's score. The node's own, or a bound on it, if that settles it; else OPEN."""
    chance = weights[frame.tried]
    frame.tried += 1
    if not frame.drawing:
        frame.score = max(frame.score, score)
        return float(frame.score) if frame.score >= frame.beta or frame.tried == frame.count else OPEN
    frame.score += chance * score
    frame.left -= chance
    if frame.left < 1e-9:
        return float(frame.score)
    if frame.score + WIN * frame.left <= frame.alpha:
        return float(frame.score + WIN * frame.left)
    return float(frame.score - WIN * frame.left) if frame.score - WIN * frame.left >= frame.beta else OPEN
