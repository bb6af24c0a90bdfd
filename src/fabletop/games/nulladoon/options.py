"""What a table may choose."""

from typing import Literal, Self

from pydantic import Field, model_validator

from fabletop.core import FileText, Options, counted
from fabletop.games.nulladoon.box import opened


class NulladoonOptions(Options):
    map: Literal["any", "fords", "mere", "ridge", "fens", "laid"] = Field(
        "any", description="A classical map, any of them by chance, or tiles laid in turn."
    )
    water: int = Field(8, ge=0, le=12, description="The water tiles to lay.")
    elevation: int = Field(6, ge=0, le=12, description="The elevation tiles to lay.")
    army: int = Field(6, ge=1, le=8, description="The units that each side buys.")
    budget: int = Field(24, ge=2, le=80, description="The most that an army may cost.")
    copies: int = Field(2, ge=1, le=8, description="The most units of one kind in an army.")
    orders: int = Field(2, ge=1, le=6, description="The units that each side may use in a round.")
    hand: int = Field(5, ge=1, le=5, description="The cards dealt to each at a time.")
    arguments: int = Field(3, ge=0, le=9, description="The arguments that each side may start.")
    answer: int = Field(3, ge=0, le=6, description="What a claim gains by answering the other.")
    sway: int = Field(3, ge=1, le=6, description="The damage that an attacker adds by winning an argument.")
    rounds: int = Field(30, ge=1, le=60, description="After so many rounds, the most points win.")
    rout: int = Field(15, ge=5, le=999, description="A lead of so many points after any round wins.")
    nulla: bool = Field(True, description="Each player may stake a named favour.")
    box: FileText = Field(None, description="Your own units, maps, suits or cards, as a TOML file.")

    @model_validator(mode="after")
    def _playable(self) -> Self:
        box = opened(self.box)
        least, army = box.cheapest(self.army, self.copies, []), counted(self.army, "unit")
        if least is None:
            kinds = counted(len(box.kinds), "kind")
            raise ValueError(f"an army of {army} cannot be made from {kinds} with copies={self.copies}")
        if least > self.budget:
            raise ValueError(f"the cheapest army of {army} costs {least}, but the budget is {self.budget}")
        if len(box.cards) < 2 * self.hand:
            raise ValueError(
                f"two hands of {self.hand} cannot be dealt from {counted(len(box.cards), 'card')}"
            )
        return self
