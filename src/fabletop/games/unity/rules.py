"""Unity: partners add their bids together, and race to 500.

The deal, the trumps and the tricks are those of every game with the universal deck: see kit/universal.
"""

from collections.abc import Sequence
from functools import cached_property

from pydantic import Field

from fabletop.core import Options, Outcome, counted, who
from fabletop.kit.tricks import Card
from fabletop.kit.universal.deck import DECK
from fabletop.kit.universal.rules import BiddingGame, Line
from fabletop.kit.universal.table import Deal, Result, Table
from fabletop.kit.words import figure

UNDEALT = 2
LEFT_OUT = {3: ("A1",), 4: (), 6: ("A1", "W1", "F1", "E1")}
"""So that the cards come out even, by the number of players."""


class UnityOptions(Options):
    players: int = Field(4, description="The number of seats: three alone, two pairs or three pairs.")
    target: int = Field(500, ge=50, le=1000, description="The points that win the game.")
    ruin: int = Field(500, ge=50, le=1000, description="A side this far below zero loses.")
    hands: int = Field(40, ge=1, le=100, description="After so many hands, the most points win.")
    trick: int = Field(10, ge=1, le=20, description="The points won or lost for each trick that is bid.")
    zero: int = Field(100, ge=0, le=300, description="The points won or lost by a bid of zero.")
    blind_zero: int = Field(200, ge=0, le=500, description="The points won or lost by a blind zero.")
    deficit: int = Field(200, ge=0, le=2000, description="A side further behind than this may bid blind.")


class Unity(BiddingGame[UnityOptions]):
    options_type = UnityOptions

    @cached_property
    def teams(self) -> tuple[tuple[int, ...], ...]:
        """Partners sit opposite each other. Three play alone."""
        sides = 2 if self.players == 4 else 3
        return tuple(tuple(range(side, self.players, sides)) for side in range(sides))

    @property
    def seat_names(self) -> tuple[str, ...]:
        return ("South", "West", "North", "East") if self.players == 4 else super().seat_names

    @cached_property
    def deck(self) -> Sequence[Card]:
        return [card for card in DECK if card not in LEFT_OUT[self.players]]

    def hand_size(self, hands_played: int) -> int:
        """All the cards are dealt but the last two."""
        return (len(self.deck) - UNDEALT) // self.players

    def may_bid_blind(self, points: tuple[int, ...], side: int) -> bool:
        return max(points) - points[side] > self.options.deficit

    def bad_bid(self, table: Table, tricks: int) -> str | None:
        """Partners together bid at most the tricks there are."""
        partner = table.partner(table.seat)
        promised = 0 if partner is None else table.bids[partner] or 0
        if tricks > (left := table.size - promised):
            return f"Your partner bid {promised} of the {table.size} tricks, so you may bid at most {left}."
        return None

    def account(self, result: Result, side: int) -> list[Line]:
        team = self.teams[side]
        zeros = [self.zero_points(result, seat) for seat in team if result.bids[seat] == 0]
        bid, won = sum(result.bids[seat] for seat in team), sum(result.won[seat] for seat in team)
        return [self.trick_points(bid, won), *zeros]

    def trick_points(self, bid: int, won: int) -> Line:
        """Ten for each trick that was bid and one for each extra. Short of the bid, lose ten for each bid."""
        why, stake = f"bid {bid}, took {won}", self.options.trick * bid
        if won < bid:
            return Line(why, -stake)
        return Line(why, stake + won - bid, f"{stake} + {won - bid}" if won > bid else "")

    def zero_points(self, result: Result, seat: int) -> Line:
        """A bid of zero is its own wager, lost by a single trick."""
        blind, won = seat in result.blind, result.won[seat]
        stake = self.options.blind_zero if blind else self.options.zero
        why = f"{who(seat)}'s {'blind ' * blind}zero {f'took {won}' if won else 'held'}"
        return Line(why, -stake if won else stake)

    def judge(self, facts: Deal) -> Outcome | None:
        """The higher side at the target wins, and a tie there plays on. Ruin or the last hand ends it too."""
        if facts.table.stage != "scored":
            return None
        points, played, options = facts.table.points, len(facts.table.results), self.options
        leaders = [side for side, total in enumerate(points) if total == max(points)]
        reason = " to ".join(map(figure, sorted(points, reverse=True)))
        if max(points) < options.target or len(leaders) > 1:
            if min(points) <= -options.ruin:
                reason += f", and −{options.ruin} loses"
            elif played >= options.hands:
                reason += f" after {counted(played, 'hand')}"
            else:
                return None
        if len(leaders) == len(points):
            return Outcome.drawn(self.players, reason, self.scores(facts))
        winners = [seat for side in leaders for seat in self.teams[side]]
        return Outcome.won(winners, self.players, reason, self.scores(facts))
