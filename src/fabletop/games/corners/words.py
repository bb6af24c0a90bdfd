"""How moves are spelled, and what the table says about them."""

import re
from functools import cache

from fabletop.core import Move, counted, who
from fabletop.games.corners.deck import DECK, SAME_COLOUR, SUITS, left_bower, right_bower, spoken
from fabletop.games.corners.table import HAND, Contract, Result, Sight, Table, partner, side
from fabletop.kit.tricks import Card, Suit

_CARD = re.compile(r"(discard )?(10|[9tjqka])([cdsh])")
_SIGNS = str.maketrans("♣♦♠♥", "cdsh")


def respelled(text: str) -> Move:
    """A ten may be written 10, and a suit by its sign."""
    text = text.lower()
    if card := _CARD.fullmatch(text.translate(_SIGNS)):
        return (card[1] or "") + (card[2].replace("10", "t") + card[3]).upper()
    return text


def announced(contract: Contract, table: Table) -> str:
    maker, trump, alone = who(contract.maker), SUITS[contract.trump], " and went alone" * contract.alone
    if contract.trump != table.turned[1]:
        return f"{maker} called {trump}{alone}."
    verb = "picked" if contract.maker == table.dealer else "ordered"
    return f"{maker} {verb} up the {spoken(table.turned)}{alone}, making {trump} trumps."


def explained(result: Result) -> str:
    maker, points = result.contract.maker, counted(result.points, "point")
    makers = f"{who(maker)}, alone," if result.contract.alone else f"{who(maker)} and {who(partner(maker))}"
    if result.side != side(maker):
        took = f"only {counted(result.tricks, 'trick')}" if result.tricks else "no trick"
        return f"{makers} took {took}, so the defenders scored {points}."
    return (
        f"{makers} took {'all five' if result.tricks == HAND else result.tricks} tricks and scored {points}."
    )


def refusal(sight: Sight, move: Move) -> str | None:
    """Why a move that is not legal is not; None for one that is no move at all."""
    table, card = sight.table, move.removeprefix("discard ")
    bidding = move.split(" ")[0] in ("pass", "order", "call")
    if table.stage in ("order", "call"):
        return "Trumps must be made before any card is played." if card in DECK else _bad_bid(table, move)
    if bidding:
        return "Trumps are made already, so the bidding is over."
    if card not in DECK:
        return None
    if card not in sight.hand:
        return f"You do not hold the {spoken(card)}."
    if table.stage == "discard":
        if card == table.turned:
            return f"The {spoken(card)} was just picked up: discard another card in exchange."
        return f"The dealer discards before the first lead: say 'discard {card}'."
    return _must_follow(sight, card) if card == move else "Only a dealer who has just picked up may discard."


def _bad_bid(table: Table, move: Move) -> str | None:
    turned = SUITS[table.turned[1]]
    if table.stage == "order":
        first = f"In the first round only {turned} can be trumps: say 'order' or 'pass'."
        return first if move.startswith("call") else None
    if move == "pass":
        return "Everyone else has passed twice, so the dealer must call a suit."
    return (
        f"The table turned {turned} down: call another suit."
        if move.startswith(("order", f"call {turned}"))
        else None
    )


def _must_follow(sight: Sight, card: Card) -> str:
    order, trick = sight.table.order, sight.table.trick
    assert order.trump is not None
    led, left = SUITS[order.led(trick)], left_bower(order.trump)
    bower = f"{spoken(left)} is the left bower, and counts as one of the {SUITS[order.trump]}"
    misleading = card == left and card[1] == order.led(trick)
    if misleading or left == trick[0][1] or order.playable(sight.hand, trick) == (left,):
        return f"You must follow {led}: the {bower}."
    return f"You must follow {led}, since you can."


def standing(card: Card, trump: Suit | None) -> str:
    """What the card is good for, with these trumps or before any are made."""
    if trump is None and card[0] == "J":
        own, other = SUITS[card[1]], SUITS[SAME_COLOUR[card[1]]]
        return f"The {spoken(card)} is the best card if {own} are trumps, and second best if {other} are."
    if trump is None or (card[1] != trump and card != left_bower(trump)):
        return f"The {spoken(card)}. Outside trumps the order is Ace, King, Queen, Jack, 10, 9."
    if card == right_bower(trump):
        return "The right bower: the highest trump."
    if card == left_bower(trump):
        return f"The left bower: the second highest trump. It counts as one of the {SUITS[trump]}."
    return f"The {spoken(card)}, a trump: it beats any card of another suit, but not the two bowers."


@cache
def card_told(seat: int, verb: str, card: Card) -> str:
    """There are few such sentences, and one is told for every card played."""
    return f"{who(seat)} {verb} the {spoken(card)}."
