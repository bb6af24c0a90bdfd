"""Corners as numbers. An action is a move."""

from fabletop.games.corners.deck import DECK, SUITS
from fabletop.games.corners.rules import BIDS, Corners
from fabletop.games.corners.table import HAND, SEATS
from fabletop.kit.learning import Bag, Encoding, OneOf, Row, derived


def encoding(game: Corners) -> Encoding:
    seat, card = OneOf(SEATS), OneOf(DECK)
    trick = Row(len(SEATS), (seat, card))
    fields = {
        "dealer seat maker": seat,
        "turned discard": card,
        "trump": OneOf(SUITS),
        "trick": trick,
        "taken": Row(HAND, trick),
        "table.points": Row(2),
        "results": Row(2 * game.options.target - 1),
        "hand": Bag(DECK),
    }
    return derived(game, [*DECK, *(f"discard {card}" for card in DECK), *BIDS, "pass"], fields)
