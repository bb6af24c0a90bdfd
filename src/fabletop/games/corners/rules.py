"""Corners, played as Euchre: two against two, five tricks a hand, and the Jacks on top."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from pydantic import Field

from fabletop.core import Game, Move, Options, Outcome, Turn, counted, who
from fabletop.games.corners import words
from fabletop.games.corners.deck import DECK, SUITS, spoken
from fabletop.games.corners.table import HAND, SEATS, Contract, Deal, Result, Sight, Table, imagined, side
from fabletop.kit.tricks import Card, Suit
from fabletop.kit.tuples import made, replaced, without

MAJORITY = 3


class CornersOptions(Options):
    players: int = Field(4, description="The number of seats.")
    target: int = Field(10, ge=1, le=25, description="The points that win the game.")
    going_alone: bool = Field(True, description="A maker may play without their partner.")
    march: int = Field(2, ge=1, le=8, description="The makers' points for all five tricks.")
    lone_march: int = Field(4, ge=1, le=8, description="A lone maker's points for all five tricks.")
    euchre: int = Field(2, ge=1, le=8, description="The defenders' points for stopping the makers.")


class Bid(NamedTuple):
    """A suit of None is the turned card's."""

    suit: Suit | None
    alone: bool


BIDS = {
    f"{word}{' alone' * alone}": Bid(suit, alone)
    for suit, word in [(None, "order"), *((suit, f"call {name}") for suit, name in SUITS.items())]
    for alone in (False, True)
}


class Corners(Game[CornersOptions, Deal, Sight]):
    options_type = CornersOptions
    seat_names = ("South", "West", "North", "East")
    teams = ((0, 2), (1, 3))

    def setup(self, turn: Turn) -> Deal:
        return deal(turn.pick(SEATS), (0, 0), (), turn)

    def acting(self, facts: Deal) -> tuple[int, ...]:
        return (facts.table.seat,)

    def sight(self, facts: Deal, seat: int | None) -> Sight:
        table = facts.table
        if seat is None:
            return Sight(table)
        return made(Sight, (table, facts.hands[seat], facts.discard if seat == table.dealer else None))

    def suppose(self, sight: Sight, seat: int | None, rng: Random) -> Deal:
        return imagined(sight, seat, rng)

    def legal(self, sight: Sight, seat: int) -> Sequence[Move]:
        table = sight.table
        if table.stage == "play":
            return table.order.playable(sight.hand, table.trick)
        if table.stage == "discard":
            return [f"discard {card}" for card in sight.hand if card != table.turned]
        bids = open_bids(table.turned[1] if table.stage == "call" else None, self.options.going_alone)
        return bids if is_stuck(table) else (*bids, "pass")

    def apply(self, facts: Deal, seat: int, move: Move, turn: Turn) -> Deal:
        if facts.table.stage == "play":
            return self.play(facts, seat, move, turn)
        if facts.table.stage == "discard":
            return discard(facts, seat, move.removeprefix("discard "), turn)
        return decline(facts, seat, turn) if move == "pass" else make_trump(facts, seat, BIDS[move], turn)

    def play(self, facts: Deal, seat: int, card: Card, turn: Turn) -> Deal:
        """Each plays a card in turn. The trick's winner leads to the next, until the hand is scored."""
        table, hands, buried = facts
        hands = replaced(hands, seat, without(hands[seat], card))
        trick, following = (*table.trick, (seat, card)), next_seat(table.contract, seat)
        turn.tell(words.card_told(seat, "played" if table.trick else "led", card), reveals=True)
        laid = made(Deal, (table.in_play(following, trick, table.taken), hands, buried))
        if following != trick[0][0]:
            return laid
        winner, best = table.order.winning(trick)
        turn.tell(words.card_told(winner, "took the trick with", best), show=laid, hold=1.5)
        gathered = made(Deal, (table.in_play(winner, (), (*table.taken, trick)), hands, buried))
        return gathered if hands[winner] else self.score(gathered, turn)

    def score(self, facts: Deal, turn: Turn) -> Deal:
        """The hand goes on the sheet, and the deal passes to the left."""
        table, result = facts.table, self.result_of(facts.table)
        points = replaced(table.points, result.side, table.points[result.side] + result.points)
        table = table._replace(stage="scored", points=points, results=(*table.results, result))
        scored = Deal(table, facts.hands, facts.discard)
        turn.tell(lambda: words.explained(result), show=scored, hold=3)
        if max(points) >= self.options.target:
            return scored
        return deal(next_seat(None, table.dealer), points, table.results, turn)

    def result_of(self, table: Table) -> Result:
        """The makers need three tricks, and earn more for all five. With fewer, the defenders score."""
        contract, options = table.contract, self.options
        assert contract is not None
        makers = side(contract.maker)
        tricks = [side(winner) for winner in table.winners()].count(makers)
        if tricks < MAJORITY:
            return Result(contract, tricks, 1 - makers, options.euchre)
        march = options.lone_march if contract.alone else options.march
        return Result(contract, tricks, makers, march if tricks == HAND else 1)

    def scores(self, facts: Deal) -> tuple[int, ...]:
        return facts.table.points * 2

    def judge(self, facts: Deal) -> Outcome | None:
        if facts.table.stage != "scored" or max(facts.table.points) < self.options.target:
            return None
        points = facts.table.points
        reason = f"{counted(max(points), 'point')} to {min(points)}"
        return Outcome.won(self.teams[points.index(max(points))], self.players, reason, self.scores(facts))

    def path(self, sight: Sight, seat: int, move: Move) -> tuple[str, ...]:
        if sight.table.stage == "call" and move.endswith(" alone"):
            return "alone", move.removesuffix(" alone")
        return (move.removeprefix("discard "),)

    def respell(self, text: str) -> Move:
        return words.respelled(text)

    def refusal(self, sight: Sight, seat: int, move: Move) -> str:
        if move.endswith(" alone") and not self.options.going_alone:
            return "Nobody may go alone at this table."
        return words.refusal(sight, move) or super().refusal(sight, seat, move)


def deal(dealer: int, points: tuple[int, ...], results: tuple[Result, ...], turn: Turn) -> Deal:
    """Five cards each. The other four are the kitty, whose top card is turned up."""
    cards = turn.shuffle(DECK)
    hands = tuple([tuple(sorted(cards[seat * HAND : (seat + 1) * HAND])) for seat in SEATS])
    turn.tell(lambda: f"{who(dealer)} dealt, and turned up the {spoken(cards[-1])}.")
    return Deal(Table(dealer, cards[-1], next_seat(None, dealer), points=points, results=results), hands)


@cache
def open_bids(turned_down: Suit | None, going_alone: bool) -> tuple[Move, ...]:
    """First the turned card may be ordered up. Once it is turned down, any other suit may be called."""
    suits = [suit for suit in SUITS if suit != turned_down] if turned_down else [None]
    return tuple(move for move, bid in BIDS.items() if bid.suit in suits and (going_alone or not bid.alone))


def decline(facts: Deal, seat: int, turn: Turn) -> Deal:
    """When all four have passed, the card is turned down and each may call another suit."""
    table = facts.table
    all_passed = seat == table.dealer
    turn.tell(lambda: f"{who(seat)} {f'turned down the {spoken(table.turned)}' if all_passed else 'passed'}.")
    stage = "call" if all_passed else table.stage
    return Deal(table.in_bidding(next_seat(None, seat), stage, table.passes + 1, None), facts.hands)


def is_stuck(table: Table) -> bool:
    """In the second round the dealer may not pass."""
    return table.stage == "call" and table.seat == table.dealer


def make_trump(facts: Deal, seat: int, bid: Bid, turn: Turn) -> Deal:
    """The dealer picks up a card that is ordered up. Then the dealer's left leads."""
    dealer, turned, passes = facts.table.dealer, facts.table.turned, facts.table.passes
    contract = Contract(seat, bid.suit or turned[1], bid.alone)
    table = facts.table.in_bidding(next_seat(contract, dealer), "play", passes, contract)
    turn.tell(lambda: words.announced(contract, table))
    if not table.picked_up:
        return Deal(table, facts.hands)
    six = tuple(sorted((*facts.hands[dealer], turned)))
    return Deal(table.in_bidding(dealer, "discard", passes, contract), replaced(facts.hands, dealer, six))


def discard(facts: Deal, dealer: int, card: Card, turn: Turn) -> Deal:
    """In exchange the dealer puts another card under the kitty, face down."""
    turn.tell(
        lambda: f"{who(dealer)} discarded the {spoken(card)}.",
        to=(dealer,),
        others=lambda: f"{who(dealer)} discarded a card.",
    )
    contract = facts.table.contract
    table = facts.table.in_bidding(next_seat(contract, dealer), "play", facts.table.passes, contract)
    return Deal(table, replaced(facts.hands, dealer, without(facts.hands[dealer], card)), card)


def next_seat(contract: Contract | None, seat: int) -> int:
    """Play goes to the left, past anyone who is sitting out."""
    left = (seat + 1) % 4
    return (seat + 2) % 4 if contract and contract.alone and left == contract.absent else left
