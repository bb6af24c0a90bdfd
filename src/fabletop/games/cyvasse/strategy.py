"""The bots: a sensible home in one move, then alpha-beta search."""

from fabletop.bots.alphabeta import Search
from fabletop.bots.slices import slices
from fabletop.core import Move, Thought, View
from fabletop.games.cyvasse import evaluation, homes, kernels
from fabletop.games.cyvasse.board import NOWHERE
from fabletop.games.cyvasse.home import Home
from fabletop.games.cyvasse.rules import Cyvasse, Table
from fabletop.kit.compiled import Engine, Position

SEARCH = Search(kernels, evaluation)
prepare = SEARCH.prepare

PATIENCE = 8
"""Plies without a capture."""
PACE = 2
MOST_IMPATIENCE = 80
FIRST_TRIALS = 25
HOME_TRIALS = {"easy": homes.TRIALS // 4, "medium": homes.TRIALS // 2, "strong": homes.TRIALS}


def choose(view: View[Table], thought: Thought) -> Move:
    game = view.game
    assert isinstance(game, Cyvasse)
    if view.sight.battle is None:
        return f"home {_home(game, thought)}"
    return SEARCH.choose(game.engine, _goaded(game.engine, view.sight.battle), thought)


def _home(game: Cyvasse, thought: Thought) -> Home:
    home = homes.sensible(game.options, thought.rng, trials=0)
    for trials in slices(FIRST_TRIALS, HOME_TRIALS[thought.level], thought.deadline):
        home = homes.improved(home, game.options, thought.rng, trials)
    return home


def _goaded(engine: Engine, battle: Position) -> Position:
    """Two careful armies would stand just out of each other's range for ever, so a lull makes a bot bolder.

    One that is behind stays careful: a draw suits it.
    """
    board, lull = engine.thawed(battle), len(battle.seen) - PATIENCE
    side, armies = int(board["mover"]), (board["at"] != NOWHERE) @ evaluation.WORTH
    if lull > 0 and armies[side] >= armies[1 - side]:
        board["impatience"][side] = min(MOST_IMPATIENCE, PACE * lull)
    return battle._replace(data=board.tobytes())
