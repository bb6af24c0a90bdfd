"""Pairs as numbers."""

from fabletop.games.pairs.rules import DECK, RANKS, Pairs
from fabletop.kit.learning import Bag, Encoding, OneOf, Row, derived, pile


def encoding(game: Pairs) -> Encoding:
    fields = {
        "stacks": Row(game.players, pile(RANKS, len(RANKS))),
        "scored": Row(game.players, pile(RANKS, game.target)),
        "unseen": Bag(RANKS),
        "discards": pile(RANKS, len(DECK)),
        "seat source": OneOf(range(game.players)),
    }
    return derived(game, ["hit", "fold"], fields)
