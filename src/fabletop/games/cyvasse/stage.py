"""The furniture that the set-up and the battle share: the board, the screen and the ladder of ranks."""

from collections.abc import Callable, Iterable
from typing import Any

from fabletop.games.cyvasse.board import (
    GRASS,
    GRID,
    KIND_NAMES,
    KINDS,
    NAMES,
    SIDES,
    SIZE,
    TILE_NAMES,
    TILE_SIGNS,
    may_take,
    slug,
)
from fabletop.games.cyvasse.field import Field, Piece
from fabletop.games.cyvasse.lore import TILE_LORE, motto, piece_lore
from fabletop.games.cyvasse.options import CyvasseOptions
from fabletop.kit.board_table import Squares
from fabletop.scene import Board, Desk, Drawn, Group, Label, Point, Shape, Spot, Sprite, Tone, box, disc

TONES = (Tone("#f5ead0", "#4a3418", "#d9a23a"), Tone("#1d1a22", "#cbc2d2", "#c8452e"))
GILT = Tone("#d9ab52", "#5a3510", "#f6df9f")
GOLD, RED, FADED = "#f2cf7c", "#ff5a3c", "#c9b48e"
SQUARE = 100
FRAME = 860
SCREEN = (840, 420)
PENNON = "M-13-14h26v17q0 9-13 13-13-4-13-13z"
EMBLEMS = ("elephant", "spearman", "light-horse", "dragon")
"""One for each leaf of the screen."""


class Stage:
    """The table as one viewer sees it. A square is 100 units."""

    def __init__(self, desk: Desk, near: int, options: CyvasseOptions) -> None:
        self.tall = desk.shape == "tall"
        self.near = near
        self.options = options
        self.width, self.height = (FRAME, 1236) if self.tall else (1284, FRAME)
        self.x, self.y = (430, 524) if self.tall else (570, 430)
        self.squares = Squares(GRID, self.x, self.y, SQUARE, turned=near == 1)

    def point(self, square: int) -> Point:
        return self.squares.centre(square)

    def frame(self) -> list[Drawn]:
        lettering = self.squares.coordinates(23 if self.tall else 19, FADED, 14.5)
        return [Sprite("frame", self.x, self.y, FRAME, FRAME), *lettering]

    def tile(self, field: Field, square: int, **look: Any) -> Sprite:
        return Sprite(TILE_NAMES[field.tiles[square]], *self.point(square), SQUARE, SQUARE, **look)

    def piece(self, piece: Piece, at: Point, **look: Any) -> Sprite:
        return Sprite(slug(piece.kind), at[0], at[1] - 3, SQUARE, SQUARE, TONES[piece.side], **look)

    def standing(self, piece: Piece, square: int, **look: Any) -> Group:
        """On the board a piece wears its rank, and a shade or a light that parts it from the ground."""
        tone = TONES[piece.side]
        parts: list[Drawn] = [
            disc(0, 0, 0.52 * SQUARE, fill=f"url(#{SIDES[piece.side].lower()}-backing)"),
            Sprite(slug(piece.kind), 0, -3, SQUARE, SQUARE, tone),
            Shape(PENNON, -34, 32, fill=tone.body, stroke=tone.edge, weight=1.6),
            Label(str(piece.kind), -34, 31, 23, tone.edge, w=23, bold=True),
        ]
        return Group(parts, *self.point(square), key=f"piece {piece.letter}", **look)

    def outline(self, square: int, colour: str, fill: str = "none", **look: Any) -> Shape:
        return self.squares.outline(square, colour, fill=fill, weight=5, **look)

    def spotlight(self, square: int) -> Shape:
        """Beneath whatever has been picked up."""
        return self.outline(square, "#fffbe8", "#fff3c499")

    def spot(self, field: Field, square: int, note: str = "", **touch: Any) -> Spot:
        """A square that says what stands on it."""
        tile, piece = field.tiles[square], field.pieces.get(square)
        name, about = f"{NAMES[square]}, {TILE_NAMES[tile]}", "" if tile == GRASS else TILE_LORE[tile]
        if piece:
            name += f", {SIDES[piece.side]} {piece.title}{note}"
            about = f"{piece_lore(piece.kind, self.options)} {about}".strip()
        glyph = TILE_SIGNS[tile] + (piece.letter if piece else "")
        return Spot(*self.point(square), SQUARE, SQUARE, glyph, name=name, about=about or None, **touch)

    def board(self, squares: Iterable[int], spot: Callable[[int], Spot]) -> Board:
        """Whole ranks of spots, as the viewer sees them."""
        order = self.squares.from_the_back(squares)
        rows = [order[start : start + SIZE] for start in range(0, len(order), SIZE)]
        spots = [[spot(square) for square in row] for row in rows]
        return Board(spots, [NAMES[row[0]][1] for row in rows], [NAMES[it][0] for it in rows[0]])

    def screen(self, far: bool = True) -> Group:
        """Across the far half of the board, or for a spectator the near half too."""
        w, h = SCREEN
        emblems = [Sprite(art, w * (leaf - 1.5) / 4, -32, 112, 112, GILT) for leaf, art in enumerate(EMBLEMS)]
        shade = box(0, h / 2 + 3, 800, 14, fill="#00000055")
        y = self.y + (-h / 2 if far else h / 2 - 16)
        return Group([shade, Sprite("screen", 0, 0, w, h), *emblems], self.x, y, w, h, key=f"screen {far}")

    def tray(self, far: bool) -> Shape:
        """Beside the board at one player's end."""
        x, y, w, h = 68.0, self.y + (-217 if far else 217), 132, 424
        if self.tall:
            x, y, w, h = self.x, self.y + (-478 if far else 478), FRAME - 4, 86
        return panel(x, y, w, h)

    def ladder(self, chosen: Piece | None = None) -> list[Drawn]:
        """The ten ranks. With a piece chosen, those that it cannot take are dimmed."""
        x, y, w, h = (self.x, 1144, FRAME - 4, 182) if self.tall else (1146, self.y, 272, FRAME - 2)
        title = f"The {chosen.title} takes" if chosen else "The ranks"
        heading = Label(title, x, y - h / 2 + 29, 28 if self.tall else 24, GOLD, w=w - 20, italic=True)
        things: list[Drawn] = [panel(x, y, w, h), heading]
        for kind in KINDS:
            safe = chosen is not None and not may_take(chosen.kind, kind, self.options.ranks_above)
            tone = TONES[1 - chosen.side if chosen else self.near]
            place = (
                (x + 84 * (kind - 5.5), y + 24, 84, 126) if self.tall else (x, 896 - 80 * kind - 4, w - 8, 80)
            )
            rung = Group(self._rung(kind, tone), *place, key=f"rank {kind}", opacity=0.22 if safe else 1)
            rung.name, rung.about = f"Rank {kind}: {KIND_NAMES[kind]}", piece_lore(kind, self.options)
            things.append(rung)
        return things

    def _rung(self, kind: int, tone: Tone) -> list[Drawn]:
        if self.tall:
            return [Sprite(slug(kind), 0, -18, 82, 82, tone), Label(str(kind), 0, 44, 27, FADED)]
        return [
            box(0, -40, 244, 1, fill="#c79a4530"),
            Label(str(kind), -115, 0, 20, GOLD),
            Sprite(slug(kind), -66, 0, 70, 70, tone),
            Label(KIND_NAMES[kind], -24, -12, 22, align="start", w=150),
            Label(motto(kind, self.options), -24, 14, 15.5, FADED, align="start", w=152, italic=True),
        ]


def panel(x: float, y: float, w: float, h: float) -> Shape:
    return box(x, y, w, h, 12, fill="url(#ebony)", stroke="#a87a2c88", weight=2)
