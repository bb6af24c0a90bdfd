"""Kenemarv as numbers."""

from fabletop.games.kenemarv.rules import PAIR, Kenemarv
from fabletop.kit.learning import Bag, Encoding, Row, derived


def encoding(game: Kenemarv) -> Encoding:
    return derived(game, ["roll"], {"waiting": Bag(PAIR), "faces throws": Row(len(PAIR))})
