"""Information-set Monte Carlo tree search through `State`, for a game that brings no strategy of its own.

Each round imagines a present that fits the view, walks one shared tree by the moves that are legal there,
and plays on at random. After Cowling, Powley and Whitehouse (2012), with a single observer.
"""

from dataclasses import dataclass, field
from math import log, sqrt
from random import Random
from typing import Any

from fabletop.core import Deadline, Move, State, Thought, View

EXPLORATION = 1.0
LONGEST_PLAYOUT = 400
USUAL_ROUNDS = 300
MOST_ROUNDS = {"easy": 20, "medium": 150}
MOST_NODES = 40_000
"""The tree then stops growing. A larger one would take more than 50 ms to collect, or to free."""


@dataclass(slots=True)
class _Node:
    visits: int = 0
    offers: int = 1
    payoff: float = 0.0
    children: dict[tuple[int, Move], "_Node"] = field(default_factory=dict)

    def promise(self) -> float:
        return self.payoff / self.visits + EXPLORATION * sqrt(log(self.offers) / self.visits)


def choose(view: View[Any], thought: Thought) -> Move:
    if len(view.moves) == 1 or view.seat is None:
        return view.moves[0]
    root = _Node()
    for done in thought.rounds(USUAL_ROUNDS, MOST_ROUNDS.get(thought.level)):
        state = view.game.imagine(view, thought.rng.getrandbits(64))
        _explore(root, state, view.seat, thought, grow=done < MOST_NODES)
    (_, move), _ = max(root.children.items(), key=lambda child: (child[1].visits, child[1].payoff))
    return move


def _explore(node: _Node, state: State, seat: int, thought: Thought, grow: bool) -> None:
    """One round, which adds at most one node."""
    rng = thought.rng
    walked: list[tuple[int, _Node]] = []
    while True:
        options = [(seat, move) for move in state.moves(seat)]
        untried = [option for option in options if option not in node.children]
        for option in options:
            if option in node.children:
                node.children[option].offers += 1
        children = node.children
        _, move = chosen = (
            rng.choice(untried) if untried else max(options, key=lambda it: children[it].promise())
        )
        if untried and not grow:
            break
        node = children.setdefault(chosen, _Node())
        walked.append((seat, node))
        state = state.play(move, seat)
        if untried or not state.to_act:
            break
        seat = state.to_act[0]
    outcome = _play_out(state, rng, thought.deadline).outcome
    for mover, visited in walked:
        visited.visits += 1
        visited.payoff += outcome.payoffs[mover] if outcome else 0.0


def _play_out(state: State, rng: Random, deadline: Deadline) -> State:
    for _ in range(LONGEST_PLAYOUT):
        if not state.to_act or deadline.passed:
            break
        seat = state.to_act[0]
        state = state.play(rng.choice(state.moves(seat)), seat)
    return state
