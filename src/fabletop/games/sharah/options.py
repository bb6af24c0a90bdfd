"""What may be agreed before a game of Sha'rah."""

from typing import Literal

from pydantic import Field

from fabletop.kit.compiled import BoardOptions


class SharahOptions(BoardOptions):
    goal: Literal["half", "end"] = Field(
        "half", description="The opponent's side: their whole half of the ring, or only the edge behind them."
    )
    row: Literal[3, 5, 7, 9, 11] = Field(11, description="The pieces in each of a player's three rows.")
    wheel_reach: int = Field(3, ge=1, le=12, description="How far a Wheel slides.")
    fisher_reach: int = Field(12, ge=2, le=12, description="How far the Fisher slides from a white square.")
    grace: int = Field(3, ge=0, le=5, description="The turns for which the Fisher cannot be taken back.")
    retreat: bool = Field(False, description="The Fisher may move towards his holder's side.")
