"""What can be varied, and the armies that each board starts with."""

from typing import Literal

from pydantic import Field

from fabletop.games.fidchell.kernels import STRIDE
from fabletop.kit.compiled import BoardOptions
from fabletop.kit.grid import Grid

_GRIDS = {size: Grid(size, stride=STRIDE) for size in (7, 11)}
_STARTS = {
    7: "/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/ a",
    11: "/3ttttt3/5t5/11/t4T4t/t3TTT3t/tt1TTKTT1tt/t3TTT3t/t4T4t/11/5t5/3ttttt3/ a",
}


class FidchellOptions(BoardOptions):
    variant: Literal["fidchell", "tawlbwrdd"] = Field(
        "fidchell", description="The king runs for a corner, or in tawlbwrdd for any edge."
    )
    size: Literal[7, 11] = Field(11, description="The squares along a side: 7 is the board found in Ireland.")

    @property
    def corners(self) -> bool:
        """Whether the corners are thrones."""
        return self.variant == "fidchell"

    @property
    def goal(self) -> str:
        return "a corner" if self.corners else "an edge"

    @property
    def grid(self) -> Grid:
        return _GRIDS[self.size]

    @property
    def start(self) -> str:
        return _STARTS[self.size]

    @property
    def thrones(self) -> list[int]:
        """The centre first."""
        ends = (0, self.size - 1) if self.corners else ()
        return [
            self.grid.at(self.size // 2, self.size // 2),
            *(self.grid.at(x, y) for x in ends for y in ends),
        ]
