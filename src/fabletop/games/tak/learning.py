"""Tak as numbers. An action is a move in PTN, and the ids depend on the size alone."""

from collections.abc import Iterator
from itertools import product
from typing import Any

import numpy as np

from fabletop.games.tak import kernels
from fabletop.games.tak.kernels import DOUBLE, DROPS_SHIFT, FLAT, KIND_SHIFT, RIGHT, UP, WORD
from fabletop.games.tak.rules import Tak
from fabletop.games.tak.stacks import COLOURS, GRIDS, PIECES
from fabletop.kit.kernels import Array
from fabletop.kit.learning.boards import Boards, Part, history, numbers, rows
from fabletop.kit.rays import OFF, ORTHOGONAL

WAYS = dict(zip((UP, kernels.DOWN, RIGHT, kernels.LEFT), ORTHOGONAL, strict=True))


class TakBoards(Boards):
    kernels = kernels
    implied = "tall squares width half_komi swap double beta"

    def __init__(self, game: Tak) -> None:
        size = game.options.size
        self.depths = np.arange(
            1, 2 * (game.options.stones_each + game.options.capstones_each), dtype=np.uint8
        )
        super().__init__(game, rows(GRIDS[size], size), {code: game.spell(code) for code in codes(size)})

    def parts(self) -> Iterator[Part]:
        yield Part(
            [f"{colour.lower()} {piece}" for colour in COLOURS for piece in PIECES.values()], self.tops
        )
        yield Part(["height"], lambda fields: self.on_board(fields["heights"])[:, None])
        yield Part([f"{depth} below the top" for depth in self.depths], self.buried)
        yield Part(
            ["last square"], lambda it: self.marked(np.where(it["last"] < 0, OFF, it["last"] % WORD)[:, None])
        )
        yield Part(["last kind", "last drops"], _last)
        yield from (numbers("stones", 2), numbers("capstones", 2), history())

    def tops(self, fields: Any) -> Array:
        walls, capped = fields["walls"], fields["capped"]
        kinds = np.stack([~(walls | capped), walls, capped], 1)
        return self.members((fields["owned"][:, :, None] & kinds[:, None]).reshape(len(kinds), -1))

    def buried(self, fields: Any) -> Array:
        """1 for a white stone, and −1 for a black."""
        heights, stacks = self.on_board(fields["heights"])[:, None], self.on_board(fields["stacks"])[:, None]
        found = np.zeros((len(stacks), len(self.depths), len(self.squares)), np.int8)
        depths = self.depths[: max(1, heights.max()) - 1, None]
        words = np.where(depths < WORD, stacks, fields["deep"][:, None, None])
        black = (words >> depths % WORD).astype(np.int8) & 1
        found[:, : len(depths)] = (1 - 2 * black) * (depths < heights)
        return found


def _last(fields: Any) -> Array:
    last = fields["last"][:, None]
    return np.hstack([1 + (last >> KIND_SHIFT) % 8, last >> DROPS_SHIFT]) * (last >= 0)


def codes(size: int) -> Iterator[int]:
    """The placements by kind, and then each square's spreads that stay on the board."""
    grid = GRIDS[size]
    for kind, square in product(range(FLAT, DOUBLE + 1), grid):
        yield square | kind << KIND_SHIFT
    for square, (way, (files, ranks, _)), drops in product(grid, WAYS.items(), range(1, 1 << size)):
        if grid.step(square, files * drops.bit_count(), ranks * drops.bit_count()) is not None:
            yield square | way << KIND_SHIFT | drops << DROPS_SHIFT


encoding = TakBoards
