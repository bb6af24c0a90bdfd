"""The squares, the tiles and the pieces, and how each is written.

Squares run from 0 (a1) to 63 (h8), rank by rank. A piece's kind is its rank in battle.
"""

import re
from collections.abc import Iterable

from fabletop.kit.grid import Grid

SIZE = 8
SQUARES = SIZE * SIZE
NOWHERE = -1
GRID = Grid(SIZE)
NAMES = tuple(map(GRID.name, GRID))

SIDES = ("Ivory", "Onyx")

GRASS, FOREST, WATER, MOUNTAIN, FORTRESS, RUIN = range(6)
TILE_NAMES = ("grass", "forest", "water", "mountain", "fortress", "ruin")
TILE_SIGNS = ".*~^#%"

NOBODY, RABBLE, SPEARMAN, CROSSBOWMAN, LIGHT_HORSE, HEAVY_HORSE = range(6)
ELEPHANT, CATAPULT, TREBUCHET, DRAGON, KING = range(6, 11)
KINDS = range(RABBLE, KING + 1)
KIND_NAMES = (
    *("", "Rabble", "Spearman", "Crossbowman", "Light Horse", "Heavy Horse"),
    *("Elephant", "Catapult", "Trebuchet", "Dragon", "King"),
)
LETTERS = ".RSXLHECTDK"
RANGED = (CROSSBOWMAN, CATAPULT, TREBUCHET)
CAVALRY = (LIGHT_HORSE, HEAVY_HORSE)

# Clockwise from north, which is towards rank 8.
COMPASS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")
EAST = (0, 1, 1, 1, 0, -1, -1, -1)
NORTH = (1, 1, 0, -1, -1, -1, 0, 1)
FORWARD = (COMPASS.index("n"), COMPASS.index("s"))


def slug(kind: int) -> str:
    """The piece's name in a move, and in the art."""
    return KIND_NAMES[kind].lower().replace(" ", "-")


def may_take(attacker: int, defender: int, ranks_above: int) -> bool:
    """Whether rank allows it. The ground may still forbid it."""
    if attacker in CAVALRY and defender == SPEARMAN:
        return False
    if KING in (attacker, defender) or (attacker in RANGED and defender == DRAGON):
        return True
    return defender <= attacker + ranks_above


def distance(one: int, other: int) -> int:
    """In steps, which go eight ways."""
    return max(abs(one % SIZE - other % SIZE), abs(one // SIZE - other // SIZE))


def write_rows(signs: Iterable[str], counted: bool = False) -> str:
    """Rows of eight parted by slashes. If `counted`, a run of dots is written as its length."""
    text = "/".join(re.findall(".{8}", "".join(signs)))
    return re.sub(r"\.+", lambda run: str(len(run[0])), text) if counted else text


def read_rows(text: str, rows: int, signs: str, what: str) -> str:
    """The signs of all the rows, run together. Raises `ValueError` with a sentence about `what`."""
    parts = text.split("/")
    if len(parts) != rows:
        raise ValueError(f"The {what} take {rows} rows parted by '/', not {len(parts)}.")
    parts = [re.sub("[1-8]", lambda count: "." * int(count[0]), part) for part in parts]
    for number, part in enumerate(parts, 1):
        if strange := [sign for sign in part if sign not in signs]:
            raise ValueError(f"The {what} are written with {' '.join(signs)}, not {strange[0]!r}.")
        if len(part) != SIZE:
            raise ValueError(f"Row {number} of the {what} needs {SIZE} squares, not {len(part)}.")
    return "".join(parts)
