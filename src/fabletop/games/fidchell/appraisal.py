"""Who is winning, by the bots' search."""

from typing import cast

from fabletop.bots.appraisal import Appraisal, searched
from fabletop.core import Thought, View
from fabletop.games.fidchell.rules import Fidchell
from fabletop.games.fidchell.strategy import SEARCH
from fabletop.kit.compiled import Position

LEAD = 300


def appraise(view: View[Position], thought: Thought) -> Appraisal:
    return searched(SEARCH, cast(Fidchell, view.game).engine, view.sight, thought, LEAD)
