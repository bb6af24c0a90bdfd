"""The boards, counters, tracks and score sheets that most printed games need, in little ink."""

from collections.abc import Iterable, Sequence
from math import ceil

from fabletop.kit.board_table import Squares
from fabletop.kit.printables import Chart, Mat, Picture, Prose, Words
from fabletop.scene import Drawn, Group, Label, Shape, Sprite, Tone, box

CELL = 100
"""The side of a board's square, in its picture's units."""
RIM = 8
"""The millimetres round a board, for its letters and numbers."""
FAINT = "#7a6a58"
NAME = "\N{NO-BREAK SPACE}" * 32
"""A cell that is kept wide enough to write a name in."""
PAGE_WIDTH = 186
"""The widest mat that every paper holds."""


def board(
    title: str, squares: Squares, millimetres: float, things: Sequence[Drawn], ink: str, note: str = ""
) -> Mat:
    """A ruled and lettered board about the origin, whose squares are so many millimetres wide."""
    unit = squares.cell / millimetres
    w, h = squares.width + 2 * RIM * unit, squares.height + 2 * RIM * unit
    letters = squares.coordinates(4 * unit, ink, 3.6 * unit)
    drawn = [
        *things,
        squares.lattice(ink, weight=0.22 * unit),
        box(0, 0, squares.width, squares.height, stroke=ink, weight=0.7 * unit),
        *frame(w, h, unit, ink),
        *letters,
        *_facing(letters, squares),
    ]
    joins = [squares.cell * file - squares.width / 2 for file in range(squares.grid.files)]
    return Mat(title, Picture(drawn, w, h), w / unit, note, joins)


def _facing(letters: Iterable[Label], squares: Squares) -> list[Drawn]:
    """The same letters and numbers on the other two sides, for the player opposite."""
    places = ((it, it.y > squares.height / 2) for it in letters)
    return [
        Label(it.text, it.x if below else -it.x, -it.y if below else it.y, it.size, it.fill, angle=180)
        for it, below in places
    ]


def frame(w: float, h: float, unit: float, ink: str) -> list[Drawn]:
    """A rule just inside a picture's edge, with a lozenge in each corner. `unit` is a millimetre."""
    r = 1.7 * unit
    lozenge = f"M{-r:g} 0L0 {-r:g}L{r:g} 0L0 {r:g}z"
    x, y = w / 2 - 4.2 * unit, h / 2 - 4.2 * unit
    corners = [Shape(lozenge, a * x, b * y, fill=ink) for a in (-1, 1) for b in (-1, 1)]
    return [box(0, 0, w - unit, h - unit, stroke=ink, weight=0.35 * unit), *corners]


def ghost(squares: Squares, square: int, art: str, tone: Tone | None = None, far: bool = False) -> Sprite:
    """A faint piece, to show where it starts. A far one faces the player opposite."""
    side = 0.6 * squares.cell
    return Sprite(art, *squares.centre(square), side, side, tone, opacity=0.22, angle=180 * far)


def token(art: str, tone: Tone | None = None, size: float = 90, shape: float = 1) -> Picture:
    """A square counter with one symbol, which is `shape` times as high as it is wide."""
    return Picture([Sprite(art, 0, 0, size / max(shape, 1), size * min(shape, 1), tone)])


def figure(things: Sequence[Drawn], name: str, band: str, letters: str = "#ffffff") -> Picture:
    """A standing piece: things that are 100 square, over its name on a band of its side's colour."""
    label = Prose([Words(name, 15, letters, bold=True)], 0, 51.5, 92, 14)
    return Picture([Group(things, 0, -10, scale=0.96), box(0, 52, 100, 20, fill=band)], 100, 124, [label])


def card(things: Sequence[Drawn]) -> Picture:
    """A face or a back that is 100 by 140, with a white edge that forgives a crooked cut."""
    return Picture([Group(things, 0, 0, scale=0.95)], 100, 140)


def track(title: str, steps: range, across: int, ink: str, tint: str, note: str = "") -> Mat:
    """Numbered boxes in rows, for a marker to move along. Every fifth is tinted."""
    things: list[Drawn] = []
    rows = ceil(len(steps) / across)
    for index, step in enumerate(steps):
        row, column = divmod(index, across)
        x, y = CELL * (column - (across - 1) / 2), CELL * (row - (rows - 1) / 2)
        fill = "none" if step % 5 else tint
        things += [
            box(x, y, 94, 94, 12, fill=fill, stroke=ink, weight=2),
            Label(str(step), x, y, 40, ink, w=80),
        ]
    return Mat(title, Picture(things, CELL * across, CELL * rows), min(PAGE_WIDTH, 19 * across), note)


def score_sheet(heading: str, lines: Iterable[object], columns: Sequence[str], note: str = "") -> Chart:
    """A row for each line, to be filled in. An empty column heading is for a player's name."""
    rows = [(str(line), *[""] * len(columns)) for line in lines]
    return Chart("Score sheet", (heading, *columns), rows, note, row_height=8.5)
