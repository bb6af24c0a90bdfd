"""The board of Sha'rah as it is drawn: a chequered field inside a ring of red and green."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from fabletop.games.sharah.board import (
    BLACK,
    COLOURS,
    CORNERS,
    EDGE,
    FIELD,
    GOAL,
    GREEN,
    GRID,
    RED,
    RING,
    SHADE,
    TITLES,
    goals,
)
from fabletop.kit.board_table import Squares
from fabletop.scene import Drawn, Point, Shape, Spot, Sprite, Tone, box

CELL, FRAME = 50, 798
NARROW_RING = 0.55
"""The ring's width on a phone, in squares. Only a game's last step goes there, so the field has the room."""
TONES = (
    Tone("#d42a30", "#33060a", "#ffd98a"),
    Tone("#58d08c", "#06301d", "#f2fff0"),
    Tone("#7d7488", "#1b1722", "#e6c27a"),
)
"""Red's, Green's and nobody's."""
PALE, INK, IVORY = "#e6c27a", "#38313f", "#d9d1bf"
LIT, UNLIT = ("#c8242b", "#259a5c"), ("#6e181e", "#14512f")


def art_of(side: int, kind: int) -> str:
    return f"{COLOURS[side]}-{TITLES[kind]}".lower()


@dataclass(frozen=True)
class Ringed(Squares):
    ring: float = 1
    """The width of the outermost squares, in squares."""

    @property
    def width(self) -> float:
        return (EDGE - 1 + 2 * self.ring) * self.cell

    @property
    def height(self) -> float:
        return self.width

    def centre(self, square: int) -> Point:
        (x, y), most = super().centre(square), (self.width - self.ring * self.cell) / 2
        return self.x + max(-most, min(most, x - self.x)), self.y + max(-most, min(most, y - self.y))

    def extent(self, square: int) -> Point:
        file, rank = (self.ring if line in (0, EDGE) else 1 for line in GRID.place(square))
        return file * self.cell, rank * self.cell


def laid_out(y: float, near: int, tall: bool) -> Ringed:
    cell, ring = ((FRAME - 4) / (EDGE - 1 + 2 * NARROW_RING), NARROW_RING) if tall else (CELL, 1)
    return Ringed(GRID, FRAME / 2, y, cell, turned=near == GREEN, ring=ring)


@cache
def furniture(squares: Ringed, goal_rank: int) -> Sequence[Drawn]:
    """A side's goals are bright, and bear its sign. The rest of its colour is dark."""
    narrow, field = squares.ring < 1, (EDGE - 1) * squares.cell
    things: list[Drawn] = (
        _narrow_frame(squares) if narrow else [Sprite("frame", squares.x, squares.y, FRAME, FRAME)]
    )
    things += [
        squares.patch((it for it in FIELD if SHADE[it] == BLACK), INK),
        Sprite("veins", squares.x, squares.y, field, field),
    ]
    for side in (RED, GREEN):
        lit = goals(goal_rank, side)
        unlit = [it for it in RING if GOAL[it] == side and it not in lit]
        things += [
            squares.patch(lit, LIT[side], 2),
            squares.patch(unlit, UNLIT[side], 2),
            Shape(_signs(squares, lit, side), fill=TONES[side].trim, stroke=TONES[side].edge, weight=2),
            Shape(_signs(squares, unlit, side), stroke=LIT[side], weight=2),
        ]
    if not narrow:
        return [*things, *squares.coordinates(16, PALE, 11.5)]
    firsts = (row[1] for row in squares.rows()[1:-1])
    numbers = (squares.number_within(it, 18, IVORY if SHADE[it] == BLACK else INK) for it in firsts)
    return [*things, *squares.letters(21, PALE, 11), *numbers]


def _narrow_frame(squares: Ringed) -> list[Drawn]:
    field, seal = (EDGE - 1) * squares.cell, 0.9 * squares.ring * squares.cell
    return [
        box(
            squares.x, squares.y, squares.width, squares.height, 4, fill="#0d0a10", stroke="#8f7440", weight=2
        ),
        box(squares.x, squares.y, field + 2, field + 2, fill=IVORY, stroke=PALE, weight=3),
        *(Sprite("dead-corner", *squares.centre(it), seal, seal) for it in CORNERS),
    ]


@cache
def bare_spots(squares: Squares, goal_rank: int) -> Sequence[tuple[str, Spot]]:
    """Each square's colour in words, and its spot while it is empty."""
    return [_bare_spot(squares, goal_rank, square) for square in GRID]


def _bare_spot(squares: Squares, goal_rank: int, square: int) -> tuple[str, Spot]:
    if square in CORNERS:
        return "", squares.spot(square, note="a dead corner", glyph=" ", about="Nothing enters a corner.")
    if square not in RING:
        note = "black" if SHADE[square] == BLACK else "white"
        return note, squares.spot(square, note=note)
    side = int(GOAL[square])
    colour, goal = COLOURS[side], square in goals(goal_rank, side)
    how = "carries the Fisher here, or forces the other to" if goal else "forces the other's Fisher here"
    note, about = f"{colour.lower()} {'goal' if goal else 'ring'}", f"{colour} wins if {colour} {how}."
    return note, squares.spot(square, note=note, glyph="+o"[side], about=about)


def _signs(squares: Ringed, chosen: list[int], side: int) -> str:
    """Lozenges for Red, and rounds for Green."""
    r = 10 if squares.ring == 1 else 7
    round_ = f"m{-r} 0a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0 {-2 * r} 0z"
    sign = round_ if side == GREEN else f"m0 {-r - 3}l{r + 1} {r + 3} {-r - 1} {r + 3} {-r - 1} {-r - 3}z"
    return "".join(f"M{x:.1f} {y:.1f}{sign}" for x, y in map(squares.centre, chosen))
