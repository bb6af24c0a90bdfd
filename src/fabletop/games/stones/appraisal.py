"""Who is winning, by the bots' playouts."""

from typing import cast

from fabletop.bots.appraisal import Appraisal
from fabletop.core import Thought, View
from fabletop.games.stones import kernels
from fabletop.games.stones.notation import PASS
from fabletop.games.stones.referee import MARKING, Facts
from fabletop.games.stones.rules import Stones
from fabletop.games.stones.strategy import SEARCH, _board, _simulations


def appraise(view: View[Facts], thought: Thought) -> Appraisal | None:
    game, facts = cast(Stones, view.game), view.sight
    if facts.ending.stage == MARKING or facts.passes:
        return None
    points = game.points
    names = {points.codes[at]: points.names[at] for at, free in enumerate(facts.allowed) if free}
    names[kernels.PASS] = PASS
    board, simulations = _board(game, facts), _simulations(facts, thought)
    best = SEARCH.think(board, list(names), thought.rng, simulations, thought.deadline)[0]
    return Appraisal(best.worth, names[best.code])
