"""A game of bids and tricks as numbers. An action is a move."""

from typing import Any

from fabletop.kit.learning import Bag, Encoding, OneOf, Row, derived, pile
from fabletop.kit.universal.deck import DECK, SUITS
from fabletop.kit.universal.rules import TRUMP_CALLS, BiddingGame


def bidding(game: BiddingGame[Any], hands: int) -> Encoding:
    """The score sheet has room for so many of the latest hands."""
    seats, tricks = range(game.players), game.hand_size(0)
    seat, card = OneOf(seats), OneOf(DECK)
    trick = Row(game.players, (seat, card))
    fields = {
        "seat dealer": seat,
        "trick": trick,
        "taken": Row(tricks, trick),
        "won bids": Row(game.players),
        "turned": card,
        "trump": OneOf(SUITS),
        "points": Row(len(game.teams)),
        "results": Row(hands, latest=True),
        "blind face_down": pile(seats, game.players),
        "hand": Bag(DECK),
    }
    bids = [f"bid {count}" for count in range(tricks + 1)]
    return derived(game, [*DECK, *TRUMP_CALLS, "look", "blind", *bids], fields)
