"""The two boards and the pieces of Ludus. The ground's squares are numbered first, then the sky's."""

import numpy as np

from fabletop.kit.grid import Grid

WHITE, BLACK, NOBODY = 0, 1, 2
COLOURS = ("White", "Black")

LEGIONARY, STEADHOLDER, KNIGHT, HIGH_LORD, FIRST_LORD = KINDS = range(1, 6)
TITLES = dict(zip(KINDS, ("Legionary", "Steadholder", "Knight", "High Lord", "First Lord"), strict=True))
LETTERS = ".LSKHFlskhf"
"""By cell: White's pieces, then Black's."""
KIND = np.array([0, *KINDS, *KINDS], np.int64)
SIDE = np.array([NOBODY, *[WHITE] * len(KINDS), *[BLACK] * len(KINDS)], np.int64)
FLIES = np.array([kind in (STEADHOLDER, HIGH_LORD, FIRST_LORD) for kind in (0, *KINDS)])
_WING = (KNIGHT, STEADHOLDER, KNIGHT, STEADHOLDER, HIGH_LORD)
BACK_ROW = (*_WING, FIRST_LORD, *reversed(_WING))

GROUND, SKY = Grid(11), Grid(5)
SKY_CORNER = (3, 3)
"""The file and rank beneath the sky's first square."""
FIRST_SKY = len(list(GROUND))
BENEATH = tuple(GROUND.at(*SKY_CORNER) + GROUND.at(*SKY.place(it)) for it in SKY)
"""The ground square under each square of the sky."""
NAMES = (*map(GROUND.name, GROUND), *(f"^{GROUND.name(it)}" for it in BENEATH))
SQUARES = len(NAMES)
ZENITH = NAMES.index("^f6")
LINKED = {**dict(enumerate(BENEATH, FIRST_SKY)), **{it: sky for sky, it in enumerate(BENEATH, FIRST_SKY)}}
"""The square straight above or below."""
LONGEST_REACH = 3

_PLACES = np.array([GROUND.place(it) for it in (*GROUND, *BENEATH)])
_ALOFT = np.arange(SQUARES) >= FIRST_SKY
GAP = (np.abs(_PLACES[:, None] - _PLACES).max(axis=2) + (_ALOFT[:, None] != _ALOFT)).astype(np.int8)
"""Between two squares, in king's steps. A change of level counts one."""
WITHIN = np.array([[np.sum(row <= far) - 1 for far in range(LONGEST_REACH + 1)] for row in GAP], np.int16)
NEAR = np.argsort(GAP, axis=1, kind="stable")[:, 1 : WITHIN.max() + 1].astype(np.int16)
"""The other squares from the nearest outwards: `NEAR[square, :WITHIN[square, far]]` are those so far off."""


def cell_of(side: int, kind: int) -> int:
    return side * len(KINDS) + kind


def spoken(square: int) -> str:
    return NAMES[square].replace("^", "sky ")
