"""Ludus as numbers. `a1-a2` is a step, whether or not it takes, and `a1*a2` is furycraft."""

from collections.abc import Iterator
from itertools import permutations, product
from typing import Any

import numpy as np

from fabletop.games.ludus import kernels
from fabletop.games.ludus.board import (
    COLOURS,
    FIRST_SKY,
    GAP,
    GROUND,
    LINKED,
    LONGEST_REACH,
    SQUARES,
    TITLES,
    cell_of,
)
from fabletop.games.ludus.rules import Ludus
from fabletop.kit.from_to import PASS, STEP, TAKE
from fabletop.kit.kernels import Array
from fabletop.kit.learning.boards import Boards, Part, history, rows
from fabletop.kit.rays import OFF, code_of


class LudusBoards(Boards):
    kernels = kernels
    implied = "lord hash reach rest worth goal impatience baseline"
    tiers = ("", " in the sky")

    def __init__(self, game: Ludus) -> None:
        pairs, names = list(permutations(range(SQUARES), 2)), {PASS: game.spell(PASS)}
        for ends, kind in product((it for it in pairs if GAP[it] == 1), (STEP, TAKE)):
            names[code_of(*ends, kind)] = game.spell(code_of(*ends))
        crafts = [code_of(*ends, kernels.CRAFT) for ends in pairs if GAP[ends] <= LONGEST_REACH]
        tiers = [rows(it, GROUND.files) for it in (GROUND, [LINKED.get(it, OFF) for it in range(FIRST_SKY)])]
        super().__init__(game, tiers, names | {code: game.spell(code) for code in crafts})

    def parts(self) -> Iterator[Part]:
        pieces = product(enumerate(COLOURS), TITLES.items())
        yield self.cells("cells", {cell_of(a, b): f"{colour} {title}" for (a, colour), (b, title) in pieces})
        yield Part(["turns since furycraft"], self.resting)
        yield from (*self.last_move(), history())

    def resting(self, fields: Any) -> Array:
        """From 1, for a piece that is still resting."""
        tired = fields["tired"]
        turns = np.zeros((len(tired), SQUARES + 1), np.int8)  # OFF lands in the spare place.
        turns[np.arange(len(tired))[:, None, None], tired] = 1 + np.arange(tired.shape[2])
        return self.on_board(turns)[:, None]


encoding = LudusBoards
