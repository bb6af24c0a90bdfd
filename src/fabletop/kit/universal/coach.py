"""Why a card or a bid is refused, and what is to be said for one."""

from typing import Any, cast

from fabletop.core import Move, View, counted, listed
from fabletop.kit.trick_talk import Standpoint, to_lose, to_win
from fabletop.kit.universal.deck import HIGHEST, SUITS
from fabletop.kit.universal.faces import standing
from fabletop.kit.universal.rules import TRUMP_CALLS, BiddingGame
from fabletop.kit.universal.table import Sight

HIGH = HIGHEST - 1
"""A plain card of this number or more often takes a trick."""


def why_not(view: View[Sight], choices: tuple[str, ...]) -> str | None:
    """Before the play a card is touched to be read, so it is also told for what it is."""
    table, touched = view.sight.table, choices[-1]
    if touched in view.moves:
        return None
    if touched in view.sight.hand and table.stage != "play":
        return f"The bidding comes first. {standing(touched, table.trump)}"
    if touched in view.sight.hand or touched in (f"bid {tricks}" for tricks in range(table.size + 1)):
        return view.game.refusal(view.sight, table.seat, touched)
    return None


def reason(view: View[Sight], move: Move, wants_tricks: bool) -> str | None:
    sight, table = view.sight, view.sight.table
    if table.stage == "play":
        return (to_win if wants_tricks else to_lose)(_standpoint(view), move)
    if table.stage == "trump":
        suit = TRUMP_CALLS[move]
        held = sum(table.order.suit[card] == suit for card in sight.hand)
        return f"You hold {counted(held, 'card')} of {SUITS[suit]}."
    return _holding(sight) if table.stage == "bid" else None


def _standpoint(view: View[Sight]) -> Standpoint:
    table, hand = view.sight
    gone = {*hand, *table.played(), table.turned}
    out = [card for card in cast(BiddingGame[Any], view.game).deck if card not in gone]
    last = len(table.trick) == view.game.players - 1
    return Standpoint(table.order, SUITS, hand, table.trick, out, last, table.partner(table.seat))


def _holding(sight: Sight) -> str:
    order = sight.table.order
    trumps = [order.rank[card] for card in sight.hand if order.suit[card] == order.trump]
    universals = sum(rank > HIGHEST for rank in trumps)
    high = sum(order.rank[card] >= HIGH for card in sight.hand if order.suit[card] != order.trump)
    among = f" (with {counted(universals, 'universal')})" * bool(universals)
    held = [
        counted(len(trumps), "trump") + among if trumps else "no trump",
        f"{counted(high, 'other card') if high else 'no other card'} above {HIGH - 1}",
    ]
    return f"You hold {listed(held)}."
