"""Haeseni Chess on paper, for all four sides."""

from math import atan2, degrees

from fabletop.games.haeseni_chess import board
from fabletop.games.haeseni_chess.rules import HaeseniChess
from fabletop.games.haeseni_chess.track import HOME, OUT, SIDE, START, TRACK
from fabletop.kit.printables import Figures, Kit, Mat, Picture, Piece
from fabletop.kit.stationery import CELL, figure, frame
from fabletop.kit.tavern import GILT, LIVERIES
from fabletop.scene import Drawn, Point, Shape, Sprite, box, disc

INK = "#3a2a10"
FIGURES = {"piece-king": "Gold", "piece-dome": "Red", "piece-tower": "Blue", "piece-crow": "Green"}
SQUARE = 20.5


def kit(game: HaeseniChess) -> Kit:
    side, unit = 11.8 * CELL, CELL / SQUARE
    things = [*frame(side, side, unit, INK), Sprite("tavern-crow", 0, 0, 92, 92, GILT)]
    things += [it for quarter in range(len(FIGURES)) for it in _quarter(quarter, game.options.pieces)]
    things += [it for quarter in range(len(FIGURES)) for it in _arrows(quarter)]
    pieces = [
        Piece(name, figure([Sprite(art, 0, 0, 76, 102, tone)], name, tone.edge), game.options.pieces)
        for (art, name), tone in zip(FIGURES.items(), LIVERIES, strict=False)
    ]
    return Kit(
        [
            Mat("The board", Picture(things, side, side), side / unit, joins=[-CELL / 2]),
            Figures("The pieces", pieces, 17),
        ],
        needs=["A six-sided die"],
    )


def _quarter(side: int, pieces: int) -> list[Drawn]:
    """A side's out area, its ten squares of the track, and its home row."""
    tone = LIVERIES[side]

    def tile(place: int, fill: str) -> Shape:
        return box(*_at(board.spot(side, place)), 94, 94, 12, fill=fill, stroke=INK, weight=2.5)

    x, y = _at(board.turned(board.YARD, side))
    return [
        box(x, y, 350, 350, 46, fill=f"{tone.body}26", stroke=tone.body, weight=5),
        Sprite("tavern-crow", x, y - 122, 80, 80, tone),
        *(
            disc(*_at(board.spot(side, OUT, it)), 50, fill="#ffffff", stroke=tone.body, weight=4)
            for it in range(pieces)
        ),
        *(tile(place, tone.body if place == START else "#fbf3df") for place in range(SIDE)),
        *(tile(TRACK + deep, f"{tone.body}{50 + 45 * deep:02x}") for deep in range(HOME)),
    ]


def _arrows(side: int) -> list[Drawn]:
    """The way out from the start, and the way in to the home row."""
    arrows: list[Drawn] = []
    for place, ink in ((START, "#ffffff"), (TRACK - 1, LIVERIES[side].body)):
        (x, y), (next_x, next_y) = _at(board.spot(side, place)), _at(board.spot(side, place + 1))
        heading = degrees(atan2(next_y - y, next_x - x))
        arrows.append(Shape("M-24 0h46M4-18 22 0 4 18", x, y, stroke=ink, weight=8, angle=heading))
    return arrows


def _at(point: Point) -> Point:
    return point[0] * CELL, point[1] * CELL
