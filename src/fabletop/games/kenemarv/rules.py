"""Kenemarv: two roll together for each sip from the chained cups, and start over if they spill."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, Self

from pydantic import Field, model_validator

from fabletop.core import Move, OpenGame, Options, Outcome, Turn, counted, quoted, who
from fabletop.kit.tavern import REGULARS
from fabletop.kit.tuples import replaced, without

PAIR = (0, 1)


class KenemarvOptions(Options):
    die: int | None = Field(
        None, ge=2, le=20, description="The dice's sides. Left empty, it is 6, or 20 for fresh totals."
    )
    total: Literal["running", "fresh"] = Field(
        "running", description="Whether the rolls of every sip so far count, or only this sip's."
    )
    spills: int = Field(5, ge=1, le=20, description="The spills that lose the game.")
    sips: int = Field(10, ge=1, le=10, description="The sips that empty the cups.")
    step: int = Field(4, ge=1, le=12, description="How much more each sip needs than the last.")

    @property
    def sides(self) -> int:
        return self.die or (6 if self.total == "running" else 20)

    @model_validator(mode="after")
    def _can_be_won(self) -> Self:
        most = self.step * (self.sips if self.total == "fresh" else 1)
        if 2 * self.sides < most:
            raise ValueError(f"a sip would need {most}, which two d{self.sides} cannot roll")
        return self


class Cups(NamedTuple):
    sips: int = 0
    """Those drunk in this attempt."""
    total: int = 0
    """What the dice have made towards the next target."""
    spills: int = 0
    waiting: tuple[int, ...] = PAIR
    """The seats that have yet to roll for this sip."""
    faces: tuple[int, ...] = (0, 0)
    throws: tuple[int, ...] = (0, 0)
    moment: Literal["rest", "raised", "spilt"] = "rest"


class Kenemarv(OpenGame[KenemarvOptions, Cups]):
    options_type = KenemarvOptions
    seat_names = REGULARS[:2]

    @property
    def teams(self) -> tuple[tuple[int, ...], ...]:
        return (PAIR,)

    def setup(self, turn: Turn) -> Cups:
        turn.tell("The two cups were filled.")
        return Cups()

    def acting(self, facts: Cups) -> tuple[int, ...]:
        return facts.waiting

    def legal(self, sight: Cups, seat: int) -> Sequence[Move]:
        return ("roll",)

    def refusal(self, sight: Cups, seat: int, move: Move) -> str:
        return f"{quoted(move)} is not a move in Kenemarv: say 'roll' to take a sip."

    def target(self, cups: Cups) -> int:
        """The first sip needs 4, the second 8, and so on to 40."""
        return self.options.step * (cups.sips + 1)

    def apply(self, facts: Cups, seat: int, move: Move, turn: Turn) -> Cups:
        face = turn.roll(self.options.sides)
        cups = facts._replace(
            total=facts.total + face,
            waiting=without(facts.waiting, seat),
            faces=replaced(facts.faces, seat, face),
            throws=replaced(facts.throws, seat, facts.throws[seat] + 1),
        )
        if cups.waiting:
            turn.tell(f"{who(seat)} rolled {face}.")
            return cups
        words = f"{who(seat)} rolled {face}, making {cups.total} where {self.target(cups)} was needed."
        turn.tell(words, show=cups._replace(moment="raised"), hold=1.3)
        return self.sip(cups, turn) if cups.total >= self.target(cups) else self.spill(cups, turn)

    def sip(self, cups: Cups, turn: Turn) -> Cups:
        carried = cups.total if self.options.total == "running" else 0
        cups = cups._replace(sips=cups.sips + 1, total=carried, waiting=PAIR)
        turn.tell(f"Sip {cups.sips} went down without a drop lost.", show=cups, hold=0.4)
        return cups

    def spill(self, cups: Cups, turn: Turn) -> Cups:
        """The pair start over from the beginning, while they have a spill to spare."""
        spilt = cups._replace(spills=cups.spills + 1, moment="spilt")
        turn.tell("The chain jerked, and the drink was spilled!", show=spilt, hold=2.0)
        return spilt if self.judge(spilt) else spilt._replace(sips=0, total=0, waiting=PAIR, moment="rest")

    def judge(self, facts: Cups) -> Outcome | None:
        if facts.sips == self.options.sips:
            spilt = f"after {counted(facts.spills, 'spill')}" if facts.spills else "without a spill"
            return Outcome.won(PAIR, 2, f"both cups drained {spilt}")
        if facts.spills == self.options.spills:
            return Outcome.won((), 2, counted(facts.spills, "spill"))
        return None


@lru_cache(maxsize=20_000)
def odds(options: KenemarvOptions, sips: int = 0, total: int = 0, dice: int = 2) -> float:
    """The exact chance of emptying the cups in this attempt, with so many dice still to roll for this sip."""
    if sips == options.sips or (options.total == "running" and total >= options.step * options.sips):
        return 1.0
    if dice:
        faces = range(1, options.sides + 1)
        return sum(odds(options, sips, total + face, dice - 1) for face in faces) / options.sides
    if total < options.step * (sips + 1):
        return 0.0
    return odds(options, sips + 1, total if options.total == "running" else 0)
