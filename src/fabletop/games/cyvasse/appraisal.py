"""Who is winning, by the bots' search."""

from typing import cast

from fabletop.bots.appraisal import Appraisal, searched
from fabletop.core import Thought, View
from fabletop.games.cyvasse.rules import Cyvasse, Table
from fabletop.games.cyvasse.strategy import SEARCH

LEAD = 400


def appraise(view: View[Table], thought: Thought) -> Appraisal | None:
    battle = view.sight.battle
    return battle and searched(SEARCH, cast(Cyvasse, view.game).engine, battle, thought, LEAD)
