"""The Stone Game on paper."""

from fabletop.games.farseer_stones.rules import FarseerStones
from fabletop.kit.board_table import Squares
from fabletop.kit.grid import Grid
from fabletop.kit.printables import Counters, Figures, Kit, Mat, Picture, Piece
from fabletop.kit.stationery import CELL, figure, frame, token
from fabletop.scene import Drawn, Shape, Sprite, box, disc, line

THREAD = "#5b4027"
DYES = {"buck": "#2f68ad", "fox": "#c2631a"}


def kit(game: FarseerStones) -> Kit:
    options = game.options
    purse = {"black": options.black, "red": options.red, "white": options.white + options.obstacle}
    stones = [
        Piece(f"{colour} stone", token(f"{colour}-stone", size=98), count) for colour, count in purse.items()
    ]
    quarries = [
        Piece(name, figure([Sprite(name, 0, 0, 100, 100)], name.title(), dye)) for name, dye in DYES.items()
    ]
    note = "One white stone starts on the cloth. The rest go in the purse." if options.obstacle else ""
    return Kit(
        [_cloth(game), Counters("Stones", stones, 18.5, note), Figures("The quarries", quarries, 19)],
        needs=["A purse, or a cup, to draw the stones from"],
        notes=["A ring on the cloth shows where each piece starts."],
    )


def _cloth(game: FarseerStones) -> Mat:
    cloth = Squares(Grid(game.options.size), 0, 0, CELL)
    rows = [[cloth.centre(point) for point in row] for row in cloth.rows()]
    knots = "".join(f"M{x - 8:g} {y:g}l8-8 8 8-8 8z" for row in rows for x, y in row)
    side = cloth.width + 0.7 * CELL
    things: list[Drawn] = [
        box(0, 0, side - 4, side - 4, fill="#fcf6e8"),
        *frame(side, side, CELL / 24, THREAD),
        box(0, 0, side - 62, side - 62, stroke="#b5482f", weight=3, dash=9),
        line(
            *((it[0], it[-1]) for it in (*rows, *zip(*rows, strict=True))), stroke=THREAD, weight=2.6, dash=7
        ),
        Shape(knots, fill=THREAD),
        *cloth.coordinates(20, THREAD, gap=-14),
    ]
    for row, signs in zip(rows, _start(game), strict=True):
        for place, sign in zip(row, signs, strict=True):
            if sign != ".":
                dye = {"b": DYES["buck"], "f": DYES["fox"]}.get(sign, "#a39884")
                things.append(disc(*place, 26, stroke=dye, weight=4))
    return Mat(
        "The cloth", Picture(things, side, side), 24 * side / CELL, joins=[it + CELL / 2 for it, _ in rows[0]]
    )


def _start(game: FarseerStones) -> list[str]:
    """The rows from the top, with a dot for each empty point."""
    rows = str(game.start(0).position).split()[0].split("/")
    return ["".join("." * int(sign) if sign.isdigit() else sign for sign in row) for row in rows]
