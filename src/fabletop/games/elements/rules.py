"""Elements: each for themselves, in hands that shrink and grow again, and only an exact bid scores.

The deal, the trumps and the tricks are those of every game with the universal deck: see kit/universal.
"""

from pydantic import Field

from fabletop.core import Options, Outcome, counted
from fabletop.kit.universal.rules import BiddingGame, Line
from fabletop.kit.universal.table import Deal, Result, Table


class ElementsOptions(Options):
    players: int = Field(4, description="The number of seats.")
    cards: int = Field(8, ge=1, le=8, description="The cards each in the first hand and the last.")
    bonus: int = Field(10, ge=1, le=50, description="The points for an exact bid, besides one a trick.")
    uneven_bids: bool = Field(True, description="The dealer may not bring the bids to the number of tricks.")


class Elements(BiddingGame[ElementsOptions]):
    options_type = ElementsOptions

    @property
    def hands(self) -> int:
        """Down to one card and up again, if there is no tie."""
        return 2 * self.options.cards - 1

    def hand_size(self, hands_played: int) -> int:
        """8, 7, … 1, 2, … 8, and after a tie 7, 6, … as before."""
        steps = self.options.cards - 1
        return 1 + abs(hands_played % (2 * steps) - steps) if steps else 1

    def bad_bid(self, table: Table, tricks: int) -> str | None:
        """The dealer bids last, and must leave someone to fail."""
        if self.options.uneven_bids and table.seat == table.dealer and table.total_bid + tricks == table.size:
            there_are = counted(table.size, "trick")
            return f"The dealer may not bid {tricks}: the bids would add up to the hand's {there_are}."
        return None

    def account(self, result: Result, side: int) -> list[Line]:
        """Ten and the bid for exactly the bid; otherwise nothing."""
        bid, won, bonus = result.bids[side], result.won[side], self.options.bonus
        why = f"bid {bid}, took {won}"
        return [Line(why, bonus + bid, f"{bonus} + {bid}") if won == bid else Line(why, 0)]

    def judge(self, facts: Deal) -> Outcome | None:
        """The most points after the last hand. While there is a tie for first, everyone plays on."""
        points, played = facts.table.points, len(facts.table.results)
        if facts.table.stage != "scored" or played < self.hands or points.count(max(points)) > 1:
            return None
        reason = f"{counted(max(points), 'point')} after {counted(played, 'hand')}"
        return Outcome.won([points.index(max(points))], self.players, reason, points)
