"""What one might argue over."""

from pydantic import Field

from fabletop.games.cyvasse.board import CATAPULT, CROSSBOWMAN, HEAVY_HORSE, LIGHT_HORSE, TREBUCHET
from fabletop.kit.compiled import BoardOptions


class CyvasseOptions(BoardOptions):
    mountains: int = Field(6, ge=0, le=8, description="Mountain tiles in each home.")
    water: int = Field(5, ge=0, le=8, description="Water tiles in each home.")
    forests: int = Field(6, ge=0, le=8, description="Forest tiles in each home.")
    light_horse_steps: int = Field(3, ge=1, le=4, description="How far the Light Horse rides.")
    heavy_horse_steps: int = Field(2, ge=1, le=4, description="How far the Heavy Horse rides.")
    crossbow_range: int = Field(1, ge=1, le=3, description="How far the Crossbowman shoots, all round.")
    catapult_range: int = Field(2, ge=1, le=3, description="How far the Catapult shoots, all round.")
    trebuchet_range: int = Field(3, ge=1, le=7, description="How far the Trebuchet shoots, straight ahead.")
    ranks_above: int = Field(1, ge=0, le=3, description="How many ranks above its own a piece can take.")
    truce: int = Field(1, ge=0, le=6, description="Turns at the start on which no King may be attacked.")

    def reach(self, kind: int) -> int:
        """A ranged piece's range, or another's steps. The Dragon has no limit."""
        return {
            CROSSBOWMAN: self.crossbow_range,
            LIGHT_HORSE: self.light_horse_steps,
            HEAVY_HORSE: self.heavy_horse_steps,
            CATAPULT: self.catapult_range,
            TREBUCHET: self.trebuchet_range,
        }.get(kind, 1)
