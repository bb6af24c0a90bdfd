"""Stones on paper, at the size of a real Go set."""

from fabletop.games.stones.points import FILES, points
from fabletop.games.stones.rules import Stones
from fabletop.kit.printables import Counters, Kit, Mat, Picture, Piece
from fabletop.kit.stationery import CELL, frame, token
from fabletop.scene import Drawn, Label, box, disc, line

INK = "#3a2008"
SPACING = 22
"""Millimetres between lines."""


def kit(game: Stones) -> Kit:
    size = game.options.size
    black, white = (size * size + 1) // 2, size * size // 2
    stones = [
        Piece("Black stone", token("black-stone", size=100), black),
        Piece("White stone", token("white-stone", size=100), white),
    ]
    return Kit(
        [
            _board(size),
            Counters("Stones", stones, 20, "Beans, buttons or glass beads are easier to pick up."),
        ],
        notes=["The stones are enough to cover the board. If yours run out, exchange prisoners."],
    )


def _board(size: int) -> Mat:
    at = [CELL * (n - (size - 1) / 2) for n in range(size)]
    edge, side, unit = at[-1], CELL * (size + 0.7), CELL / SPACING
    stars = points(size).stars(9 if size > 13 else 5)
    things: list[Drawn] = [
        box(0, 0, side - unit, side - unit, fill="#fdf6e4"),
        *frame(side, side, unit, INK),
        line(
            *(((n, -edge), (n, edge)) for n in at),
            *(((-edge, n), (edge, n)) for n in at),
            stroke=INK,
            weight=1.6,
        ),
        box(0, 0, 2 * edge, 2 * edge, stroke=INK, weight=3.4),
        *(disc(at[star % size], -at[star // size], 7, fill=INK) for star in stars),
        *(Label(FILES[n], at[n], edge + 64, 19, INK) for n in range(size)),
        *(Label(str(n + 1), -edge - 64, -at[n], 19, INK) for n in range(size)),
    ]
    return Mat("The board", Picture(things, side, side), side / unit, joins=[it + CELL / 2 for it in at])
