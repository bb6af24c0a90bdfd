"""Lafsk as numbers."""

from fabletop.games.lafsk.rules import Lafsk
from fabletop.kit.learning import Encoding, Row, derived


def encoding(game: Lafsk) -> Encoding:
    return derived(game, ["roll"], {"rolls": Row(game.sides)})
