"""Who is winning, by the bots' search."""

from typing import cast

from fabletop.bots.appraisal import Appraisal, searched
from fabletop.core import Thought, View
from fabletop.games.ludus.rules import Ludus
from fabletop.games.ludus.strategy import SEARCH
from fabletop.kit.compiled import Position

LEAD = 900


def appraise(view: View[Position], thought: Thought) -> Appraisal:
    return searched(SEARCH, cast(Ludus, view.game).engine, view.sight, thought, LEAD)
