"""Fidchell's bots."""

from typing import cast

from fabletop.bots.alphabeta import Search
from fabletop.core import Move, Thought, View
from fabletop.games.fidchell import evaluation, kernels
from fabletop.games.fidchell.rules import Fidchell
from fabletop.kit.compiled import Position

SEARCH = Search(kernels, evaluation, usual_nodes=250_000)
prepare = SEARCH.prepare


def choose(view: View[Position], thought: Thought) -> Move:
    game, board = cast(Fidchell, view.game), view.sight.board
    enthroned = board["king"] == game.options.thrones[0]
    return SEARCH.choose(game.engine, view.sight, thought, opening=enthroned)
