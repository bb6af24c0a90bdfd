"""What may be agreed before a game of Stones."""

from typing import Literal

from pydantic import Field

from fabletop.core import Options


class StonesOptions(Options):
    size: Literal[9, 13, 19] = Field(9, description="Lines along a side.")
    komi: float = Field(
        7, ge=-100, le=100, multiple_of=0.5, description="Points added to White's area, in halves."
    )
    handicap: int = Field(
        0,
        ge=0,
        le=9,
        description="Stones that Black lays as a first move. It is usual to lower the komi too.",
    )
    scoring: Literal["area", "captures"] = Field(
        "area", description="Count stones and territory, or count prisoners alone, with no komi."
    )
    dead_stones: Literal["capture", "agree"] = Field(
        "capture", description="Dead stones must be captured before passing, or are agreed on afterwards."
    )
    moves_per_point: int = Field(
        3, ge=1, le=10, description="A game for captures ends after this many moves for each of the points."
    )

    @property
    def move_limit(self) -> int | None:
        return self.moves_per_point * self.size**2 if self.scoring == "captures" else None
