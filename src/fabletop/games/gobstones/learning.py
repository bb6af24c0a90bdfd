"""Gobstones as numbers. An action is a line and a strength."""

from fabletop.games.gobstones.rules import Gobstones
from fabletop.kit.learning import Bag, Encoding, OneOf, Row, derived

SEATS = (0, 1)


def encoding(game: Gobstones) -> Encoding:
    most = len(game.start(0).facts.stones) + (0 if game.knocking else 2 * game.options.shots)
    fields = {
        "stones struck lost": Row(most),
        "taken": Row(len(SEATS), Row(most)),
        "discs rest": Row(most + 1),
        "seat owner": OneOf(SEATS),
        "shots squirts": Row(len(SEATS)),
        "squirted": Bag(SEATS),
    }
    return derived(game, game.grid.moves, fields)
