"""The 24 cards, their names, and how they rank under each trump."""

from fabletop.kit.tricks import Card, Order, Suit

RANKS = {"9": "Nine", "T": "Ten", "J": "Jack", "Q": "Queen", "K": "King", "A": "Ace"}
SUITS = {"C": "clubs", "D": "diamonds", "S": "spades", "H": "hearts"}
SAME_COLOUR = {"C": "S", "S": "C", "D": "H", "H": "D"}
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)


def right_bower(trump: Suit) -> Card:
    return "J" + trump


def left_bower(trump: Suit) -> Card:
    return "J" + SAME_COLOUR[trump]


def ranked(trump: Suit | None) -> Order:
    """Aces are high, except in trumps, which the two Jacks of that colour head."""
    suit = {card: card[1] for card in DECK}
    rank = {card: list(RANKS).index(card[0]) for card in DECK}
    if trump:
        suit[left_bower(trump)] = trump
        rank[left_bower(trump)], rank[right_bower(trump)] = len(RANKS), len(RANKS) + 1
    return Order(suit, rank, trump)


ORDERS = {trump: ranked(trump) for trump in (*SUITS, None)}


def spoken(card: Card) -> str:
    return f"{RANKS[card[0]]} of {SUITS[card[1]]}"
