"""The battlefield in plain Python, and the way to and from the kernels' record."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from fabletop.games.cyvasse import kernels
from fabletop.games.cyvasse.board import (
    FORWARD,
    GRASS,
    KIND_NAMES,
    KINDS,
    LETTERS,
    NOBODY,
    NOWHERE,
    SQUARES,
    TILE_NAMES,
    TILE_SIGNS,
    may_take,
)
from fabletop.games.cyvasse.home import CELLS, Home, square_of
from fabletop.games.cyvasse.options import CyvasseOptions
from fabletop.kit.bits import members
from fabletop.kit.compiled import Engine, Position


class Piece(NamedTuple):
    side: int
    kind: int

    @property
    def title(self) -> str:
        return KIND_NAMES[self.kind]

    @property
    def letter(self) -> str:
        """A capital for Ivory."""
        return LETTERS[self.kind].lower() if self.side else LETTERS[self.kind]


class Field(NamedTuple):
    tiles: Sequence[int]
    pieces: Mapping[int, Piece]
    """By square."""
    mover: int = 0
    facing: Sequence[int] = FORWARD
    stuck: Sequence[int] = (NOBODY, NOBODY)
    truce: int = 0

    @classmethod
    def of(cls, position: Position) -> "Field":
        board, tiles = position.board, [GRASS] * SQUARES
        for tile, name in enumerate(TILE_NAMES):
            for square in members(board[name]) if tile != GRASS else ():
                tiles[square] = tile
        at = board["at"].tolist()
        pieces = {at[side][kind]: Piece(side, kind) for side in (0, 1) for kind in KINDS}
        pieces.pop(NOWHERE, None)
        facing, stuck = board["facing"].tolist(), board["stuck"].tolist()
        return cls(tiles, pieces, int(board["mover"]), facing, stuck, int(board["truce"]))

    @classmethod
    def joined(cls, homes: Sequence[Home | None]) -> "Field":
        """The two homes face to face. One that is not known is empty grass."""
        tiles, pieces = [GRASS] * SQUARES, {}
        for side, home in enumerate(it or Home() for it in homes):
            for cell in CELLS:
                square = square_of(cell, side)
                tiles[square] = TILE_SIGNS.index(home.tiles[cell])
                if kind := LETTERS.index(home.pieces[cell]):
                    pieces[square] = Piece(side, kind)
        return cls(tiles, pieces)

    def position(self, engine: Engine, options: CyvasseOptions) -> Position:
        board = engine.blank()
        for tile, name in enumerate(TILE_NAMES):
            if tile != GRASS:
                board[name] = sum(1 << square for square, laid in enumerate(self.tiles) if laid == tile)
        board["at"][:] = NOWHERE
        for square, (side, kind) in self.pieces.items():
            board["at"][side, kind], board["kinds"][square] = square, kind
        for side in (0, 1):
            board["army"][side] = sum(1 << square for square, it in self.pieces.items() if it.side == side)
        for kind in KINDS:
            board["reach"][kind] = options.reach(kind)
            board["prey"][kind] = sum(1 << it for it in KINDS if may_take(kind, it, options.ranks_above))
        board["mover"], board["truce"] = self.mover, self.truce
        board["facing"][:], board["stuck"][:] = self.facing, self.stuck
        return engine.position(board)

    def is_stuck(self, piece: Piece) -> bool:
        return self.stuck[piece.side] == piece.kind

    def square(self, piece: Piece) -> int | None:
        """None once it has fallen."""
        return next((square for square, it in self.pieces.items() if it == piece), None)


def threats(engine: Engine, position: Position, piece: Piece) -> list[int]:
    """The squares of the enemies that a standing piece could attack on its side's next turn."""
    board = engine.thawed(position)
    if board["mover"] != piece.side:
        kernels.end_turn(board)
    return [] if board["stuck"][piece.side] == piece.kind else list(members(kernels.victims(board, *piece)))
