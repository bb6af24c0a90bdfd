"""What may be agreed before the stone game."""

from typing import Literal, Self

from pydantic import Field, model_validator

from fabletop.core import Options


class FarseerOptions(Options):
    size: int = Field(7, ge=5, le=8, description="Points along a side of the cloth.")
    black: int = Field(6, ge=0, le=20, description="Black stones in the purse, the strongest.")
    red: int = Field(12, ge=0, le=30, description="Red stones in the purse.")
    white: int = Field(18, ge=0, le=40, description="White stones in the purse, the weakest.")
    quarry: Literal["weakest", "white", "red"] = Field(
        "white", description="A quarry is as strong as a stone of this colour, or weaker than any."
    )
    obstacle: bool = Field(True, description="The Buck, who moves first, starts behind one more white stone.")

    @model_validator(mode="after")
    def _has_stones(self) -> Self:
        if self.black + self.red + self.white < 2:
            raise ValueError("the purse needs at least two stones, one for each player")
        return self
