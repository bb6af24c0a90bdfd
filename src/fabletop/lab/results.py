"""What a playtest found. This is the JSON of `fabletop playtest --json`, so fields are only ever added.

Every interval is a 95% one. `clear` marks a difference that holds after allowing for how many were looked at.
"""

from typing import Annotated, Any, TypeAlias

from pydantic import AfterValidator, BaseModel, JsonValue

Number: TypeAlias = Annotated[float, AfterValidator(lambda number: round(number, 6) + 0.0)]
Interval: TypeAlias = tuple[Number, Number]


class Figure(BaseModel):
    value: Number
    interval: Interval | None
    """None for a mean of a single game."""
    clear: bool = False


class SeatResult(BaseModel):
    seat: int
    name: str
    win_rate: Number
    interval: Interval
    edge: Figure | None
    """Its win rate less the fair share. None where all play on one side."""


class BotResult(BaseModel):
    name: str
    games: int
    score: Number
    interval: Interval
    lead: Figure | None
    """Its score less that of its opponents; where all play on one side, less that of the last bot."""


class PartResult(BaseModel):
    """How the seats that used a card or a unit scored."""

    kind: str
    name: str
    uses: int
    score: Number
    interval: Interval
    usual: Number
    """The score that goes with any part of this kind."""
    clear: bool


class Sample(BaseModel):
    seed: int
    bots: list[str]
    moves: int
    verdict: str
    record: dict[str, Any]


class Difference(BaseModel):
    """A variant's figures less those of the rules as given."""

    seats: list[Figure]
    """Of win rates. Empty if the number of seats differs."""
    bots: list[Figure]
    draw_rate: Figure
    limit_rate: Figure
    mean_moves: Figure


class ArmResult(BaseModel):
    label: str
    options: dict[str, JsonValue]
    rules: str | None
    """The subclass, if there is one."""
    games: int
    draw_rate: Number
    draw_interval: Interval
    limit_rate: Number
    limit_interval: Interval
    undecided_rate: Number
    """Drawn, or stopped by a move limit."""
    undecided_interval: Interval
    mean_moves: Number
    moves_interval: Interval | None
    median_moves: Number
    lengths: list[tuple[int, int]]
    """Moves, and the number of games that had so many."""
    endings: dict[str, int]
    ending_intervals: dict[str, Interval]
    fair_share: Number
    """The mean win rate of the sides."""
    seats: list[SeatResult]
    bots: list[BotResult]
    skill: list[BotResult]
    """The bot and the level below it, in extra games. Empty where different bots were named."""
    parts: list[PartResult]
    counts: dict[str, Figure]
    repeats: int
    """Among the first thousand games, those that were the same as an earlier one."""
    stand_ins: int
    samples: list[Sample]


class Variant(ArmResult):
    difference: Difference


class Crash(BaseModel):
    label: str
    seed: int
    bots: list[str]
    error: str
    record: dict[str, Any] | None
    """Up to the crash. None if the process died, and after the first twenty crashes."""


class Results(ArmResult):
    """The figures at the top level are for the rules as given."""

    game: str
    seed: int
    effort: int | None
    seconds: float | None
    opening: int
    planned: int
    complete: bool
    variants: list[Variant]
    crashed: int
    crashes: list[Crash]
    """The first thousand."""
    findings: list[str]

    @property
    def arms(self) -> list[ArmResult]:
        return [self, *self.variants]
