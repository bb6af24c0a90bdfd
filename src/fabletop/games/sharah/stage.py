"""The board of Sha'rah as it is drawn: a chequered field inside a ring of red and green."""

from collections.abc import Sequence
from functools import cache

from fabletop.games.sharah.board import (
    BLACK,
    COLOURS,
    CORNERS,
    FIELD,
    GOAL,
    GREEN,
    GRID,
    RANK,
    RED,
    RING,
    SHADE,
    TITLES,
)
from fabletop.kit.board_table import Squares
from fabletop.scene import Drawn, Shape, Spot, Sprite, Tone

CELL, FRAME = 50, 798
TONES = (
    Tone("#d42a30", "#33060a", "#ffd98a"),
    Tone("#58d08c", "#06301d", "#f2fff0"),
    Tone("#7d7488", "#1b1722", "#e6c27a"),
)
"""Red's, Green's and nobody's."""
PALE, INK, IVORY = "#e6c27a", "#38313f", "#d9d1bf"
LIT, UNLIT = ("#c8242b", "#259a5c"), ("#6e181e", "#14512f")
SIGNS = ("m0-13 11 13-11 13-11-13z", "m-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0z")


def art_of(side: int, kind: int) -> str:
    return f"{COLOURS[side]}-{TITLES[kind]}".lower()


def laid_out(y: float, near: int) -> Squares:
    return Squares(GRID, FRAME / 2, y, CELL, turned=near == GREEN)


def _goals(goal_rank: int, side: int) -> list[int]:
    """Where that side wins by carrying the Fisher."""
    return [it for it in RING if GOAL[it] == side and RANK[side, it] >= goal_rank]


@cache
def furniture(squares: Squares, goal_rank: int) -> Sequence[Drawn]:
    """A side's goals are bright, and bear its sign. The rest of its colour is dark."""
    things: list[Drawn] = [
        Sprite("frame", squares.x, squares.y, FRAME, FRAME),
        squares.patch((it for it in FIELD if SHADE[it] == BLACK), INK),
    ]
    for side in (RED, GREEN):
        lit = _goals(goal_rank, side)
        unlit = [it for it in RING if GOAL[it] == side and it not in lit]
        things += [
            squares.patch(lit, LIT[side], 2),
            squares.patch(unlit, UNLIT[side], 2),
            Shape(_signs(squares, lit, side), fill=TONES[side].trim, stroke=TONES[side].edge, weight=2),
            Shape(_signs(squares, unlit, side), stroke=LIT[side], weight=2),
        ]
    return [*things, *squares.coordinates(22.5, PALE, 11.5)]


@cache
def bare_spots(squares: Squares, goal_rank: int) -> Sequence[tuple[str, Spot]]:
    """Each square's colour in words, and its spot while it is empty."""
    return [_bare_spot(squares, goal_rank, square) for square in GRID]


def _bare_spot(squares: Squares, goal_rank: int, square: int) -> tuple[str, Spot]:
    if square in CORNERS:
        return "", squares.spot(square, note="a dead corner", glyph=" ")
    if square not in RING:
        note = "black" if SHADE[square] == BLACK else "white"
        return note, squares.spot(square, note=note)
    side = int(GOAL[square])
    colour, goal = COLOURS[side], square in _goals(goal_rank, side)
    how = "carries the Fisher here, or forces the other to" if goal else "forces the other's Fisher here"
    note, about = f"{colour.lower()} {'goal' if goal else 'ring'}", f"{colour} wins if {colour} {how}."
    return note, squares.spot(square, note=note, glyph="+o"[side], about=about)


def _signs(squares: Squares, chosen: list[int], side: int) -> str:
    return "".join(f"M{x:g} {y:g}{SIGNS[side]}" for x, y in map(squares.centre, chosen))
