"""What can be varied."""

from pydantic import Field

from fabletop.core import counted
from fabletop.kit.compiled import BoardOptions


class DominionOptions(BoardOptions):
    opening_moves: int = Field(7, ge=1, le=12, description="The moves that each side commits in secret.")
    extra_moves: int = Field(5, ge=0, le=9, description="The extra moves that each side may spend.")
    truce: bool = Field(True, description="Amber may neither capture nor turn on the battle's first turn.")
    beast_reach: int = Field(2, ge=1, le=3, description="How many squares a Beast runs.")
    centre_squares: int = Field(3, ge=2, le=4, description="The centre squares that it takes to hold a tier.")
    centre_tiers: int = Field(2, ge=1, le=3, description="The tiers that it takes to win.")
    fewest_pieces: int = Field(5, ge=1, le=15, description="A side left with fewer pieces loses.")
    endgame_from: int = Field(40, ge=2, le=100, description="The turn on which the endgame begins.")
    endgame_turns: int = Field(20, ge=0, le=60, description="So many turns later, the most pieces win.")

    @property
    def last_turn(self) -> int:
        return self.endgame_from + self.endgame_turns

    @property
    def goal(self) -> str:
        return f"{self.centre_squares} centre squares on {counted(self.centre_tiers, 'tier')}"
