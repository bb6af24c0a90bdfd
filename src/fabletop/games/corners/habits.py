"""Rules of thumb: how a sound player bids and plays at a glance, from their own cards alone."""

from collections.abc import Sequence
from functools import lru_cache

from fabletop.core import Move
from fabletop.games.corners.deck import DECK, ORDERS
from fabletop.games.corners.rules import BIDS, next_seat
from fabletop.games.corners.table import Sight, Table, partner, side
from fabletop.kit.tricks import Card, Hand, Order, Suit
from fabletop.kit.tuples import without

# Roughly the tricks that a card brings in.
TRUMP_WORTH = {"9": 0.42, "T": 0.44, "Q": 0.48, "K": 0.53, "A": 0.62, "J": 0.78}
RIGHT_BOWER_EXTRA = 0.22
PLAIN_WORTH = {"A": 0.45, "K": 0.13, "Q": 0.04}
VOID_WORTH = 0.14
ENOUGH_TO_BID = (2.1, 1.85, 2.05, 1.75, 1.7, 1.75, 1.6, 0.0)
"""The prospects at which a bid does as well as a pass, by the passes before it. The last may not pass."""
ENOUGH_ALONE = 2.75
BID_POINTS, LONE_POINTS = 1.05, 1.6
"""What each trick more than enough brings in: to a bid, and to going alone besides."""


def habit(sight: Sight, seat: int, moves: Sequence[Move]) -> Move:
    table = sight.table
    if table.stage == "play":
        return follow(table, seat, moves) if table.trick else lead(sight, seat)
    if table.stage == "discard":
        return f"discard {spare(sight.hand, table.turned)}"
    return bid(sight, seat, moves)


@lru_cache(maxsize=1 << 14)
def strength(hand: Hand, trump: Suit) -> float:
    """About how many tricks the hand would take."""
    suit = ORDERS[trump].suit
    trumps = [card for card in hand if suit[card] == trump]
    voids = 4 - len({trump, *(suit[card] for card in hand)})
    return (
        sum(TRUMP_WORTH[card[0]] if card in trumps else PLAIN_WORTH.get(card[0], 0) for card in hand)
        + RIGHT_BOWER_EXTRA * ("J" + trump in hand)
        + VOID_WORTH * min(voids, max(0, len(trumps) - 1))
    )


@lru_cache(maxsize=1 << 12)
def spare(six: Hand, turned: Card) -> Card:
    """The dealer's best discard."""
    order = ORDERS[turned[1]]
    return max(
        without(six, turned), key=lambda it: (strength(without(six, it), turned[1]), -power(order, it))
    )


def prospects(hand: Hand, seat: int, table: Table, trump: Suit) -> float:
    """The hand's strength in the bidding, where the turned card helps the dealer's side."""
    if trump != table.turned[1]:
        return strength(hand, trump)
    if seat == table.dealer:
        six = (*hand, table.turned)
        return strength(without(six, spare(six, table.turned)), trump)
    help_to_dealer = TRUMP_WORTH[table.turned[0]] / 2
    return strength(hand, trump) + (help_to_dealer if seat == partner(table.dealer) else -help_to_dealer)


def bid(sight: Sight, seat: int, moves: Sequence[Move], caution: float = 0) -> Move:
    return max(moves, key=lambda move: gain(sight, seat, move, caution))


def gain(sight: Sight, seat: int, move: Move, caution: float = 0) -> float:
    """Roughly the points by which a bid beats passing, for one who counts on `caution` fewer tricks."""
    if move not in BIDS:
        return 0
    table, (suit, alone) = sight.table, BIDS[move]
    tricks = prospects(sight.hand, seat, table, suit or table.turned[1]) - caution
    return BID_POINTS * (tricks - ENOUGH_TO_BID[table.passes]) + alone * LONE_POINTS * (tricks - ENOUGH_ALONE)


def lead(sight: Sight, seat: int) -> Card:
    """Makers draw trumps. Otherwise cash a card that nothing in its suit can beat, or lead low."""
    table, order = sight.table, sight.table.order
    assert table.contract is not None
    cards = sorted(sight.hand, key=_POWERS[order.trump])
    plain = [card for card in cards if order.suit[card] != order.trump]
    gone, trumps = {*table.played(), *cards}, len(cards) - len(plain)
    if trumps and side(seat) == side(table.contract.maker):
        opening = not table.taken and (trumps > 2 or seat != table.contract.maker)
        if opening or (_ABOVE[order.trump][cards[-1]] <= gone and (trumps > 1 or len(cards) == 2)):
            return cards[-1]
    masters = [card for card in plain if _ABOVE[order.trump][card] <= gone]
    return masters[-1] if masters else plain[0] if plain else cards[-1]


def follow(table: Table, seat: int, cards: Sequence[Card]) -> Card:
    """Leave a partner's good card alone, win as cheaply as is safe, and otherwise throw the lowest."""
    order, trick = table.order, table.trick
    cards = sorted(cards, key=_POWERS[order.trump])
    holder, best = order.winning(trick)
    last = next_seat(table.contract, seat) == trick[0][0]
    winners = [card for card in cards if order.beats(card, best)]
    if not winners or (holder == partner(seat) and (last or power(order, best) >= _KING)):
        return cards[0]
    return winners[0] if last or order.suit[winners[0]] == order.trump else winners[-1]


def power(order: Order, card: Card) -> int:
    """A card's place among all the cards: every trump is above every other."""
    return order.rank[card] + len(DECK) * (order.suit[card] == order.trump)


_POWERS = {trump: {card: power(order, card) for card in DECK}.__getitem__ for trump, order in ORDERS.items()}
_KING = ORDERS[None].rank["KC"]
_ABOVE = {
    trump: {
        card: {it for it in DECK if order.suit[it] == order.suit[card] and order.beats(it, card)}
        for card in DECK
    }
    for trump, order in ORDERS.items()
}
