"""The bots of the stone game."""

from typing import cast

from fabletop.bots.expectimax import Search
from fabletop.core import Move, Thought, View
from fabletop.games.farseer_stones import evaluation, kernels
from fabletop.games.farseer_stones.rules import Facts, FarseerStones

SEARCH = Search(kernels, evaluation, usual_nodes=1_000_000)


def choose(view: View[Facts], thought: Thought) -> Move:
    return SEARCH.choose(cast(FarseerStones, view.game).engine, view.sight.position, thought)
