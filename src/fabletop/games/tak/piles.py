"""Stacks as they are drawn: from the front and above, so that the edge of every stone shows."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from fabletop.core import listed
from fabletop.games.tak.kernels import CAPSTONE, FLAT
from fabletop.games.tak.stacks import COLOURS, PIECES, Stack
from fabletop.scene import Drawn, Point, Shape, Sprite

# In squares. The art is 100 wide and 130 tall, a piece stands on its line 122, and a flat is 13 thick.
WIDTH = 0.7
HEIGHT = 1.3 * WIDTH
FOOT = 0.57 * WIDTH
THICKNESS = 0.13 * WIDTH
CAPSTONE_SCALE = 0.9
TALLEST = 0.42
"""A pile's stones crowd together so as to rise no more than this."""

CHIPS_IN_A_COLUMN = 10
CHIP_PAINTS = (("#f4ead2", "#5a4526"), ("#262e35", "#c3ccd1"))


def art(colour: int, kind: int) -> str:
    return f"{COLOURS[colour].lower()}-{PIECES[kind]}"


def piece(colour: int, kind: int, x: float, foot: float, cell: float) -> Sprite:
    cell *= CAPSTONE_SCALE if kind == CAPSTONE else 1
    return Sprite(art(colour, kind), x, foot - FOOT * cell, WIDTH * cell, HEIGHT * cell)


@lru_cache(maxsize=4096)
def pile(stack: Stack, held: int, centre: Point, cell: float, reach: int) -> list[Drawn]:
    """The top `reach` stones as a pile, `held` of them lifted clear. Any beneath are a tally at its side."""
    shown = max(reach, held)
    buried, colours = stack.colours[:-shown], stack.colours[-shown:]
    step = min(THICKNESS, TALLEST / max(1, len(colours) - 1))
    x = centre[0] - (0.115 * cell if buried else 0)
    foot = centre[1] + cell * min(0.44, 0.27 + step * (len(colours) - 1) / 2 + 0.06 * (stack.top != FLAT))
    things: list[Drawn] = [
        Sprite("shade", x + 0.03 * cell, foot - 0.17 * cell, 0.9 * cell, 0.6 * cell, slides=True)
    ]
    if stack.top != FLAT and len(colours) == 1:
        things = []
    things += _tally(buried, centre[0] + 0.355 * cell, centre[1] + 0.44 * cell, cell)
    for level, colour in enumerate(colours):
        lifted = level >= len(colours) - held
        if level == len(colours) - held:
            glow = foot - cell * (0.44 + (level + held / 2) * step)
            things.append(Sprite("halo", x + 0.07 * cell, glow, 1.3 * cell, 1.3 * cell, key="hand"))
        kind = stack.top if level == len(colours) - 1 else FLAT
        stone = piece(
            colour, kind, x + 0.07 * cell * lifted, foot - cell * (level * step + 0.24 * lifted), cell
        )
        stone.slides = True
        things.append(stone)
    return things


def _tally(colours: Sequence[int], x: float, foot: float, cell: float) -> list[Shape]:
    """Chips from the bottom up, in columns from the left, with a gap after every fifth."""
    columns = -(-len(colours) // CHIPS_IN_A_COLUMN)
    rows = CHIPS_IN_A_COLUMN if columns <= 4 else 2 * CHIPS_IN_A_COLUMN
    columns = -(-len(colours) // rows)
    w, h = 0.21 * cell / max(1, columns), 0.8 * cell / rows
    strokes = ["", ""]
    for index, colour in enumerate(colours):
        column, row = divmod(index, rows)
        left, bottom = (column - columns / 2) * w, -(row + row // 5 * 0.4) * h
        strokes[colour] += f"M{left:.1f} {bottom:.1f}h{0.88 * w:.1f}v{-0.82 * h:.1f}h{-0.88 * w:.1f}z"
    painted = zip(strokes, CHIP_PAINTS, strict=True)
    return [Shape(d, x, foot, fill=fill, stroke=edge, weight=0.06 * h) for d, (fill, edge) in painted if d]


def spoken(stack: Stack) -> str:
    """'white wall on 2 black and 1 white', from the top down."""
    runs = [f"{len(list(run))} {COLOURS[colour].lower()}" for colour, run in groupby(stack.colours[-2::-1])]
    top = f"{COLOURS[stack.owner].lower()} {PIECES[stack.top]}"
    return f"{top} on {listed(runs, 'then')}" if runs else top
