"""Battle moves and positions as text."""

import re
from typing import NamedTuple

from fabletop.core import BadPosition, Move, counted, quoted
from fabletop.games.cyvasse import kernels
from fabletop.games.cyvasse.board import (
    COMPASS,
    DRAGON,
    FORTRESS,
    FORWARD,
    GRID,
    KING,
    LETTERS,
    MOUNTAIN,
    NAMES,
    NOBODY,
    RUIN,
    SIDES,
    SIZE,
    TILE_SIGNS,
    TREBUCHET,
    WATER,
    read_rows,
    write_rows,
)
from fabletop.games.cyvasse.field import Field, Piece
from fabletop.games.cyvasse.home import CELLS, square_of, stock, title_of, walls
from fabletop.games.cyvasse.options import CyvasseOptions
from fabletop.kit.words import squeezed

PASS = "pass"
_SIGNS = {kernels.MARCH: "-", kernels.STRIKE: "x", kernels.SHOT: "*"}
_ORDER = re.compile(r"([a-h][1-8])(?:-([a-h][1-8])(?=x))?([-x*]?)([a-h][1-8])")
_FROM_THE_TOP = [GRID.at(file, rank) for rank in reversed(range(SIZE)) for file in range(SIZE)]


class Order(NamedTuple):
    """A battle move other than a pass, in its parts."""

    action: int
    source: int
    target: int
    halt: int
    """Where the attacker of a fortress ends up. For any other move it is the source."""

    @classmethod
    def of(cls, code: int) -> "Order":
        return cls(*kernels.decoded(code))

    @classmethod
    def read(cls, text: str) -> "Order | None":
        found = _ORDER.fullmatch(squeezed(text))
        if not found:
            return None
        source, halt, sign, target = found.groups()
        action = next(action for action, it in _SIGNS.items() if it == (sign or "-"))
        return cls(action, NAMES.index(source), NAMES.index(target), NAMES.index(halt or source))

    def __str__(self) -> str:
        ride = "" if self.halt == self.source else f"-{NAMES[self.halt]}"
        return f"{NAMES[self.source]}{ride}{_SIGNS[self.action]}{NAMES[self.target]}"


def spell(code: int) -> Move:
    return PASS if code == kernels.PASS else str(Order.of(code))


def write_position(field: Field) -> str:
    tiles = write_rows(TILE_SIGNS[field.tiles[it]] for it in _FROM_THE_TOP)
    letters = (field.pieces[it].letter if it in field.pieces else "." for it in _FROM_THE_TOP)
    standing = field.pieces.values()
    facing = [COMPASS[field.facing[side]] if Piece(side, TREBUCHET) in standing else "-" for side in (0, 1)]
    stuck = ",".join(NAMES[square] for square, piece in field.pieces.items() if field.is_stuck(piece))
    mover = SIDES[field.mover].lower()
    return (
        f"{tiles} {write_rows(letters, counted=True)} {mover} {','.join(facing)} {stuck or '-'} {field.truce}"
    )


def read_position(text: str, options: CyvasseOptions) -> Field:
    """Raises `BadPosition` for text that cannot be read, and for a field that no game could reach."""
    field = read_field(text)
    _check_tiles(field, options)
    _check_pieces(field)
    if field.truce > options.truce:
        raise BadPosition(f"The truce lasts {counted(options.truce, 'turn')}, not {field.truce}.")
    return field


def read_field(text: str) -> Field:
    """The field as written, possible or not. The last three parts may be left out."""
    parts = text.split()
    if not 3 <= len(parts) <= 6:
        raise BadPosition(
            "A position is the tiles, the pieces and the side to move, and then perhaps the Trebuchets' "
            "facings, the pieces stuck in water and the turns of truce."
        )
    tiles, letters, mover, facing, stuck, truce = *parts, *("-,-", "-", "0")[len(parts) - 3 :]
    try:
        tiles = read_rows(tiles, SIZE, TILE_SIGNS, "tiles")
        letters = read_rows(letters, SIZE, LETTERS + LETTERS[1:].lower(), "pieces")
    except ValueError as error:
        raise BadPosition(str(error)) from None
    if mover.capitalize() not in SIDES:
        raise BadPosition(f"The side to move is ivory or onyx, not {quoted(mover)}.")
    if not re.fullmatch("[0-9]", truce):
        raise BadPosition(f"The turns of truce are one digit, not {quoted(truce)}.")
    pieces = {
        square: Piece(int(letter.islower()), LETTERS.index(letter.upper()))
        for square, letter in zip(_FROM_THE_TOP, letters, strict=True)
        if letter != "."
    }
    ground = [TILE_SIGNS.index(tiles[_FROM_THE_TOP.index(square)]) for square in GRID]
    field = Field(ground, pieces, SIDES.index(mover.capitalize()), _read_facing(facing), truce=int(truce))
    return field._replace(stuck=_read_stuck(stuck, field))


def _read_facing(text: str) -> list[int]:
    ways = text.lower().split(",")
    if len(ways) != 2 or any(way not in (*COMPASS, "-") for way in ways):
        raise BadPosition(
            f"The Trebuchets' facings are two compass points, as in 'n,sw', not {quoted(text)}."
        )
    return [FORWARD[side] if way == "-" else COMPASS.index(way) for side, way in enumerate(ways)]


def _read_stuck(text: str, field: Field) -> list[int]:
    stuck = [NOBODY, NOBODY]
    for name in text.split(",") if text != "-" else ():
        square = GRID.find(name)
        if square is None or square not in field.pieces or field.tiles[square] != WATER:
            raise BadPosition(f"No piece stands in water on {quoted(name)}, so none is stuck there.")
        side, kind = field.pieces[square]
        if kind == DRAGON:
            raise BadPosition("Water never holds a Dragon.")
        if stuck[side]:
            raise BadPosition(f"Only one of {SIDES[side]}'s pieces can have just entered water.")
        stuck[side] = kind
    return stuck


def _check_tiles(field: Field, options: CyvasseOptions) -> None:
    for side, name in enumerate(SIDES):
        tiles = "".join(TILE_SIGNS[field.tiles[square_of(cell, side)]] for cell in CELLS)
        tiles = tiles.replace(TILE_SIGNS[RUIN], TILE_SIGNS[FORTRESS])
        for sign, count in stock(options).items():
            if tiles.count(sign) != count:
                wanted = counted(count, f"{title_of(sign)} tile")
                raise BadPosition(f"{name}'s half needs {wanted}, not {tiles.count(sign)}.")
        for fault in walls(tiles, side):
            raise BadPosition(fault.why)


def _check_pieces(field: Field) -> None:
    standing = list(field.pieces.values())
    for square, piece in field.pieces.items():
        if standing.count(piece) > 1:
            raise BadPosition(f"{SIDES[piece.side]} has only one {piece.title}, not {standing.count(piece)}.")
        if field.tiles[square] == MOUNTAIN and piece.kind != DRAGON:
            raise BadPosition(f"Only a Dragon can stand on the mountain at {NAMES[square]}.")
    if Piece(1 - field.mover, KING) not in standing:
        raise BadPosition(f"{SIDES[1 - field.mover]} has no King, so cannot have made the last move.")
