"""Tak's bots."""

from typing import cast

from fabletop.bots.alphabeta import Search
from fabletop.core import Move, Thought, View
from fabletop.games.tak import evaluation, kernels
from fabletop.games.tak.rules import Tak
from fabletop.kit.compiled import Position

OPENING_PLIES = 6

SEARCH = Search(kernels, evaluation, usual_nodes=250_000)
prepare = SEARCH.prepare


def choose(view: View[Position], thought: Thought) -> Move:
    opening = view.sight.board.ply < OPENING_PLIES
    return SEARCH.choose(cast(Tak, view.game).engine, view.sight, thought, opening)
