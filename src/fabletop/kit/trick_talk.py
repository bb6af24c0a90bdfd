"""What can truly be said for playing a card to a trick, from the player's own knowledge."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from fabletop.core import counted
from fabletop.kit.tricks import Card, Hand, Order, Suit, Trick


class Standpoint(NamedTuple):
    """A player about to play a card."""

    order: Order
    suit_names: Mapping[Suit, str]
    hand: Hand
    trick: Trick
    out: Collection[Card]
    """The cards that may be in other hands."""
    last: bool
    """Whether this card completes the trick."""
    partner: int | None = None

    def threats(self, card: Card) -> list[Card]:
        """The cards that someone yet to play might beat this one with."""
        return [] if self.last else [it for it in self.out if self.order.beats(it, card)]

    def would_lead(self, card: Card) -> bool:
        return not self.trick or self.order.beats(card, self.order.winning(self.trick)[1])

    def is_trump(self, card: Card) -> bool:
        return self.order.suit[card] == self.order.trump


def to_win(standpoint: Standpoint, card: Card) -> str | None:
    """For a player who wants tricks."""
    if not standpoint.trick:
        return _leading(standpoint, card)
    holder, best = standpoint.order.winning(standpoint.trick)
    if standpoint.would_lead(card):
        verb = "trumps" if standpoint.is_trump(card) and not standpoint.is_trump(best) else "beats"
        if threats := standpoint.threats(card):
            return f"It {verb} the best card so far, and {_could_beat(threats)}."
        return (
            "It takes the trick." if standpoint.last else "It takes the trick: nothing still out can beat it."
        )
    if holder == standpoint.partner:
        return "Your partner is winning the trick, so there is no need to beat them."
    if any(map(standpoint.would_lead, standpoint.order.playable(standpoint.hand, standpoint.trick))):
        return "It lets this trick go, and keeps a stronger card for later."
    lowest = card == min(
        standpoint.order.playable(standpoint.hand, standpoint.trick), key=standpoint.order.power
    )
    return f"You cannot win this trick{', so give up your lowest card' * lowest}."


def to_lose(standpoint: Standpoint, card: Card) -> str | None:
    """For a player who wants no more tricks."""
    if not standpoint.would_lead(card):
        return "It cannot take the trick, and you want no more."
    if standpoint.trick and standpoint.last:
        forced = all(map(standpoint.would_lead, standpoint.order.playable(standpoint.hand, standpoint.trick)))
        return "Whatever you play takes this trick." if forced else None
    threats = standpoint.threats(card)
    return f"You want no more tricks, and {_could_beat(threats)}." if threats else None


def _leading(standpoint: Standpoint, card: Card) -> str | None:
    order, threats = standpoint.order, standpoint.threats(card)
    suit = order.suit[card]
    if not threats:
        return "Nothing still out can beat it."
    if standpoint.is_trump(card):
        return "A trump lead draws a trump from everyone who has one."
    if all(map(standpoint.is_trump, threats)):
        return f"It is the best card left in {standpoint.suit_names[suit]}, so only a trump can beat it."
    fellows = [it for it in standpoint.hand if order.suit[it] == suit]
    if fellows == [card] and any(map(standpoint.is_trump, standpoint.hand)):
        return (
            f"It is your last card in {standpoint.suit_names[suit]}, so you can trump that suit afterwards."
        )
    if len(standpoint.hand) > 1 and card == min(fellows, key=order.power):
        return f"It is your lowest card in {standpoint.suit_names[suit]}, and keeps the rest for later."
    return None


def _could_beat(threats: Collection[Card]) -> str:
    return f"{counted(len(threats), 'unseen card')} could beat it"
