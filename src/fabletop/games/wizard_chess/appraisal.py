"""Who is winning, by our own search. It takes the chessmen to be obedient."""

import chess

from fabletop.bots.appraisal import Appraisal, chance_of
from fabletop.core import Thought, View
from fabletop.games.wizard_chess.search import Search
from fabletop.games.wizard_chess.strategy import MANNERS, USUAL_NODES
from fabletop.games.wizard_chess.table import Table

LEAD = 300


def appraise(view: View[Table], thought: Thought) -> Appraisal:
    moves = [chess.Move.from_uci(order) for order in view.moves]
    search = Search(view.sight.board, thought.allowance(USUAL_NODES), thought.deadline)
    best = search.choose(moves, (), [0] * len(moves), MANNERS["strong"].deepest)
    return Appraisal(chance_of(search.score, LEAD), best.uci())
