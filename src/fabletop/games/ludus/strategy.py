"""The bots of Ludus."""

from typing import cast

from fabletop.bots.alphabeta import MANNERS, Manner, Search
from fabletop.core import Move, Thought, View
from fabletop.games.ludus import evaluation, kernels
from fabletop.games.ludus.board import FIRST_SKY, SIDE, WHITE, ZENITH
from fabletop.games.ludus.rules import Ludus
from fabletop.kit.compiled import Engine, Position, compile_for

SEARCH = Search(kernels, evaluation, 80_000, {**MANNERS, "medium": Manner(depth=3, noise=25)})

PATIENCE = 12
"""Plies without a capture."""
PACE = 3
MOST_IMPATIENCE = 150


def prepare() -> None:
    SEARCH.prepare()
    compile_for(evaluation.pressure, Engine(kernels, str).blank(), WHITE)


def choose(view: View[Position], thought: Thought) -> Move:
    board, engine = view.sight.board, cast(Ludus, view.game).engine
    opening = not board.cells[FIRST_SKY:].any() and not board.points.any()
    return SEARCH.choose(engine, _goaded(engine, view.sight), thought, opening)


def _goaded(engine: Engine, position: Position) -> Position:
    """Furycraft punishes whoever closes first, so a lull makes a bot bolder, unless it is scoring."""
    board, lull = engine.thawed(position), len(position.seen) - PATIENCE
    side = int(board["mover"])
    if lull <= 0 or (board["goal"] and SIDE[board["cells"][ZENITH]] == side):
        return position
    board["impatience"][side] = min(MOST_IMPATIENCE, PACE * lull)
    board["baseline"] = evaluation.pressure(board, side)
    return position._replace(data=board.tobytes())
