"""`strong` knows the odds for each disc as if it were alone, `medium` misjudges them, and `easy` rushes.

The odds take seconds to work out. A bot short of time adds to them at each move, and rushes meanwhile.
"""

from fabletop.core import Move, Thought, View
from fabletop.games.snakes_and_foxes.chase import CHEATS, Chase, hunted, paces, steps_left
from fabletop.games.snakes_and_foxes.odds import odds_of
from fabletop.games.snakes_and_foxes.rules import SnakesAndFoxes, parsed
from fabletop.games.snakes_and_foxes.table import Table

MISJUDGEMENT = 0.2
SECOND_STRING = 0.3
"""The weight of the less hopeful disc. It is small because both need the same four words."""


def choose(view: View[Table], thought: Thought) -> Move:
    game, table, rng = view.game, view.sight, thought.rng
    assert isinstance(game, SnakesAndFoxes)
    if len(view.moves) == 1:
        return view.moves[0]
    words = game.unspent(table)
    if thought.level == "easy" or not odds_of(game.web, game.options.dice).ready(words, thought.deadline):
        return max(view.moves, key=lambda move: (*_first_glance(game, table, move), rng.random()))
    error = MISJUDGEMENT if thought.level == "medium" else 0
    return max(view.moves, key=lambda move: _worth(game, table, move) * rng.lognormvariate(0, error))


def _after(game: SnakesAndFoxes, table: Table, move: Move) -> Chase | None:
    (cheat, end), chase = parsed(move), table.discs[table.mover].chase
    return hunted(game.web, chase, game.web.names.index(end), paces(table.roll, chase.homeward, cheat))


def _first_glance(game: SnakesAndFoxes, table: Table, move: Move) -> tuple[bool, bool, int]:
    """A child stays untouched, cheats only to do so, and otherwise goes as far as the dice allow."""
    after = _after(game, table, move)
    return after is not None, not parsed(move)[0], -steps_left(game.web, after) if after else 0


def _worth(game: SnakesAndFoxes, table: Table, move: Move) -> float:
    odds, (cheat, name) = odds_of(game.web, game.options.dice), parsed(move)
    words = game.unspent(table) - {CHEATS.get(cheat)}
    after, homeward = _after(game, table, move), table.discs[table.mover].homeward
    own = odds.hope(after, words) if after else odds.glory(game.web.names.index(name), homeward)
    spare = [disc.chase for at, disc in enumerate(table.discs) if at != table.mover and not disc.touched]
    other = max((odds.hope(chase, words) for chase in spare), default=0.0)
    return max(own, other) + SECOND_STRING * min(own, other) * (1 - max(own, other))
