"""Deal, turn up trumps, bid, play, score. A game says how many cards, which bids, and what points."""

import re
from abc import abstractmethod
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from fabletop.core import Game, Move, Turn, listed, who
from fabletop.core.game import OptionsT
from fabletop.kit.tricks import Card
from fabletop.kit.tuples import replaced, without
from fabletop.kit.universal.deck import DECK, SUITS, UNIVERSALS, spoken
from fabletop.kit.universal.table import Deal, Result, Sight, Table, imagined
from fabletop.kit.words import signed

TRUMP_CALLS = {f"trump {name.lower()}": suit for suit, name in SUITS.items()}
STUDENTS = ("Novice", "Cadet", "Scribe", "Healer", "Mage", "Wizard")
_BID = re.compile(r"(?:bid )?([0-9]{1,2})")
_CARD = re.compile(r"([awfe])([0-9]{1,2})|([0-9]{1,2})([awfe])")


class Line(NamedTuple):
    """One reason for points on the score sheet, and its sum if there is one: "50 + 2"."""

    why: str
    points: int
    working: str = ""

    def __str__(self) -> str:
        return f"{self.why}: {f'{self.working} = ' if self.working else ''}{gained(self.points)}"


def gained(points: int) -> str:
    """A score of nothing has no sign."""
    return signed(points) if points else "0"


class BiddingGame(Game[OptionsT, Deal, Sight]):
    # What each game gives.

    @abstractmethod
    def hand_size(self, hands_played: int) -> int: ...

    @abstractmethod
    def bad_bid(self, table: Table, tricks: int) -> str | None:
        """Why the seat in turn may not bid so many of the tricks that there are, if it may not."""

    @abstractmethod
    def account(self, result: Result, side: int) -> list[Line]:
        """A side's points for a hand, with their reasons."""

    @property
    def deck(self) -> Sequence[Card]:
        return DECK

    def may_bid_blind(self, points: tuple[int, ...], side: int) -> bool:
        return False

    # What they share.

    @property
    def seat_names(self) -> tuple[str, ...]:
        return STUDENTS[: self.players]

    def setup(self, turn: Turn) -> Deal:
        return self.deal(turn.below(self.players), (0,) * len(self.teams), (), turn)

    def deal(self, dealer: int, points: tuple[int, ...], results: tuple[Result, ...], turn: Turn) -> Deal:
        """The dealer turns up one of the cards that are left, and its suit is trumps."""
        cards, size, seats = turn.shuffle(self.deck), self.hand_size(len(results)), range(self.players)
        hands = tuple([tuple(sorted(cards[seat * size : (seat + 1) * size])) for seat in seats])
        turned = cards[-1]
        turn.tell(lambda: f"{who(dealer)} dealt {size} each, and turned up the {spoken(turned)}.")
        trump = None if turned in UNIVERSALS else turned[0]
        won, bids = (0,) * self.players, (None,) * self.players
        table = Table(dealer, (), (), won, "bid", dealer, size, turned, trump, bids, points, results)
        face_down = tuple(seat for seat in table.in_turn() if self.may_bid_blind(points, table.side(seat)))
        return Deal(onward(table._replace(face_down=face_down)), hands)

    def acting(self, facts: Deal) -> tuple[int, ...]:
        return (facts.table.seat,)

    def sight(self, facts: Deal, seat: int | None) -> Sight:
        table = facts.table
        return Sight(table) if seat is None or seat in table.face_down else Sight(table, facts.hands[seat])

    def suppose(self, sight: Sight, seat: int | None, rng: Random) -> Deal:
        return imagined(sight, seat, self.deck, rng)

    def legal(self, sight: Sight, seat: int) -> Sequence[Move]:
        table = sight.table
        if table.stage == "play":
            return table.order.playable(sight.hand, table.trick)
        if table.stage == "bid":
            return [f"bid {tricks}" for tricks in range(table.size + 1) if not self.bad_bid(table, tricks)]
        if table.stage == "trump":
            return [call for call, suit in TRUMP_CALLS.items() if suit in table.turned]
        return "look", "blind"

    def apply(self, facts: Deal, seat: int, move: Move, turn: Turn) -> Deal:
        table = facts.table
        if table.stage == "play":
            return self.play(facts, seat, move, turn)
        if table.stage == "bid":
            table = bid(table, int(move.removeprefix("bid ")), turn)
        elif table.stage == "trump":
            turn.tell(lambda: f"{who(seat)} made {SUITS[TRUMP_CALLS[move]]} trumps.")
            table = table._replace(trump=TRUMP_CALLS[move])
        else:
            table = pick_up(table, move == "blind", turn)
        return Deal(onward(table), facts.hands)

    def play(self, facts: Deal, seat: int, card: Card, turn: Turn) -> Deal:
        """Each plays a card in turn. The trick's winner leads to the next, until the hand is scored."""
        table, hands = facts.table, replaced(facts.hands, seat, without(facts.hands[seat], card))
        trick = (*table.trick, (seat, card))
        verb = "played" if table.trick else "led"
        turn.tell(lambda: f"{who(seat)} {verb} the {spoken(card)}.", reveals=True)
        laid = Deal(table.in_play((seat + 1) % self.players, trick, table.taken, table.won), hands)
        if len(trick) < self.players:
            return laid
        winner, best = table.order.winning(trick)
        turn.tell(lambda: f"{who(winner)} took the trick with the {spoken(best)}.", show=laid, hold=1.4)
        won = replaced(table.won, winner, table.won[winner] + 1)
        gathered = Deal(table.in_play(winner, (), (*table.taken, trick), won), hands)
        return gathered if hands[winner] else self.score(gathered, turn)

    def score(self, facts: Deal, turn: Turn) -> Deal:
        """The hand goes on the sheet, and the deal passes to the left."""
        table = facts.table
        result = Result(tuple(tricks or 0 for tricks in table.bids), table.won, table.blind)
        points = tuple(before + self.gain(result, side) for side, before in enumerate(table.points))
        scored = Deal(
            table._replace(stage="scored", points=points, results=(*table.results, result)), facts.hands
        )
        turn.tell(lambda: self._explained(result), show=scored, hold=3.5)
        if self.judge(scored):
            return scored
        return self.deal((table.dealer + 1) % self.players, points, scored.table.results, turn)

    def gain(self, result: Result, side: int) -> int:
        return sum(line.points for line in self.account(result, side))

    def scores(self, facts: Deal) -> tuple[int, ...]:
        return tuple(facts.table.points[facts.table.side(seat)] for seat in range(self.players))

    def side_name(self, side: int) -> str:
        return listed(map(who, self.teams[side]))

    def _explained(self, result: Result) -> str:
        gains = (f"{self.side_name(it)} {gained(self.gain(result, it))}" for it in range(len(self.teams)))
        return f"The hand was scored: {'; '.join(gains)}."

    def respell(self, text: str) -> Move:
        """A bid may be its bare number, and a card may have its number first."""
        text = text.lower()
        if tricks := _BID.fullmatch(text):
            return f"bid {int(tricks[1])}"
        if card := _CARD.fullmatch(text):
            return f"{card[1] or card[4]}{card[2] or card[3]}".upper()
        return text.upper() if text.upper() in UNIVERSALS else text

    def refusal(self, sight: Sight, seat: int, move: Move) -> str:
        table, tricks = sight.table, _BID.fullmatch(move)
        if table.stage == "blind":
            return "Your cards are still face down: say 'blind' to bid zero unseen, or 'look'."
        if table.stage == "trump":
            calls = listed(map(repr, self.legal(sight, seat)), "or")
            return f"A universal was turned up, so the dealer first picks one of its suits: {calls}."
        if move == "blind":
            return "You have seen your cards, so you cannot bid blind."
        if tricks and table.stage == "play":
            return "The bidding is over: play a card."
        if tricks:
            too_many = f"You cannot bid more tricks than the hand has, which is {table.size}."
            return too_many if int(tricks[1]) > table.size else self.bad_bid(table, int(tricks[1])) or ""
        return _bad_card(sight, move) if move in DECK else super().refusal(sight, seat, move)


def onward(table: Table) -> Table:
    """Blind bids come first, then the dealer's choice of trumps, then the bids. The dealer's left leads."""
    if table.face_down:
        return table._replace(stage="blind", seat=table.face_down[0])
    if table.trump is None:
        return table._replace(stage="trump", seat=table.dealer)
    silent = [seat for seat in table.in_turn() if table.bids[seat] is None]
    return table._replace(stage="bid" if silent else "play", seat=(silent or table.in_turn())[0])


def bid(table: Table, tricks: int, turn: Turn) -> Table:
    turn.tell(lambda: f"{who(table.seat)} bid {tricks or 'zero'}.")
    return table._replace(bids=replaced(table.bids, table.seat, tricks))


def pick_up(table: Table, blind: bool, turn: Turn) -> Table:
    """With or without a blind zero, the seat now sees its cards, and that cannot be taken back."""
    seat, deed = table.seat, "bid a blind zero" if blind else "looked at their cards"
    turn.tell(lambda: f"{who(seat)} {deed}.", reveals=True)
    if blind:
        table = table._replace(bids=replaced(table.bids, seat, 0), blind=(*table.blind, seat))
    return table._replace(face_down=table.face_down[1:])


def _bad_card(sight: Sight, card: Card) -> str:
    table = sight.table
    if table.stage == "bid":
        return "Everyone bids before any card is played."
    if card not in sight.hand:
        return f"You do not hold the {spoken(card)}."
    led = SUITS[table.order.led(table.trick)]
    involved = {card, table.trick[0][1], table.order.playable(sight.hand, table.trick)[0]}
    if involved & set(UNIVERSALS):
        return f"You must follow {led}: a universal counts as a trump, whatever its colours."
    return f"You must follow {led}, since you can."
