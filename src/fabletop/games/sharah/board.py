"""The squares and the pieces of Sha'rah."""

import numpy as np

from fabletop.kit.grid import Grid
from fabletop.kit.rays import EIGHT_WAYS, KNIGHT, OFF, step_table

RED, GREEN, NOBODY = 0, 1, 2
COLOURS = ("Red", "Green")

SHIELD, WHEEL, TOWER, BLADE, HORSE = KINDS = range(1, 6)
TITLES = {SHIELD: "Shield", WHEEL: "Wheel", TOWER: "Tower", BLADE: "Blade", HORSE: "Horse"}
FISHER = 2 * len(KINDS) + 1
LETTERS = ".SWTBHswtbhF"
"""By cell: Red's pieces, Green's, and the Fisher."""
KIND = np.array([0, *KINDS, *KINDS, 0], np.int64)
SIDE = np.array([NOBODY, *[RED] * len(KINDS), *[GREEN] * len(KINDS), NOBODY], np.int64)
BACK_ROW = (TOWER, HORSE, BLADE, BLADE, TOWER, HORSE, TOWER, BLADE, BLADE, HORSE, TOWER)

GRID = Grid(15)
EDGE, MIDDLE = 14, 7
SQUARES = len(list(GRID))
NAMES = tuple(map(GRID.name, GRID))
CENTRE = GRID.at(MIDDLE, MIDDLE)
FIELD = tuple(it for it in GRID if not {0, EDGE} & set(GRID.place(it)))
CORNERS = tuple(it for it in GRID if set(GRID.place(it)) <= {0, EDGE})
RING = tuple(sorted(set(GRID) - {*FIELD, *CORNERS}))

WHITE, BLACK = 0, 1
SHADE = np.array([(1 + sum(GRID.place(it))) % 2 for it in GRID], np.int64)
"""Of each square in the field."""


def cell_of(side: int, kind: int) -> int:
    return side * len(KINDS) + kind


def _goal_colour(square: int) -> int:
    """The colours alternate along each edge, and a half-turn of the board swaps them."""
    file, rank = GRID.place(square)
    return (file + rank + (rank == 0 or file == EDGE)) % 2 if square in RING else NOBODY


GOAL = np.array([_goal_colour(it) for it in GRID], np.int64)

ANY_STEPS = step_table(GRID, EIGHT_WAYS)
STEPS, LEAPS = (np.where(np.isin(it, FIELD), it, OFF) for it in (ANY_STEPS, step_table(GRID, KNIGHT)))
"""These stay inside the field."""
AHEAD = np.array([[ranks * sign for _, ranks, _ in EIGHT_WAYS] for sign in (1, -1)], np.int64)
"""By side and way: 1 towards the other player, −1 towards home."""
RANK = np.array([[GRID.place(it)[1] for it in squares] for squares in (GRID, reversed(list(GRID)))], np.int64)
"""By side and square, counted from that side's own edge."""


def goals(goal_rank: int, side: int) -> list[int]:
    """Where that side wins by carrying the Fisher."""
    return [it for it in RING if GOAL[it] == side and RANK[side, it] >= goal_rank]
