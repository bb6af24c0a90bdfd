"""What a viewer has in hand at the Stones table, kept in `Desk.draft`, and where the points are drawn."""

import re
from typing import NamedTuple, Self

from fabletop.games.stones.referee import Facts
from fabletop.scene import Point

FIELD = 690
CLOSE_UP = 9
"""The lines that a phone shows at a size to touch."""

_DRAFT = re.compile(r"([01]) (\S+) ([0-9]{1,3}|-) ([0-9a-f]{1,100})")


class Draft(NamedTuple):
    moment: str
    """The zoom and the marks belong to one moment of the game, and lapse with it."""
    estimate: bool = False
    zoom: int | None = None
    """The point that a phone has closed in on."""
    flipped: int = 0
    """By bit, the first stones of the chains that the viewer marks otherwise than was proposed."""

    @classmethod
    def read(cls, text: str, facts: Facts) -> Self:
        moment, found = f"{facts.ply}{facts.ending.stage}{facts.mover}", _DRAFT.fullmatch(text)
        if not found or found[2] != moment:
            return cls(moment, bool(found and found[1] == "1"))
        return cls(moment, found[1] == "1", None if found[3] == "-" else int(found[3]), int(found[4], 16))

    def __str__(self) -> str:
        return f"{self.estimate:d} {self.moment} {'-' if self.zoom is None else self.zoom} {self.flipped:x}"


class Window(NamedTuple):
    """The part of the board that is shown, about (x, y)."""

    x: float
    y: float
    size: int
    files: range
    ranks: range

    @classmethod
    def about(cls, x: float, y: float, size: int, zoom: int | None) -> Self:
        if zoom is None:
            return cls(x, y, size, range(size), range(size))
        rank, file = (min(max(line - CLOSE_UP // 2, 0), size - CLOSE_UP) for line in divmod(zoom, size))
        return cls(x, y, size, range(file, file + CLOSE_UP), range(rank, rank + CLOSE_UP))

    @property
    def cell(self) -> float:
        return FIELD / len(self.files)

    def shows(self, point: int) -> bool:
        return point % self.size in self.files and point // self.size in self.ranks

    def across(self, file: float) -> float:
        return self.x - FIELD / 2 + (file - self.files[0] + 0.5) * self.cell

    def down(self, rank: float) -> float:
        return self.y + FIELD / 2 - (rank - self.ranks[0] + 0.5) * self.cell

    def centre(self, point: int) -> Point:
        return self.across(point % self.size), self.down(point // self.size)
