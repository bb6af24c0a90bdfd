"""The stone game as numbers. An action is a move: a stone laid, a kick or a step."""

from collections.abc import Iterator
from itertools import permutations
from random import Random
from typing import Any, ClassVar

import numpy as np

from fabletop.games.farseer_stones import kernels
from fabletop.games.farseer_stones.kernels import KICK, LAY, QUARRY, STEP
from fabletop.games.farseer_stones.notation import COLOURS, SEATS, spelled
from fabletop.games.farseer_stones.rules import Facts, FarseerStones
from fabletop.kit.kernels import Array, helper
from fabletop.kit.learning.boards import Boards, Games, Part, gaps, numbers, past_layout, rows
from fabletop.kit.rays import EMPTY, code_of, unpack


@helper
def follow(boards: Array, pasts: Array, keys: Array, code: int) -> int:
    board, past = boards[0], pasts[0]
    source, target, _ = unpack(code)
    past.last, past.trail = code, 1
    while board.cells[source + (past.trail - 1) * (target - source)] != EMPTY:
        past.trail += 1
    kernels.play(board, code)
    return kernels.verdict(board)


@helper
def draw(boards: Array, pasts: Array, luck: float) -> None:
    board = boards[0]
    if board.hand == EMPTY:
        stone, colour = int(luck * kernels.stones_left(board)), 0
        while stone >= board.purse[colour]:
            stone -= board.purse[colour]
            colour += 1
        kernels.befall(board, colour)


class FarseerBoards(Boards):
    kernels = kernels
    past = past_layout(trail="i8")
    implied = "cloth empty quarries quarry_strength"
    hooks: ClassVar = {"follow": follow, "draw": draw}

    def __init__(self, game: FarseerStones) -> None:
        grid = game.grid
        near = [ends for ends in permutations(grid, 2) if max(gaps(grid, *ends)) == 1]
        codes = [
            *(code_of(point, point, LAY) for point in grid),
            *(code_of(*ends, KICK) for ends in near if 0 in gaps(grid, *ends)),
            *(code_of(*ends, STEP) for ends in near),
        ]
        super().__init__(game, rows(grid, grid.files), {code: spelled(code) for code in codes})

    def parts(self) -> Iterator[Part]:
        colours = list(COLOURS)
        yield self.cells("cells", {**COLOURS, **dict(enumerate(SEATS, QUARRY))})
        yield Part([f"hand={name}" for name in COLOURS.values()], lambda it: it["hand"][:, None] == colours)
        yield Part([f"purse#{name}" for name in COLOURS.values()], lambda it: it["purse"][:, colours])
        yield from (*self.last_move(), numbers("trail"))

    def games(self, sight: Facts) -> Games:
        games = super().games(sight.position)
        games.pasts["trail"] = len(sight.trail)
        return games

    def starts(self, rng: Random) -> list[Games]:
        """With the first stone back in the purse, so that each game draws its own."""
        (games,) = super().starts(rng)
        boards: Any = np.frombuffer(bytearray(games.boards.tobytes()), kernels.BOARD)
        boards["purse"][0, boards["hand"][0]] += 1
        boards["hand"] = EMPTY
        return [games._replace(boards=boards)]


encoding = FarseerBoards
