"""Tak on paper. A paper stone cannot stand, so it is turned over to be a wall."""

from fabletop.games.tak.rules import Tak
from fabletop.games.tak.stacks import COLOURS
from fabletop.kit.board_table import Squares
from fabletop.kit.grid import Grid
from fabletop.kit.printables import Counters, Figures, Kit, Picture, Piece
from fabletop.kit.stationery import CELL, board, figure
from fabletop.scene import Drawn, Label, Shape, Sprite, box

OAK = "#5a3514"
STONES = (("#fbf5e6", "#8a7650"), ("#4a4a52", "#e8e2d2"))
"""Each side's stone, and the lines on it."""


def kit(game: Tak) -> Kit:
    options, squares = game.options, Squares(Grid(game.options.size), 0, 0, CELL)
    crossings = [CELL * n - squares.width / 2 for n in range(1, options.size)]
    inlays = "".join(f"M{x - 8:g} {y:g}l8-8 8 8-8 8z" for x in crossings for y in crossings)
    wood = [squares.patch(squares.grid, "#fdf6e6"), squares.chequer("#f1dcb0"), Shape(inlays, fill=OAK)]
    stones = [
        Piece(f"{colour} stone", _flat(seat), options.stones_each, _wall(seat))
        for seat, colour in enumerate(COLOURS)
    ]
    capstones = [
        Piece(f"{colour} capstone", _capstone(seat), options.capstones_each)
        for seat, colour in enumerate(COLOURS)
    ]
    return Kit(
        [
            board("The board", squares, 34, wood, OAK),
            Figures("Capstones", capstones, 21),
            Counters("Stones", stones, 23, "A flat on one side, and a wall on the other."),
        ],
        needs=["Thick card for the stones, so that a stack can be read from the side"],
        notes=["Lay a stone wall side up to stand it. When a capstone flattens it, turn it over."],
    )


def _flat(seat: int) -> Picture:
    body, line = STONES[seat]
    road = Shape("M0-15 15 0 0 15-15 0zM0-34v19M34 0H15M0 34V15M-34 0h19", stroke=line, weight=2.5)
    return Picture([box(0, 0, 100, 100, fill=body), box(0, 0, 84, 84, 10, stroke=line, weight=2.5), road])


def _wall(seat: int) -> Picture:
    body, line = STONES[seat]
    bar = box(0, 0, 104, 30, 4, fill=body, stroke="#2b2018", weight=2.5, angle=-45)
    return Picture([bar, Label("wall", 0, 0, 21, line, bold=True, angle=-45)])


def _capstone(seat: int) -> Picture:
    art: list[Drawn] = [Sprite(f"{COLOURS[seat].lower()}-capstone", 0, 0, 80, 104)]
    return figure(art, "Capstone", *STONES[seat])
