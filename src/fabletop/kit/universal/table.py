"""What there is to know in a game of bids and tricks, and who knows it."""

from collections.abc import Sequence
from random import Random
from typing import Literal, NamedTuple

from fabletop.kit.tricks import Card, Gap, Hand, Order, Suit, Trick, deal_unseen
from fabletop.kit.universal.deck import ORDERS


class Result(NamedTuple):
    """A hand on the score sheet: each seat's bid and tricks, and who bid blind."""

    bids: tuple[int, ...]
    won: tuple[int, ...]
    blind: tuple[int, ...] = ()


class Table(NamedTuple):
    """What everyone knows."""

    seat: int
    """Whose turn it is."""
    trick: Trick
    taken: tuple[Trick, ...]
    won: tuple[int, ...]
    stage: Literal["blind", "trump", "bid", "play", "scored"]
    dealer: int
    size: int
    """The cards dealt to each."""
    turned: Card
    trump: Suit | None
    bids: tuple[int | None, ...]
    points: tuple[int, ...]
    """One a side. Sides take turns round the table, so partners face each other."""
    results: tuple[Result, ...] = ()
    blind: tuple[int, ...] = ()
    """The seats that bid zero without looking."""
    face_down: tuple[int, ...] = ()
    """The seats that may yet do so, and so have not seen their cards."""

    @property
    def order(self) -> Order:
        return ORDERS[self.trump]

    @property
    def number(self) -> int:
        """Which hand this is, from 1."""
        return len(self.results) + (self.stage != "scored")

    @property
    def total_bid(self) -> int:
        return sum(filter(None, self.bids))

    def side(self, seat: int) -> int:
        return seat % len(self.points)

    def partner(self, seat: int) -> int | None:
        players, sides = len(self.bids), len(self.points)
        return (seat + sides) % players if sides < players else None

    def in_turn(self) -> list[int]:
        """Every seat, from the dealer's left."""
        return [(self.dealer + 1 + place) % len(self.bids) for place in range(len(self.bids))]

    def in_play(self, seat: int, trick: Trick, taken: tuple[Trick, ...], won: tuple[int, ...]) -> "Table":
        """The table further on in the play. It is made for every card, and `_replace` would be slower."""
        return Table(seat, trick, taken, won, *self[4:])

    def played(self, seat: int | None = None) -> list[Card]:
        """The cards played in this hand: all of them, or one seat's."""
        return [card for trick in (*self.taken, self.trick) for by, card in trick if seat in (None, by)]

    def held(self, seat: int) -> int:
        return self.size - len(self.taken) - any(by == seat for by, _ in self.trick)


class Deal(NamedTuple):
    """The whole truth. The cards that are nowhere else were not dealt."""

    table: Table
    hands: tuple[Hand, ...]


class Sight(NamedTuple):
    """What one seat knows. A hand that lies face down is not in it."""

    table: Table
    hand: Hand = ()


def imagined(sight: Sight, viewer: int | None, deck: Sequence[Card], rng: Random) -> Deal:
    """A deal that fits the cards played and the voids shown."""
    table, seats = sight.table, range(len(sight.table.bids))
    known = [sight.hand if seat == viewer else () for seat in seats]
    seen = {*sight.hand, *table.played(), table.turned}
    voids = table.order.voids((*table.taken, table.trick), len(seats))
    gaps = [Gap(table.held(seat) - len(known[seat]), voids[seat]) for seat in seats]
    dealt = deal_unseen([card for card in deck if card not in seen], gaps, table.order.suit, rng)
    return Deal(table, tuple(tuple(sorted((*known[seat], *dealt[seat]))) for seat in seats))
