"""Stones as numbers. The actions are the points, `pass`, and for the dead stones `accept` and `dispute`."""

from collections.abc import Iterator
from typing import Any, ClassVar

import numpy as np

from fabletop.core import BadOption, Move, State, View
from fabletop.games.stones import kernels
from fabletop.games.stones.kernels import BLACK, NOWHERE, PASS, SIEVE, STRIDE, WHITE, WIDEST
from fabletop.games.stones.notation import DISPUTE
from fabletop.games.stones.referee import COUNTED, MARKING, Facts, laid
from fabletop.games.stones.rules import ACCEPT, Stones
from fabletop.kit.compiled import DRAWN, ONGOING, layout
from fabletop.kit.kernels import Array, helper
from fabletop.kit.learning.boards import Boards, Games, Part, numbers, rows

PAST = layout(
    count="i8",  # With the sieve, it serves as the kernels' HISTORY.
    sieve=("u1", SIEVE),
    report=("u1", 2 * WIDEST**2),
    ply="i8",
    move_limit="i8",
    marking="?",
    counted="?",
    resumed="?",
    marked="?",
    dead=("u1", WIDEST**2),
)


@helper
def offer(boards: Array, pasts: Array, moves: Array) -> int:
    width, count, index = boards[0].width, 0, 0
    for rank in range(width):
        for file in range(width):
            moves[count] = (rank + 1) * STRIDE + file + 1
            count += pasts[0].report[width**2 + index]
            index += 1
    moves[count] = PASS
    return count + 1


@helper
def follow(boards: Array, pasts: Array, keys: Array, code: int) -> int:
    board, past = boards[0], pasts[0]
    kernels.referee(boards, pasts, keys, board.mover, code, past.report)
    past.ply += 1
    if board.passes < 2 and past.ply != past.move_limit:
        return ONGOING
    lead = (
        board.prisoners[0] - board.prisoners[1] if board.for_captures else kernels.claim(board) - board.komi
    )
    return int(lead < 0) if lead else DRAWN


class StonesBoards(Boards):
    game: Stones
    kernels = kernels
    past = PAST
    implied = """head following stones liberties liberty_sum liberty_squares vacant slot vacancies owner
        region key width ko moves_left komi for_captures"""
    hooks: ClassVar = {"offer": offer, "follow": follow}

    def __init__(self, game: Stones) -> None:
        points = game.points
        self._spellings = {**dict(zip(points.codes, points.names, strict=True)), PASS: "pass"}
        super().__init__(game, rows(points.codes, points.size), self._spellings, (ACCEPT, DISPUTE))

    def parts(self) -> Iterator[Part]:
        area = len(self.squares)
        yield self.cells("cells", {BLACK: "black", WHITE: "white"})
        yield Part(
            ["open to the mover"], lambda fields: fields["report"][:, None, area : 2 * area].view(bool)
        )
        yield Part(["last"], lambda fields: self.marked(fields["last"][:, None]))
        yield numbers("ply")
        if self.game.options.dead_stones == "agree":
            yield Part(["dead"], lambda fields: fields["dead"][:, None, :area].view(bool))
            yield from map(numbers, ("marking", "counted", "resumed", "marked"))

    def spell(self, code: int) -> Move:
        return self._spellings[code]

    def games(self, sight: Facts) -> Games:
        options, ending, area = self.game.options, sight.ending, len(sight.grid)
        boards, pasts, keys = laid(sight.grid), np.zeros(1, PAST), np.frombuffer(sight.keys, np.uint64)
        board, past = boards[0], pasts[0]
        board["mover"], board["passes"], board["prisoners"] = sight.mover, sight.passes, sight.prisoners
        board["last"] = NOWHERE if sight.last is None else self.squares[sight.last]
        board["komi"], board["for_captures"] = options.komi, options.scoring == "captures"
        past["count"], past["ply"], past["move_limit"] = len(keys), sight.ply, options.move_limit or 0
        past["sieve"][keys % SIEVE] = True
        past["report"][area : 2 * area] = np.frombuffer(sight.allowed, np.uint8)
        past["marking"], past["counted"] = ending.stage == MARKING, ending.stage == COUNTED
        past["resumed"], past["marked"] = ending.resumed, ending.dead is not None
        past["dead"][list(ending.dead or ())] = True
        return Games(boards, pasts, keys[None])

    def is_compiled(self, state: State) -> bool:
        if self.game.options.dead_stones == "agree":
            raise BadOption("A batch of Stones captures its dead stones: it cannot agree on them.")
        return True

    def _steps(self, view: View[Any], move: Move) -> tuple[str, ...]:
        return view.path(move)


encoding = StonesBoards
