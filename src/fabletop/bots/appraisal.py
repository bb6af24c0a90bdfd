"""A search's opinion of a position, for the review of a finished game.

A two-player game with a search of its own gives, in appraisal.py:

    appraise(view, thought) -> Appraisal | None     None where the search has no opinion, as during a set-up
"""

from __future__ import annotations

from math import tanh
from typing import TYPE_CHECKING, NamedTuple

from fabletop.core import Move, Thought

if TYPE_CHECKING:
    from fabletop.bots.alphabeta import Search
    from fabletop.kit.compiled import Engine, Position


class Appraisal(NamedTuple):
    chance: float
    """The mover's, from 0 to 1. A draw counts half."""
    move: Move


def chance_of(score: float, lead: float) -> float:
    """`lead` is the score that wins about three games in four."""
    return (1 + tanh(0.55 * score / lead)) / 2


def searched(
    search: Search, engine: Engine, position: Position, thought: Thought, lead: float, even: float = 0
) -> Appraisal:
    """`even` is the mover's score in a level game."""
    found = search.think(
        engine, position, thought.rng, nodes=search.nodes(thought), deadline=thought.deadline
    )
    return Appraisal(chance_of(found.score - even, lead), engine.spelled(found.code))
