"""Why a card may not be played, and what is to be said for a bid or a card."""

from fabletop.core import Move, View, counted, listed
from fabletop.games.corners.deck import DECK, ORDERS, SUITS, left_bower, right_bower
from fabletop.games.corners.rules import BIDS, next_seat
from fabletop.games.corners.table import Sight, partner
from fabletop.games.corners.words import standing
from fabletop.kit.trick_talk import Standpoint, to_win
from fabletop.kit.tricks import Hand, Suit
from fabletop.kit.tuples import without


def why_not(view: View[Sight], choices: tuple[str, ...]) -> str | None:
    """In the bidding a card is touched to be read, so it is also told for what it is."""
    table, card = view.sight.table, choices[-1]
    move = f"discard {card}" if table.stage == "discard" else card
    if card not in view.sight.hand or move in view.moves:
        return None
    refusal = view.game.refusal(view.sight, table.seat, move)
    return refusal if table.contract else f"{refusal} {standing(card, None)}"


def reason(view: View[Sight], move: Move) -> str | None:
    sight, table = view.sight, view.sight.table
    if table.stage == "play":
        return to_win(_standpoint(sight), move)
    if table.stage == "discard":
        return _discarding(sight, move.removeprefix("discard "))
    if move == "pass":
        return _passing(sight)
    trump = BIDS[move].suit or table.turned[1]
    taking = table.stage == "order" and table.seat == table.dealer
    held = _holding((*sight.hand, table.turned) if taking else sight.hand, trump)
    prize = f"; all five tricks alone score {view.game.options.lone_march}" * BIDS[move].alone
    return f"With {SUITS[trump]} as trumps you would hold {held}{prize}."


def _standpoint(sight: Sight) -> Standpoint:
    table = sight.table
    gone = {*sight.hand, *table.played(), sight.discard, None if table.picked_up else table.turned}
    last = bool(table.trick) and next_seat(table.contract, table.seat) == table.trick[0][0]
    out = [card for card in DECK if card not in gone]
    return Standpoint(table.order, SUITS, sight.hand, table.trick, out, last, partner(table.seat))


def _trumps(hand: Hand, trump: Suit) -> int:
    return sum(ORDERS[trump].suit[card] == trump for card in hand)


def _holding(hand: Hand, trump: Suit) -> str:
    bowers = [name for name, it in (("right", right_bower), ("left", left_bower)) if it(trump) in hand]
    aces = sum(card[0] == "A" and card[1] != trump for card in hand)
    among = " (both bowers)" if len(bowers) == 2 else "".join(f" (with the {it} bower)" for it in bowers)
    return listed(
        [counted(_trumps(hand, trump), "trump") + among, *[counted(aces, "other Ace")] * bool(aces)]
    )


def _passing(sight: Sight) -> str:
    table, turned = sight.table, sight.table.turned[1]
    if table.stage == "order":
        held = _trumps(sight.hand, turned) + (table.seat == table.dealer)
        return f"The makers need three tricks, and you would hold {counted(held, 'trump')}."
    most = max(_trumps(sight.hand, suit) for suit in SUITS if suit != turned)
    return f"The makers need three tricks, and no suit gives you more than {counted(most, 'trump')}."


def _discarding(sight: Sight, card: str) -> str | None:
    order = sight.table.order
    suit = order.suit[card]
    if suit != order.trump and all(order.suit[it] != suit for it in without(sight.hand, card)):
        return f"It leaves you with no {SUITS[suit]}, so you can trump that suit."
    lowest = min(map(order.power, without(sight.hand, sight.table.turned)))
    return "You have no weaker card to give up." if order.power(card) == lowest else None
