"""The bots of Ludus."""

from typing import cast

from fabletop.bots.alphabeta import MANNERS, Manner, Search
from fabletop.core import Move, Thought, View
from fabletop.games.ludus import evaluation, kernels
from fabletop.games.ludus.board import FIRST_SKY
from fabletop.games.ludus.rules import Ludus
from fabletop.kit.compiled import Position

SEARCH = Search(kernels, evaluation, 80_000, {**MANNERS, "medium": Manner(depth=3, noise=25)})
prepare = SEARCH.prepare


def choose(view: View[Position], thought: Thought) -> Move:
    board = view.sight.board
    opening = not board.cells[FIRST_SKY:].any() and not board.points.any()
    return SEARCH.choose(cast(Ludus, view.game).engine, view.sight, thought, opening)
