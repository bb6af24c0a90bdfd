"""Cyvasse as numbers. An action is a placement, or the two squares of a march, a strike or a shot.

A horse that halts off the straight line to a fortress has an action of its own: `c3-d3 at Onyx's fortress`.
"""

from collections.abc import Iterator
from itertools import permutations, product
from typing import Any

import numpy as np

from fabletop.core import State
from fabletop.games.cyvasse import kernels
from fabletop.games.cyvasse.board import (
    COMPASS,
    GRID,
    KIND_NAMES,
    KINDS,
    NAMES,
    NOWHERE,
    SIDES,
    SIZE,
    SQUARES,
    TILE_NAMES,
    distance,
)
from fabletop.games.cyvasse.field import Field
from fabletop.games.cyvasse.home import ARMY, stock, word_for
from fabletop.games.cyvasse.kernels import MARCH, PASS, SHOT, STRIKE
from fabletop.games.cyvasse.lines import HEADING, STRIDE
from fabletop.games.cyvasse.rules import Cyvasse, Table
from fabletop.kit.kernels import Array
from fabletop.kit.learning.boards import Boards, Games, Part, history, numbers, past_layout, rows

LONGEST_RIDE = 4
"""Under any options, so that none changes the ids."""


class CyvasseBoards(Boards):
    game: Cyvasse
    kernels = kernels
    past = past_layout(battle="?", whim="u8")
    implied = "army kinds reach prey impatience"

    def __init__(self, game: Cyvasse) -> None:
        placements = [f"{word_for(sign)} {name}" for sign in (*stock(game.options), *ARMY) for name in NAMES]
        super().__init__(game, rows(GRID, SIZE), {PASS: "pass", **dict(_actions())}, placements)

    def parts(self) -> Iterator[Part]:
        tiles = TILE_NAMES[1:]
        yield Part(tiles, lambda fields: self.members(np.stack([fields[tile] for tile in tiles], 1)))
        pieces = [f"{side} {KIND_NAMES[kind]}" for side in SIDES for kind in KINDS]
        yield Part(pieces, lambda fields: self.marked(fields["at"][:, :, KINDS].reshape(-1, len(pieces))))
        yield Part(["stuck"], self.stuck)
        facings = [f"{side} Trebuchet facing {way}" for side in SIDES for way in COMPASS]
        yield Part(
            facings, lambda it: (it["facing"][..., None] == range(len(COMPASS))).reshape(-1, len(facings))
        )
        yield Part(["last from", "last to", "last halt"], self.last_squares)
        yield Part(["last kind"], lambda fields: fields["last"][:, None] // SQUARES**3 + 1)
        yield Part(["whim"], lambda fields: self.members(fields["whim"][:, None]))
        yield from (numbers("battle"), history())

    def stuck(self, fields: Any) -> Array:
        squares = np.take_along_axis(fields["at"], fields["stuck"][..., None], 2)
        return self.marked(squares).any(axis=1)

    def last_squares(self, fields: Any) -> Array:
        last = fields["last"][:, None]
        return self.marked(np.where(last < 0, NOWHERE, last // SQUARES ** np.arange(3) % SQUARES))

    def games(self, sight: Table) -> Games:
        """Behind the screen, the board has the seat's own home as far as it is laid."""
        games = super().games(
            sight.battle or Field.joined(sight.homes).position(self.engine, self.game.options)
        )
        games.pasts["battle"], games.pasts["whim"] = bool(sight.battle), sum(filter(None, sight.whims))
        return games

    def is_compiled(self, state: State) -> bool:
        return bool(state.facts.battle)


def _actions() -> Iterator[tuple[int, str]]:
    pairs = list(permutations(range(SQUARES), 2))
    for source, target in pairs:
        name = f"{NAMES[source]}-{NAMES[target]}"
        for action, halt in [(MARCH, source), (SHOT, source), *product([STRIKE], _straight(source, target))]:
            yield _coded(action, source, target, halt), name
    beside = [[it for it in GRID if distance(it, square) == 1] for square in GRID]
    for source, target in pairs:
        for halt in beside[target]:
            if distance(source, halt) < LONGEST_RIDE and halt not in _straight(source, target):
                owner = SIDES[target >= SQUARES // 2]
                yield (
                    _coded(STRIKE, source, target, halt),
                    f"{NAMES[source]}-{NAMES[halt]} at {owner}'s fortress",
                )


def _straight(source: int, target: int) -> range:
    """The source, and any squares on a straight line from it up to the target."""
    heading = HEADING[source, target]
    return range(source, source + 1) if heading == NOWHERE else range(source, target, STRIDE[heading])


def _coded(action: int, source: int, target: int, halt: int) -> int:
    return ((action * SQUARES + halt) * SQUARES + target) * SQUARES + source


encoding = CyvasseBoards
