"""Who is winning, by the bots' search."""

from functools import lru_cache
from random import Random
from typing import cast

from fabletop.bots.appraisal import Appraisal, searched
from fabletop.core import Thought, View
from fabletop.games.fidchell.rules import Fidchell
from fabletop.games.fidchell.strategy import SEARCH
from fabletop.kit.compiled import Position

LEAD = 900
OPENING_NODES = 50_000


def appraise(view: View[Position], thought: Thought) -> Appraisal:
    game = cast(Fidchell, view.game)
    first, score = _opening(game)
    return searched(SEARCH, game.engine, view.sight, thought, LEAD, score if view.seat == first else -score)


@lru_cache(maxsize=16)
def _opening(game: Fidchell) -> tuple[int, int]:
    """The first to move, and their score. The armies are unequal, so it is this that counts as level."""
    start = game.start(0)
    return start.to_act[0], SEARCH.think(game.engine, start.facts, Random(0), nodes=OPENING_NODES).score
