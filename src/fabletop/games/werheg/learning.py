"""Werheg as numbers. An action is a line and a strength, or a roll of the die."""

from fabletop.games.werheg.rules import Werheg
from fabletop.kit.learning import Bag, Encoding, OneOf, Row, derived

BALLS = 2


def encoding(game: Werheg) -> Encoding:
    options, seats = game.options, range(game.players)
    fields = {
        "sheets": Row(game.players, Row(options.rounds + options.extra_rounds, Row(BALLS))),
        "standing stood toppled": Bag(range(options.herzenz)),
        "waiting": Bag(seats),
        "seat": OneOf(seats),
        "discs rest": Row(options.herzenz + 1),
    }
    return derived(game, game.start(0).moves(), fields)
