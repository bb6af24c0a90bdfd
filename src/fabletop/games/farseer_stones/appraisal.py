"""Who is winning, by the bots' search."""

from typing import cast

from fabletop.bots.appraisal import Appraisal
from fabletop.core import Thought, View
from fabletop.games.farseer_stones.rules import Facts, FarseerStones
from fabletop.games.farseer_stones.strategy import SEARCH

USUAL_NODES = 1_000_000


def appraise(view: View[Facts], thought: Thought) -> Appraisal:
    engine = cast(FarseerStones, view.game).engine
    nodes = thought.allowance(USUAL_NODES)
    found = SEARCH.think(engine, view.sight.position, thought.rng, nodes=nodes, deadline=thought.deadline)
    return Appraisal((1 + max(-1.0, min(1.0, found.score))) / 2, engine.spelled(found.code))
