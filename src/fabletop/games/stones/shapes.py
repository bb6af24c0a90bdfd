"""The local shapes in which a stone is usually worth playing, after Gelly, Wang, Munos and Teytaud (2006).

The move is at the centre. X and O are the two colours either way round, x is anything but X, o anything but
O, and # is off the board.
"""

import numpy as np

from fabletop.games.stones.kernels import BLACK, EDGE, EMPTY, STRIDE, WHITE
from fabletop.kit.kernels import Array

BENDS = ("XOX/.../???", "XO./.../?.?", "XO?/X../x.?", ".O./X../...")
CUTS = ("XO?/O.o/?o?", "XO?/O.X/???", "?X?/O.O/ooo", "OX?/o.O/???")
ON_THE_EDGE = ("X.?/O.?/###", "OX?/X.O/###", "?X?/x.O/###", "?XO/x.x/###", "?OX/X.O/###")

AROUND = tuple(rank * STRIDE + file for rank in (-1, 0, 1) for file in (-1, 0, 1) if rank or file)


def _table() -> Array:
    good, anything = np.zeros((4,) * len(AROUND), np.bool_), {EDGE, EMPTY, BLACK, WHITE}
    for one, other in ((BLACK, WHITE), (WHITE, BLACK)):
        means = {"X": {one}, "O": {other}, ".": {EMPTY}, "#": {EDGE}, "?": anything}
        means |= {"x": anything - {one}, "o": anything - {other}}
        for shape in (*BENDS, *CUTS, *ON_THE_EDGE):
            square = np.array([list(row) for row in shape.split("/")])
            for turned in (np.rot90(side, turns) for side in (square, square.T) for turns in range(4)):
                good[np.ix_(*(list(means[mark]) for mark in np.delete(turned, 4)))] = True
    return good.ravel()


GOOD = _table()
"""By what stands on the points AROUND, read as a number in base four."""
