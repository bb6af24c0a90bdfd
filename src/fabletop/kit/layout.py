"""What most tables start from: the room that a scene has, and things set out in rows."""

from math import ceil
from typing import Any

from fabletop.core import View
from fabletop.scene import Desk, Point


class Frame:
    """A scene's room as one viewer has it. Its units are about a pixel each, in either shape."""

    def __init__(self, view: View[Any], desk: Desk) -> None:
        self.tall = desk.shape == "tall"
        self.width, self.height = (390, 560) if self.tall else (1100, 760)
        self.x, self.y = self.width / 2, self.height / 2
        # With nothing to hide, the table need not turn round for each of those who share a device.
        self.viewer = 0 if desk.shared and not view.game.entry.secrets else view.seat or 0

    def size(self, tall: float, wide: float) -> float:
        """Whichever of two measures suits this shape."""
        return tall if self.tall else wide


def abreast(index: int, count: int, across: int | None = None) -> float:
    """The steps from the middle of its row to one of so many things. A full row has `across`, or all."""
    row, column = divmod(index, across := across or count)
    return column - (min(across, count - row * across) - 1) / 2


def in_rows(count: int, across: int) -> list[Point]:
    """The steps across and down from the middle of a block to each of its things, with every row centred."""
    rows = ceil(count / across)
    return [(abreast(index, count, across), abreast(index // across, rows)) for index in range(count)]
