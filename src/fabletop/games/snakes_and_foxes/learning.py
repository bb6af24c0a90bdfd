"""Snakes and Foxes as numbers. An action is a move."""

from operator import itemgetter

from fabletop.games.snakes_and_foxes.chase import CHEATS, HONEST, WORDS
from fabletop.games.snakes_and_foxes.rules import SnakesAndFoxes
from fabletop.games.snakes_and_foxes.table import FACES
from fabletop.games.snakes_and_foxes.web import KINDS
from fabletop.kit.learning import Each, Encoding, OneOf, Row, Shown, derived, pile


def encoding(game: SnakesAndFoxes) -> Encoding:
    options, cheats = game.options, (HONEST, *CHEATS)
    standing = Shown(itemgetter(-1), OneOf(range(len(game.web.exits))))
    fields = {
        "discs": Row(options.discs),
        "trail": Each(standing, Row(2 * options.dice + 1)),
        "hunters": Row(len(KINDS)),
        "faces": pile(FACES, options.dice),
        "spoken": pile(WORDS, len(WORDS)),
        "cheat": OneOf(cheats),
    }
    runs = [f"{cheat} {name}".lstrip() for cheat in cheats for name in game.web.names]
    return derived(game, ["sign", "rhyme", "roll", *runs], fields)
