"""Who is winning, by the bots' search."""

from typing import cast

from fabletop.bots.appraisal import Appraisal, searched
from fabletop.core import Thought, View
from fabletop.games.sharah.rules import Sharah
from fabletop.games.sharah.strategy import SEARCH
from fabletop.kit.compiled import Position

LEAD = 1200


def appraise(view: View[Position], thought: Thought) -> Appraisal:
    return searched(SEARCH, cast(Sharah, view.game).engine, view.sight, thought, LEAD)
