"""Who is winning, by the bots' search."""

from typing import cast

from fabletop.bots.appraisal import Appraisal, searched
from fabletop.core import Thought, View
from fabletop.games.tak.rules import Tak
from fabletop.games.tak.strategy import SEARCH
from fabletop.kit.compiled import Position

LEAD = 380


def appraise(view: View[Position], thought: Thought) -> Appraisal:
    return searched(SEARCH, cast(Tak, view.game).engine, view.sight, thought, LEAD)
