"""What there is to know in a game of Corners, and who knows it."""

from random import Random
from typing import Literal, NamedTuple, TypeAlias

from fabletop.games.corners.deck import DECK, ORDERS
from fabletop.kit.tricks import Card, Gap, Hand, Order, Suit, Trick, deal_unseen
from fabletop.kit.tuples import made

SEATS = range(4)
HAND = 5

Stage: TypeAlias = Literal["order", "call", "discard", "play", "scored"]


class Contract(NamedTuple):
    maker: int
    trump: Suit
    alone: bool

    @property
    def absent(self) -> int | None:
        """A lone maker's partner sits the hand out."""
        return partner(self.maker) if self.alone else None


class Result(NamedTuple):
    """A line of the score sheet: the makers' tricks, and the side that scored."""

    contract: Contract
    tricks: int
    side: int
    points: int


class Table(NamedTuple):
    """What everyone knows."""

    dealer: int
    turned: Card
    seat: int
    """Whose turn it is."""
    stage: Stage = "order"
    passes: int = 0
    contract: Contract | None = None
    trick: Trick = ()
    taken: tuple[Trick, ...] = ()
    points: tuple[int, ...] = (0, 0)
    """One a side."""
    results: tuple[Result, ...] = ()

    @property
    def order(self) -> Order:
        contract = self.contract
        return ORDERS[contract.trump if contract else None]

    @property
    def picked_up(self) -> bool:
        """Whether the turned card went into the dealer's hand."""
        contract = self.contract
        return contract is not None and contract.trump == self.turned[1] and contract.absent != self.dealer

    def in_bidding(self, seat: int, stage: Stage, passes: int, contract: Contract | None) -> "Table":
        """The table further on in the bidding. One is made for every move, and `_replace` would be slower."""
        dealer, turned, _, _, _, _, trick, taken, points, results = self
        return made(Table, (dealer, turned, seat, stage, passes, contract, trick, taken, points, results))

    def in_play(self, seat: int, trick: Trick, taken: tuple[Trick, ...]) -> "Table":
        """The table further on in the play."""
        dealer, turned, _, stage, passes, contract, _, _, points, results = self
        return made(Table, (dealer, turned, seat, stage, passes, contract, trick, taken, points, results))

    def played(self, seat: int | None = None) -> list[Card]:
        """The cards played in this hand: all of them, or one seat's."""
        return [card for trick in (*self.taken, self.trick) for by, card in trick if seat in (None, by)]

    def held(self, seat: int) -> int:
        return HAND - len(self.played(seat)) + (self.stage == "discard" and seat == self.dealer)

    def winners(self) -> list[int]:
        """Who took each trick. Each led to the next, so only the last needs judging."""
        if not self.taken:
            return []
        return [trick[0][0] for trick in self.taken[1:]] + [self.order.winning(self.taken[-1])[0]]


class Deal(NamedTuple):
    """The whole truth. The kitty is whatever is nowhere else."""

    table: Table
    hands: tuple[Hand, ...]
    discard: Card | None = None


class Sight(NamedTuple):
    """What one seat knows. Only the dealer knows the discard."""

    table: Table
    hand: Hand = ()
    discard: Card | None = None


def partner(seat: int) -> int:
    return (seat + 2) % 4


def side(seat: int) -> int:
    return seat % 2


def imagined(sight: Sight, viewer: int | None, rng: Random) -> Deal:
    """A deal that fits the cards played, the voids shown, and where the turned card went."""
    table, played = sight.table, sight.table.played()
    known = [sight.hand if seat == viewer else () for seat in SEATS]
    if table.picked_up and viewer != table.dealer and table.turned not in played:
        known[table.dealer] = (table.turned,)
    seen = {*sight.hand, *played, table.turned, sight.discard}
    voids = table.order.voids((*table.taken, table.trick), len(SEATS))
    gaps = [Gap(table.held(seat) - len(known[seat]), voids[seat]) for seat in SEATS]
    gaps.append(Gap(int(table.picked_up and table.stage != "discard" and viewer != table.dealer)))
    *dealt, buried = deal_unseen([card for card in DECK if card not in seen], gaps, table.order.suit, rng)
    hands = tuple(tuple(sorted((*known[seat], *dealt[seat]))) for seat in SEATS)
    return Deal(table, hands, buried[0] if buried else sight.discard)
