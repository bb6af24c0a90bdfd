"""What may be agreed before a game of Tak."""

from typing import Literal

from pydantic import Field

from fabletop.kit.compiled import BoardOptions

STONES = {3: 10, 4: 15, 5: 21, 6: 30, 7: 40, 8: 50}
BETA_STONES = {**STONES, 5: 20}
CAPSTONES = {3: 0, 4: 0, 5: 1, 6: 1, 7: 2, 8: 2}


class TakOptions(BoardOptions):
    size: int = Field(
        5, ge=3, le=8, description="Squares along a side, and the most stones that can be carried."
    )
    komi: float = Field(
        0, ge=-20, le=20, multiple_of=0.5, description="Flats added to Black's count, in halves."
    )
    edition: Literal["published", "beta"] = Field(
        "published", description="The beta has 20 stones on 5×5, and only a capstone carried alone flattens."
    )
    opening: Literal["swap", "no-swap", "double black stack"] = Field(
        "swap",
        description="First turns place the other's flat, or are ordinary, or start with two black flats.",
    )
    stones: int | None = Field(
        None, ge=5, le=60, description="Each player's stones, if not the size's usual."
    )
    capstones: int | None = Field(None, ge=0, le=4, description="Each player's capstones, if not the usual.")

    @property
    def stones_each(self) -> int:
        return self.stones or (BETA_STONES if self.edition == "beta" else STONES)[self.size]

    @property
    def capstones_each(self) -> int:
        return CAPSTONES[self.size] if self.capstones is None else self.capstones
