"""A home that is being arranged in the browser. Its text comes from the browser, so it may be anything."""

from functools import lru_cache
from random import Random
from typing import NamedTuple
from zlib import crc32

from fabletop.games.cyvasse import homes
from fabletop.games.cyvasse.home import CELLS, NOBODY, Home, miscounts
from fabletop.games.cyvasse.options import CyvasseOptions


class Grip(NamedTuple):
    """What has been picked up: the `piece` or the `tile` of a cell."""

    layer: str
    cell: int


_GRIPS = {f"{layer}-{cell}": Grip(layer, cell) for layer in ("piece", "tile") for cell in CELLS}


class Draft(NamedTuple):
    home: Home
    """It has the right tiles and pieces, but they may be wrongly placed."""
    grip: Grip | None = None

    @classmethod
    def read(cls, text: str, options: CyvasseOptions, whim: int) -> "Draft":
        """Text that is no draft stands for a random home: always the same one, for the same text and whim."""
        words = text.split()
        try:
            home = Home.read(" ".join(words[:2]))
        except ValueError:
            home = Home()
        if any(miscounts(home, options)):
            return cls(_suggestion(options, crc32(text.encode(errors="replace"), whim)))
        grip = _GRIPS.get(" ".join(words[2:]))
        empty_handed = grip and grip.layer == "piece" and home.pieces[grip.cell] == NOBODY
        return cls(home, None if empty_handed else grip)

    def __str__(self) -> str:
        return f"{self.home} {self.grip.layer}-{self.grip.cell}" if self.grip else str(self.home)

    def another(self) -> str:
        """Text that stands for a different random home."""
        return f"random {crc32(str(self.home).encode())}"

    def touched(self, cell: int) -> "Draft":
        """A first touch picks up a piece, a second the tile beneath it. Touching elsewhere swaps."""
        home, grip = self
        if grip is None:
            return Draft(home, Grip("tile" if home.pieces[cell] == NOBODY else "piece", cell))
        if grip.cell == cell:
            return Draft(home, Grip("tile", cell) if grip.layer == "piece" else None)
        swapped = home.pieces_swapped if grip.layer == "piece" else home.tiles_swapped
        return Draft(swapped(grip.cell, cell))


@lru_cache(maxsize=256)
def _suggestion(options: CyvasseOptions, seed: int) -> Home:
    return homes.sensible(options, Random(seed))
