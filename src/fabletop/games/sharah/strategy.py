"""Sha'rah's bots."""

from typing import cast

from fabletop.bots.alphabeta import Search
from fabletop.core import Move, Thought, View
from fabletop.games.sharah import evaluation, kernels
from fabletop.games.sharah.board import NOBODY
from fabletop.games.sharah.rules import Sharah
from fabletop.kit.compiled import Position

SEARCH = Search(kernels, evaluation, usual_nodes=100_000)
prepare = SEARCH.prepare


def choose(view: View[Position], thought: Thought) -> Move:
    opening = view.sight.board.holder == NOBODY
    return SEARCH.choose(cast(Sharah, view.game).engine, view.sight, thought, opening)
