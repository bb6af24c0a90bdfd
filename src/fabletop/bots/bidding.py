"""Bots for games of bids and tricks with the universal deck.

`easy` counts its big cards and plays without a plan. `medium` bids and plays by rules of thumb. `strong`
tries its likeliest bids, and its cards, on imagined deals that agree with what the others have bid.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from math import exp
from random import Random
from statistics import fmean

from fabletop.bots.deals import DealSearch
from fabletop.core import AnyGame, Move, Thought, View
from fabletop.kit.tricks import Card, Suit
from fabletop.kit.universal.deck import DECK, HIGHEST, ORDERS, SUITS
from fabletop.kit.universal.rules import TRUMP_CALLS
from fabletop.kit.universal.table import Deal, Sight, Table

USUAL_CARDS = 9000
"""The cards that the usual effort plays out."""
LIKELY_BIDS = 3
LOYALTY = 1.0
VICTORY = 150
"""In points."""
CAUTION = 0.4
"""The tricks to leave unbid where more than the bid will do."""
HIGH = 11

_POWER = {
    trump: {card: order.rank[card] + len(DECK) * (order.suit[card] == trump) for card in DECK}
    for trump, order in ORDERS.items()
}
"""A card's place among all the cards: every trump is above every other."""


@dataclass(frozen=True, slots=True)
class Bidder:
    exact: bool
    """A bid must be met exactly. Otherwise more will do, but zero is a promise."""
    desperate: Callable[[Table], bool] = lambda table: False
    """Whether a blind zero is worth its risk."""

    def choose(self, view: View[Sight], thought: Thought) -> Move:
        assert view.seat is not None
        table = view.sight.table
        if thought.level == "easy" and table.stage in ("bid", "play"):
            return self.beginner(view, thought.rng)
        if thought.level != "strong" or table.stage == "blind":
            return self.habit(view.sight, view.seat, view.moves)
        worth = partial(standing, view.game, view.seat, len(table.results))
        search = DealSearch(self.habit, worth, partial(credence, view.seat), LOYALTY)
        cards_left = (table.size - len(table.taken) + 1) * len(table.bids)
        return search.choose(replace(view, moves=self.candidates(view)), thought, USUAL_CARDS // cards_left)

    def candidates(self, view: View[Sight]) -> tuple[Move, ...]:
        """The moves that are worth the time: bids near the hand's value, and one card from each run."""
        table, hand = view.sight
        if table.stage == "bid":
            guess = expected(hand, table)
            near = nearest_bids(view.moves, guess)[:LIKELY_BIDS]
            return tuple(dict.fromkeys((*near, *(it for it in view.moves if it == "bid 0" and guess < 3))))
        if table.stage == "play":
            order = table.order
            held = {(order.suit[card], order.rank[card]) for card in hand}
            return tuple(card for card in view.moves if (order.suit[card], order.rank[card] - 1) not in held)
        return view.moves

    def beginner(self, view: View[Sight], rng: Random) -> Move:
        """Expects a trick of each trump and 13, then plays its biggest card while it is short, or any."""
        (table, hand), seat = view.sight, view.sight.table.seat
        power = _POWER[table.trump]
        if table.stage == "bid":
            big = sum(power[card] >= HIGHEST for card in hand) * min(1, 2.7 / len(table.bids))
            return nearest_bids(view.moves, max(big, not self.exact))[0]
        if rng.random() < 0.3:
            return rng.choice(view.moves)
        return (max if table.won[seat] < (table.bids[seat] or 0) else min)(view.moves, key=power.__getitem__)

    def habit(self, sight: Sight, seat: int, moves: Sequence[Move]) -> Move:
        table = sight.table
        if table.stage == "play":
            cards = sorted(moves, key=_POWER[table.trump].__getitem__)
            bid, won = table.bids[seat], table.won[seat]
            ducking = bid == won and (self.exact or not bid)
            return duck(table, cards) if ducking else self.press(table, seat, cards)
        if table.stage == "bid":
            return nearest_bids(moves, self.target(sight, seat))[0]
        if table.stage == "trump":
            return max(moves, key=lambda call: expected(sight.hand, table._replace(trump=TRUMP_CALLS[call])))
        return "blind" if self.desperate(table) else "look"

    def target(self, sight: Sight, seat: int) -> float:
        table, hand = sight
        tricks, partner = expected(hand, table), table.partner(seat)
        if self.exact:
            return tricks
        trumps = [table.order.rank[card] for card in hand if table.order.suit[card] == table.trump]
        harmless = tricks < 0.8 and len(trumps) < min(4, len(table.bids) - 1) and max(trumps, default=0) < 9
        return 0 if harmless and (partner is None or table.bids[partner] != 0) else max(1, tricks - CAUTION)

    def press(self, table: Table, seat: int, cards: list[Card]) -> Card:
        """Try for the trick, unless a partner has it, or an opponent who promised zero. `cards` rise."""
        order, trick, partner = table.order, table.trick, table.partner(seat)
        covering = partner is not None and table.bids[partner] == table.won[partner] == 0
        if not trick:
            return lead(table, cards, covering)
        holder, best = order.winning(trick)
        winners = [card for card in cards if order.beats(card, best)]
        last = len(trick) == len(table.bids) - 1
        if not winners:
            return cards[0]
        if holder == partner and not covering:
            if last or _POWER[table.trump][best] >= HIGH:
                return cards[0]
        elif not self.exact and holder != partner and table.bids[holder] == table.won[holder] == 0:
            return duck(table, cards)
        if self.exact and last and table.bids[seat] == table.won[seat] + 1:
            # The last trick that is needed is the place to be rid of a dangerous card.
            return winners[-1]
        if last or order.suit[winners[0]] != order.led(trick):
            return winners[0]
        return winners[-1] if covering or self.exact or is_master(table, winners[-1], cards) else winners[0]


def lead(table: Table, cards: list[Card], covering: bool) -> Card:
    """Cash a card that is the best of its suit. Failing that lead low, or high to shield a partner's zero."""
    suit = table.order.suit
    plain = [card for card in cards if suit[card] != table.trump]
    for card in {suit[card]: card for card in cards}.values():
        if is_master(table, card, cards) and (card in plain or 2 * len(plain) <= len(cards)):
            return card
    if not plain:
        return cards[-1]
    return plain[-1] if covering or table.size * len(table.bids) < len(DECK) / 2 else plain[0]


def duck(table: Table, cards: list[Card]) -> Card:
    """Be rid of the highest card that loses. If all win so far, hope to be overtaken. `cards` rise."""
    if not table.trick:
        return cards[0]
    order = table.order
    best = order.winning(table.trick)[1]
    losers = [card for card in cards if not order.beats(card, best)]
    return losers[-1] if losers else cards[-1] if len(table.trick) == len(table.bids) - 1 else cards[0]


def is_master(table: Table, card: Card, held: Sequence[Card]) -> bool:
    above = _above(card, table.trump)
    if len(above) > len(table.taken) + 2:
        return False
    return not above.difference(held, (table.turned,), (it for trick in table.taken for _, it in trick))


@cache
def _above(card: Card, trump: Suit | None) -> frozenset[Card]:
    order = ORDERS[trump]
    return frozenset(it for it in DECK if order.suit[it] == order.suit[card] and order.beats(it, card))


def expected(hand: Sequence[Card], table: Table) -> float:
    """About how many tricks a whole hand would take."""
    chances = _chances(table.trump or next(iter(SUITS)), len(table.bids), table.size)
    return sum(chances[card] for card in hand)


@cache
def _chances(trump: Suit, players: int, size: int) -> dict[Card, float]:
    """Each card's share of a trick, shifted so that all the hands together expect the tricks there are.

    In a short hand a small trump often wins, and a big plain card is seldom led to.
    """
    order, least_trump, best_plain = (
        ORDERS[trump],
        min(0.7, 2.8 / (players + size / 2)),
        min(0.8, 0.4 + size / 25),
    )
    shares = {
        card: least_trump + (1 - least_trump) * (order.rank[card] / (HIGHEST + 2)) ** (players / 2)
        if order.suit[card] == trump
        else best_plain * (order.rank[card] / HIGHEST) ** (1.5 * players)
        for card in DECK
    }
    shift = 1 / players - fmean(shares.values())
    return {card: share + shift for card, share in shares.items()}


def nearest_bids(bids: Sequence[Move], tricks: float) -> list[Move]:
    return sorted(bids, key=lambda bid: abs(int(bid.removeprefix("bid ")) - tricks))


def standing(game: AnyGame, seat: int, hands_before: int, deal: Deal) -> float | None:
    """Once this hand is scored, the seat's lead over the other sides' mean, and more for a game won."""
    table = deal.table
    if len(table.results) == hands_before:
        return None
    ours, outcome = table.points[table.side(seat)], game.judge(deal)
    theirs = (sum(table.points) - ours) / (len(table.points) - 1)
    return ours - theirs + (VICTORY * outcome.payoffs[seat] if outcome else 0)


def credence(viewer: int, deal: Deal) -> float:
    """A hand is less likely the further its value is from what its holder bid."""
    table = deal.table
    misses = [
        expected((*deal.hands[seat], *table.played(seat)), table) - bid
        for seat, bid in enumerate(table.bids)
        if bid is not None and seat != viewer and seat not in table.blind
    ]
    return exp(-fmean(miss**2 for miss in misses)) if misses else 1
