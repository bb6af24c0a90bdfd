"""The bots: a sensible home in one move, then alpha-beta search."""

from fabletop.bots.alphabeta import Search
from fabletop.core import Move, Thought, View
from fabletop.games.cyvasse import evaluation, homes, kernels
from fabletop.games.cyvasse.rules import Cyvasse, Table

SEARCH = Search(kernels, evaluation)
prepare = SEARCH.prepare

HOME_TRIALS = {"easy": homes.TRIALS // 4, "medium": homes.TRIALS // 2, "strong": homes.TRIALS}


def choose(view: View[Table], thought: Thought) -> Move:
    game = view.game
    assert isinstance(game, Cyvasse)
    if view.sight.battle is None:
        return f"home {homes.sensible(game.options, thought.rng, HOME_TRIALS[thought.level])}"
    return SEARCH.choose(game.engine, view.sight.battle, thought)
