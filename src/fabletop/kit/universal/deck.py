"""The 54 cards, their names, and how they rank under each trump. A card is its suit and its number: F13."""

from fabletop.kit.tricks import Card, Order, Suit

SUITS = {"A": "Air", "W": "Water", "F": "Fire", "E": "Earth"}
HIGHEST = 13
UNIVERSALS = ("AW", "FE")
"""Each is spelled by its two suits."""
DECK = (*(f"{suit}{number}" for suit in SUITS for number in range(1, HIGHEST + 1)), *UNIVERSALS)


def ranked(trump: Suit | None) -> Order:
    """The universals head the trumps, and the one that shows the trump's colour is the higher."""
    suit = {card: card[0] for card in DECK}
    rank = {card: int(card[1:]) for card in DECK if card not in UNIVERSALS}
    for card in UNIVERSALS:
        suit[card] = trump or "universal"
        rank[card] = HIGHEST + (2 if trump and trump in card else 1)
    return Order(suit, rank, trump)


ORDERS = {trump: ranked(trump) for trump in (*SUITS, None)}


def spoken(card: Card) -> str:
    if card in UNIVERSALS:
        return f"{SUITS[card[0]]}–{SUITS[card[1]]} universal"
    return f"{card[1:]} of {SUITS[card[0]]}"
