"""What the kernels of square boards share: steps, rays, from-to moves, custodial capture, rows of text.

A board's `cells` are one small integer a square, numbered as `Grid` numbers them, and 0 is `EMPTY`. On
stacked boards, square `tier * files * ranks + square` lies above `square`.

    STEPS = step_table(Grid(8), EIGHT_WAYS)        # at module level, so that it is frozen into the kernels

    for way in range(len(ORTHOGONAL)):
        count = slide(board.cells, STEPS, square, way, FAR, moves, count)
"""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

import numpy as np

from fabletop.core import BadPosition, counted, quoted
from fabletop.kit.grid import Grid
from fabletop.kit.kernels import Array, helper

EMPTY = 0
OFF = -1
"""In place of a square: off the board, or nothing found."""
FAR = 64
"""A reach that only the edge or a piece stops."""

# A way is so many files, ranks and tiers. Opposites are neighbours in each list, so `way ^ 1` leads back.
Way = tuple[int, int, int]
ORTHOGONAL: tuple[Way, ...] = ((0, 1, 0), (0, -1, 0), (1, 0, 0), (-1, 0, 0))
DIAGONAL: tuple[Way, ...] = ((1, 1, 0), (-1, -1, 0), (-1, 1, 0), (1, -1, 0))
EIGHT_WAYS = ORTHOGONAL + DIAGONAL
VERTICAL: tuple[Way, ...] = ((0, 0, 1), (0, 0, -1))
KNIGHT: tuple[Way, ...] = tuple(
    (sign * files, sign * ranks, 0) for files, ranks in ((1, 2), (2, 1), (2, -1), (1, -2)) for sign in (1, -1)
)

_SQUARE_BITS = 8
"""A move's code has room for 256 squares."""
_SQUARE_MASK = (1 << _SQUARE_BITS) - 1


def step_table(grid: Grid, ways: Sequence[Way], tiers: int = 1) -> Array:
    """`table[square, way]` is the square one step along `ways[way]`, or OFF."""
    area = grid.stride * grid.ranks
    table = np.full((tiers * area, len(ways)), OFF, np.int16)
    for square in grid:
        for way, (files, ranks, rise) in enumerate(ways):
            if (target := grid.step(square, files, ranks)) is not None:
                for tier in range(max(0, -rise), min(tiers, tiers - rise)):
                    table[tier * area + square, way] = (tier + rise) * area + target
    return table


def key_table(squares: int, kinds: int) -> Array:
    """`table[square, cell]` is a fixed random `uint64` to XOR into a position's key; 0 for an empty cell."""
    table = np.random.PCG64(squares).random_raw(squares * kinds).reshape(squares, kinds)
    table[:, EMPTY] = 0
    return table


def among(*cells: int) -> int:
    """A set of cell values, each under 63, as `is_among` and `flanked` take it."""
    return sum(1 << cell for cell in set(cells))


def code_of(source: int, target: int, kind: int = 0) -> int:
    """`pack`, for plain Python. What `kind` means is the game's affair."""
    return (kind << _SQUARE_BITS | source) << _SQUARE_BITS | target


def parts_of(code: int) -> tuple[int, int, int]:
    """`unpack`, for plain Python: the source, the target and the kind."""
    return code >> _SQUARE_BITS & _SQUARE_MASK, code & _SQUARE_MASK, code >> 2 * _SQUARE_BITS


@helper
def pack(source: int, target: int, kind: int) -> int:
    return (kind << _SQUARE_BITS | source) << _SQUARE_BITS | target


@helper
def unpack(code: int) -> tuple[int, int, int]:
    return code >> _SQUARE_BITS & _SQUARE_MASK, code & _SQUARE_MASK, code >> 2 * _SQUARE_BITS


@helper
def is_among(cell: int, cells: int) -> bool:
    return bool(cells >> cell & 1)


@helper
def slide(cells: Array, steps: Array, source: int, way: int, reach: int, moves: Array, count: int) -> int:
    """Add the moves, of kind 0, to the empty squares along a ray after `moves[:count]`. The new count."""
    target = steps[source, way]
    while reach > 0 and target != OFF and cells[target] == EMPTY:
        moves[count] = pack(source, target, 0)
        count += 1
        reach -= 1
        target = steps[target, way]
    return count


@helper
def blocker(cells: Array, steps: Array, source: int, way: int, reach: int) -> int:
    """The first occupied square within reach along a ray, or OFF."""
    target: int = steps[source, way]
    while reach > 0 and target != OFF:
        if cells[target] != EMPTY:
            return target
        reach -= 1
        target = steps[target, way]
    return OFF


@helper
def flanked(cells: Array, steps: Array, square: int, way: int, victims: int, anvils: int) -> int:
    """Custodial capture: the next square that way, if it holds a victim with an anvil behind it; or OFF."""
    between: int = steps[square, way]
    if between == OFF or not is_among(cells[between], victims):
        return OFF
    behind = steps[between, way]
    return between if behind != OFF and is_among(cells[behind], anvils) else OFF


def write_rows(cells: Iterable[int], grid: Grid, letters: str, top_first: bool = True) -> str:
    """As FEN has them, `2k/3/R2`. A cell is written as `letters[cell]`, and empty ones are counted."""
    values = list(cells)
    rows = []
    for rank in range(grid.ranks):
        runs = groupby(values[grid.at(0, rank) : grid.at(grid.files, rank)])
        counts = ((cell, len(list(run))) for cell, run in runs)
        rows.append("".join(letters[cell] * count if cell != EMPTY else str(count) for cell, count in counts))
    return "/".join(reversed(rows) if top_first else rows)


def read_rows(
    text: str, grid: Grid, letters: str, top_first: bool = True, of: str = "the board"
) -> list[int]:
    """The cells that `write_rows` wrote, or `BadPosition`. `letters[0]` also reads as an empty square."""
    rows = text.strip("/").split("/")
    if len(rows) != grid.ranks:
        raise BadPosition(f"There are {grid.ranks} ranks on {of}, split by '/', not {len(rows)}.")
    cells = [EMPTY] * (grid.stride * grid.ranks)
    for rank, row in enumerate(reversed(rows) if top_first else rows):
        found: list[int] = []
        for gap, letter in re.findall(r"([1-9][0-9]?)|(.)", row, re.DOTALL):
            if not gap and letter not in letters:
                known = ", ".join(letters[1:])
                raise BadPosition(f"{quoted(letter)} on rank {rank + 1} of {of} is not one of {known}.")
            found += [EMPTY] * int(gap) if gap else [letters.index(letter)]
        if len(found) != grid.files:
            raise BadPosition(
                f"Rank {rank + 1} of {of} has {counted(len(found), 'square')}, not {grid.files}."
            )
        cells[grid.at(0, rank) : grid.at(grid.files, rank)] = found
    return cells
