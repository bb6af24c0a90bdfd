"""Tak's bots."""

from typing import cast

from fabletop.bots.alphabeta import Manner, Search
from fabletop.core import Move, Thought, View
from fabletop.games.tak import evaluation, kernels
from fabletop.games.tak.rules import Tak
from fabletop.kit.compiled import Position

OPENING_PLIES = 6

MANNERS = {
    "easy": Manner(depth=2, noise=350, careless=0.45, foresight=False),
    "medium": Manner(depth=2, noise=150),
    "strong": Manner(),
}
"""The network judges well even two plies deep, so the lower levels need more noise than is usual."""

SEARCH = Search(kernels, evaluation, usual_nodes=170_000, manners=MANNERS)
prepare = SEARCH.prepare


def choose(view: View[Position], thought: Thought) -> Move:
    opening = view.sight.board.ply < OPENING_PLIES
    return SEARCH.choose(cast(Tak, view.game).engine, view.sight, thought, opening)
