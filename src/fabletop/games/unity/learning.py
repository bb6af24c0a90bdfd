"""Unity as numbers."""

from fabletop.games.unity.rules import Unity
from fabletop.kit.learning import Encoding
from fabletop.kit.universal.learning import bidding


def encoding(game: Unity) -> Encoding:
    return bidding(game, game.options.hands)
