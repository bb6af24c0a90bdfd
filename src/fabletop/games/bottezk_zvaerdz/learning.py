"""Bottezk Zvaerdz as numbers."""

from fabletop.games.bottezk_zvaerdz.rules import BottezkZvaerdz
from fabletop.kit.learning import Bag, Encoding, Row, derived


def encoding(game: BottezkZvaerdz) -> Encoding:
    return derived(game, ["roll"], {"scores rolls": Row(game.players), "winding": Bag(range(game.players))})
