"""Lafsk: pull a block, and roll above the number of the pull, or the tower falls."""

from collections.abc import Sequence
from typing import NamedTuple

from pydantic import Field

from fabletop.core import Move, OpenGame, Options, Outcome, Turn, quoted, who
from fabletop.kit.tavern import REGULARS


class LafskOptions(Options):
    players: int = Field(3, description="The number of seats.")
    die: int | None = Field(
        None, ge=2, le=40, description="The die's sides. Left empty, it is 20, 30 or 40, by the players."
    )


class Tower(NamedTuple):
    rolls: tuple[int, ...] = ()
    """One for each pull so far."""
    pulling: bool = False
    """The last block is still on its way out. Only shown, never rested on."""


def has_fallen(tower: Tower) -> bool:
    """The first pull needs more than 1, the second more than 2, and so on."""
    return bool(tower.rolls) and tower.rolls[-1] <= len(tower.rolls)


class Lafsk(OpenGame[LafskOptions, Tower]):
    options_type = LafskOptions

    @property
    def seat_names(self) -> tuple[str, ...]:
        return REGULARS[: self.players]

    @property
    def sides(self) -> int:
        return self.options.die or (20 if self.players <= 3 else 30 if self.players <= 5 else 40)

    def puller(self, pull: int) -> int:
        """Pulls are counted from 1, and go round the table."""
        return (pull - 1) % self.players

    def setup(self, turn: Turn) -> Tower:
        turn.tell("Fifty-four blocks were stacked in rows of three.")
        return Tower()

    def acting(self, facts: Tower) -> tuple[int, ...]:
        return (self.puller(len(facts.rolls) + 1),)

    def legal(self, sight: Tower, seat: int) -> Sequence[Move]:
        return ("roll",)

    def refusal(self, sight: Tower, seat: int, move: Move) -> str:
        return f"{quoted(move)} is not a move in Lafsk: say 'roll' to pull a block."

    def apply(self, facts: Tower, seat: int, move: Move, turn: Turn) -> Tower:
        roll = turn.roll(self.sides)
        tower = Tower((*facts.rolls, roll))
        words = f"{who(seat)} needed more than {len(tower.rolls)}, and rolled {roll}."
        turn.tell(words, show=tower._replace(pulling=True), hold=1.3)
        if has_fallen(tower):
            turn.tell("Lafsk! The tower fell.", show=tower, hold=2.2)
        else:
            turn.tell("The tower swayed, and stood.", show=tower, hold=1.0)
        return tower

    def judge(self, facts: Tower) -> Outcome | None:
        """Whoever topples it loses, and the rest survive."""
        if not has_fallen(facts):
            return None
        pull = len(facts.rolls)
        survivors = set(range(self.players)) - {self.puller(pull)}
        return Outcome.won(survivors, self.players, f"the tower fell at pull {pull}")
