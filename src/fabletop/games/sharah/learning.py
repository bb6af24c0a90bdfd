"""Sha'rah as numbers. An action is a move's two squares, whether it steps, takes or claims."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from fabletop.games.sharah import kernels
from fabletop.games.sharah.board import BLACK, COLOURS, FIELD, FISHER, GOAL, GRID, SHADE, TITLES, cell_of
from fabletop.games.sharah.rules import Sharah
from fabletop.kit.from_to import PASS
from fabletop.kit.learning.boards import Boards, Part, gaps, history, rows
from fabletop.kit.rays import code_of


class SharahBoards(Boards):
    kernels = kernels
    implied = "army fisher streak struck hash reach fisher_reach goal_rank grace retreat"

    def __init__(self, game: Sharah) -> None:
        names, field = {PASS: game.spell(PASS)}, set(FIELD)
        for source, target in product(FIELD, GRID):
            fewer, more = gaps(GRID, source, target)
            if more == 1 or (more and target in field and (fewer in (0, more) or more == 2)):
                kinds = (code_of(source, target, kind) for kind in range(len(game.signs)))
                names |= dict.fromkeys(kinds, game.spell(code_of(source, target)))
        super().__init__(game, rows(GRID, GRID.files), names)

    def parts(self) -> Iterator[Part]:
        pieces = product(enumerate(COLOURS), TITLES.items())
        names = {cell_of(side, kind): f"{colour} {title}" for (side, colour), (kind, title) in pieces}
        yield self.cells("cells", {**names, FISHER: "Fisher"})
        painted = np.array([np.isin(range(len(SHADE)), FIELD) & (SHADE == BLACK), GOAL == 0, GOAL == 1])
        labels = ["black square", *(f"{colour} goal" for colour in COLOURS)]
        yield Part(labels, lambda fields: np.broadcast_to(painted, (len(fields["cells"]), *painted.shape)))
        yield Part([f"holder={seat}" for seat in (0, 1)], lambda fields: fields["holder"][:, None] == (0, 1))
        yield from (*self.last_move(), history())


encoding = SharahBoards
