"""Elements as numbers."""

from fabletop.games.elements.rules import Elements
from fabletop.kit.learning import Encoding
from fabletop.kit.universal.learning import bidding

TIE_BREAKS = 15
"""A tie plays on without limit. After so many more hands, the first ones leave the score sheet."""


def encoding(game: Elements) -> Encoding:
    return bidding(game, game.hands + TIE_BREAKS)
