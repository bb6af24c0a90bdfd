"""The three tiers in plain Python: their names, their pieces, and the way to and from the kernels' board."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from fabletop.games.dominion import kernels
from fabletop.games.dominion.kernels import (
    AMBER,
    AMBER_BEAST,
    AMBER_SOLDIER,
    AREA,
    CENTRE,
    GRID,
    JADE_BEAST,
    JADE_SOLDIER,
    LINES,
    SIZE,
    SQUARES,
    STEPS,
    TIERS,
)
from fabletop.games.dominion.options import DominionOptions
from fabletop.kit.compiled import NO_MOVE, Engine, Position
from fabletop.kit.rays import EMPTY, parts_of, read_rows

SIDES = ("Amber", "Jade")
TIER_NAMES = ("Low", "Middle", "High")
NAMES = [f"{TIER_NAMES[square // AREA][0]}{GRID.name(square % AREA)}" for square in range(SQUARES)]
LETTERS = ".SBsb"
TITLES = {AMBER_SOLDIER: "Soldier", AMBER_BEAST: "Beast", JADE_SOLDIER: "Soldier", JADE_BEAST: "Beast"}
START = tuple(read_rows("sbssbs/6/6/6/6/SBSSBS", GRID, LETTERS)) * TIERS

_RULES = (
    "truce",
    "beast_reach",
    "centre_squares",
    "centre_tiers",
    "fewest_pieces",
    "endgame_from",
    "last_turn",
)


def side_of(piece: int) -> int:
    return int(piece >= JADE_SOLDIER)


def half_of(square: int) -> int:
    """The side whose three ranks it lies in."""
    return int(GRID.place(square % AREA)[1] >= SIZE // 2)


class Field(NamedTuple):
    cells: tuple[int, ...] = START
    mover: int = AMBER
    extras: tuple[int, ...] = (0, 0)
    turn: int = 1
    midturn: bool = False

    @classmethod
    def of(cls, position: Position) -> "Field":
        board = position.board
        cells, extras = tuple(board["cells"].tolist()), tuple(board["extras"].tolist())
        return cls(cells, int(board["mover"]), extras, int(board["turn"]), bool(board["midturn"]))

    def position(self, engine: Engine, options: DominionOptions) -> Position:
        board = engine.blank()
        for name in _RULES:
            board[name] = getattr(options, name)
        for name in ("mover", "extras", "turn", "midturn"):
            board[name] = getattr(self, name)
        kernels.arrange(board, np.array(self.cells, np.int8))
        return engine.position(board)

    def marched(self, codes: Iterable[int]) -> "Field":
        """After moves of the blind opening, which neither capture nor turn."""
        cells = list(self.cells)
        for source, target, _ in map(parts_of, codes):
            cells[source], cells[target] = EMPTY, cells[source]
        return self._replace(cells=tuple(cells))

    def in_truce(self, options: DominionOptions) -> bool:
        """Whether a battle that stands so bars the mover from capturing and turning."""
        return options.truce and (self.turn, self.mover) == (1, AMBER)

    def pieces(self, side: int) -> int:
        return sum(piece != EMPTY and side_of(piece) == side for piece in self.cells)

    def held(self, side: int, tier: int) -> int:
        """How many of a tier's centre squares the side stands on."""
        centre = (self.cells[tier * AREA + square] for square in CENTRE)
        return sum(piece != EMPTY and side_of(piece) == side for piece in centre)

    def tiers_held(self, side: int, options: DominionOptions) -> list[int]:
        return [tier for tier in range(TIERS) if self.held(side, tier) >= options.centre_squares]


def turned(position: Position) -> list[int]:
    """The squares of the pieces that the last move turned."""
    if position.last == NO_MOVE:
        return []
    target, ways = parts_of(position.last)[1], int(position.board["turned"])
    return [int(STEPS[target, way]) for way in range(LINES) if ways >> way & 1]
