"""Corners on paper."""

from fabletop.games.corners.deck import DECK, ORDERS, SUITS, spoken
from fabletop.games.corners.faces import BACK, face, pip
from fabletop.games.corners.rules import Corners
from fabletop.kit.card_table import back
from fabletop.kit.printables import Chart, Counters, Deck, Kit, Picture, Piece
from fabletop.kit.stationery import card, score_sheet

HANDS = 19
"""The most that a game to 10 can last."""


def kit(game: Corners) -> Kit:
    cards = [Piece(spoken(it), card(face(it))) for it in DECK]
    tokens = [Piece(name, Picture([pip(suit, 0, 0, 70)])) for suit, name in SUITS.items()]
    order = [(it.face, ", ".join(_trumps(suit))) for it, suit in zip(tokens, SUITS, strict=True)]
    return Kit(
        [
            Deck("The deck", cards, card(back(BACK))),
            Counters("Trump markers", tokens, 26, "The maker keeps the suit in front of them."),
            Chart("The trumps", ("Suit", "From the highest down"), order),
            score_sheet("Hand", range(1, HANDS + 1), ("Maker", "Trumps", "Tricks", "We", "They")),
        ],
        needs=["A pencil"],
        notes=["The nines to the Aces of any ordinary deck will serve."],
    )


def _trumps(suit: str) -> list[str]:
    order = ORDERS[suit]
    trumps = sorted((it for it in DECK if order.suit[it] == suit), key=order.rank.__getitem__, reverse=True)
    return [spoken(it) if it[0] == "J" else spoken(it).split()[0] for it in trumps]
