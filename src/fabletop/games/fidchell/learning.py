"""Fidchell as numbers. An action is a move along a rank or a file."""

from collections.abc import Iterator
from itertools import permutations

from fabletop.games.fidchell import kernels
from fabletop.games.fidchell.notation import TITLES
from fabletop.games.fidchell.rules import Fidchell
from fabletop.kit.learning.boards import Boards, Part, gaps, history, rows
from fabletop.kit.rays import code_of


class FidchellBoards(Boards):
    kernels = kernels
    implied = "width corners ending king key ranks files strikes"

    def __init__(self, game: Fidchell) -> None:
        grid = game.options.grid
        codes = [code_of(*ends) for ends in permutations(grid, 2) if 0 in gaps(grid, *ends)]
        super().__init__(game, rows(grid, grid.files), {code: game.spell(code) for code in codes})

    def parts(self) -> Iterator[Part]:
        yield self.cells("cells", {**TITLES, kernels.THRONE: "empty throne"})
        yield from (*self.last_move(), history())


encoding = FidchellBoards
