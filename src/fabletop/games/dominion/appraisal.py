"""Who is winning, by the bots' search."""

from typing import cast

from fabletop.bots.appraisal import Appraisal, searched
from fabletop.core import Thought, View
from fabletop.games.dominion.rules import Dominion, Table
from fabletop.games.dominion.strategy import SEARCH

LEAD = 350


def appraise(view: View[Table], thought: Thought) -> Appraisal | None:
    battle = view.sight.battle
    return battle and searched(SEARCH, cast(Dominion, view.game).engine, battle, thought, LEAD)
