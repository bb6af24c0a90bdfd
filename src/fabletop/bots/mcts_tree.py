"""The compiled heart of `bots.mcts`, which binds a copy of this module to each game.

A node's children lie side by side in one pool. A node's wins are those of the seat that made its move.
"""

from typing import Any, NamedTuple

import numpy as np

from fabletop.kit.bits import mix
from fabletop.kit.compiled import layout
from fabletop.kit.kernels import Array, Board, helper, kernel

ROOT = 0
DEEPEST = 128
RIPE = 6
"""A leaf gets children at this many visits."""
EVEN_PRIOR = 10
"""Every move starts with so many imaginary games, half of them won."""
RAVE_TRUST = 2500
"""At about this many visits, a move's own results weigh as much as those of playing it at any time."""
NOBODY = -1

CONTROL = layout(used="i8", luck="u8")
NODE = layout(
    move="i4", visits="i4", first="i4", children="i4",
    games="f4", wins="f4", rave_games="f4", rave_wins="f4",
)  # fmt: skip
STRIDE = layout(node="i8", mover="i8")


class Space(NamedTuple):
    """All that one search works in."""

    control: Array
    boards: Array
    """The root's, and one to play on."""
    nodes: Array
    moves: Array
    line: Array
    """The way down from the root: each node, and who moved there."""
    players: Array
    """By move, the seat that played it first in this simulation."""


POLICY = ("candidates", "promise", "guess", "finished", "worth")
play: Any = None
candidates: Any = None
promise: Any = None
guess: Any = None
finished: Any = None
worth: Any = None


@kernel
def simulate(
    controls: Array, boards: Array, nodes: Array, moves: Array, line: Array, players: Array, times: int
) -> None:
    control = controls[0]
    for _ in range(times):
        boards[1] = boards[0]
        board, depth, at = boards[1], 0, ROOT
        while nodes[at].children and depth < DEEPEST:
            line[depth].node, line[depth].mover = at, board.mover
            depth += 1
            at = _most_urgent(nodes, at)
            play(board, np.int64(nodes[at].move))
            nodes[at].visits += 1
            if nodes[at].visits == RIPE and not finished(board) and control.used + len(moves) <= len(nodes):
                branch(control, nodes, at, board, moves, candidates(board, moves))
        line[depth].node = at
        _play_out(control, board, players)
        _learn(nodes, line, depth, players, worth(board))


@kernel
def branch(control: Any, nodes: Array, at: int, board: Board, moves: Array, count: int) -> None:
    """Give a node a child for each of the first `count` moves."""
    nodes[at].first, nodes[at].children = control.used, count
    for index in range(count):
        child, hope = nodes[control.used + index], promise(board, np.int64(moves[index]))
        child.move = moves[index]
        child.games, child.wins = EVEN_PRIOR + abs(hope), EVEN_PRIOR / 2 + max(hope, 0)
    control.used += count


@helper
def _most_urgent(nodes: Array, at: int) -> int:
    best, highest = 0, -1.0
    for index in range(nodes[at].first, nodes[at].first + nodes[at].children):
        child = nodes[index]
        # Results from playing the move later count as games too, but never as more than RAVE_TRUST.
        discount = RAVE_TRUST / (RAVE_TRUST + np.float64(child.rave_games))
        urgency = (child.wins + discount * child.rave_wins) / (child.games + discount * child.rave_games)
        if urgency > highest:
            best, highest = index, urgency
    return best


@helper
def _play_out(control: Any, board: Board, players: Array) -> None:
    for move in range(len(players)):
        players[move] = NOBODY
    while not finished(board):
        control.luck = mix(control.luck)
        move = guess(board, control.luck)
        if move < len(players) and players[move] == NOBODY:
            players[move] = board.mover
        play(board, move)


@helper
def _learn(nodes: Array, line: Array, depth: int, players: Array, first_seats: float) -> None:
    """Credit each move on the line, and each of its siblings that the same seat played later on."""
    for ply in range(depth - 1, -1, -1):
        parent, mover, taken = nodes[line[ply].node], line[ply].mover, nodes[line[ply + 1].node]
        result = 1 - first_seats if mover else first_seats
        taken.games += 1
        taken.wins += result
        if taken.move < len(players):
            players[taken.move] = mover
        for index in range(parent.first, parent.first + parent.children):
            child = nodes[index]
            if child.move < len(players):
                played = players[child.move] == mover
                child.rave_games += played
                child.rave_wins += played * result
