"""Positions, and the moves that GTP has no words for."""

import re
from collections.abc import Collection

from fabletop.core import BadPosition, IllegalMove, Move, UnreadableMove, counted, quoted
from fabletop.games.stones.kernels import BLACK, EMPTY, WHITE
from fabletop.games.stones.points import FILES, Points, points, points_of

PASS, DEAD, DISPUTE = "pass", "dead", "dispute"
COLOURS = ("Black", "White")
MARKS = {EMPTY: ".", BLACK: "X", WHITE: "O"}
CONTENTS = {mark: content for content, mark in MARKS.items()}

_POINT = re.compile(r"[A-Z][0-9]{1,2}")


def write_position(grid: bytes, mover: int) -> str:
    size, text = points_of(grid).size, grid.decode().translate(MARKS)
    rows = [text[start : start + size] for start in range(0, len(text), size)]
    return f"{'/'.join(reversed(rows))} {'bw'[mover]}"


def read_position(text: str, size: int) -> tuple[bytes, int]:
    """The grid, and the seat to move."""
    words = text.upper().split()
    if len(words) != 2 or words[1] not in ("B", "W"):
        raise BadPosition("A position is the rows from the top, split by '/', then a space and 'b' or 'w'.")
    rows = words[0].split("/")
    if len(rows) != size:
        raise BadPosition(f"The position has {counted(len(rows), 'row')}, but the board's size is {size}.")
    for rank, row in zip(range(size, 0, -1), rows, strict=True):
        if strange := [mark for mark in row if mark not in CONTENTS]:
            raise BadPosition(f"Row {rank} has {quoted(strange[0])}: X is black, O white and '.' empty.")
        if len(row) != size:
            raise BadPosition(f"Row {rank} has {counted(len(row), 'point')}, but the board's size is {size}.")
    grid = bytes(CONTENTS[mark] for row in reversed(rows) for mark in row)
    if fault := smothered(grid):
        raise BadPosition(fault)
    return grid, "BW".index(words[1])


def smothered(grid: bytes) -> str | None:
    """A sentence about a chain that could not be on the board, if there is one."""
    board = points_of(grid)
    for chain in board.chains(grid):
        if not board.liberties(grid, chain):
            colour, name = COLOURS[grid[min(chain)] - BLACK], board.names[min(chain)]
            return f"{colour}'s chain at {name} has no liberty, so it would have been captured."
    return None


def point_named(name: str, board: Points) -> int:
    if name in board.named:
        return board.named[name]
    if not _POINT.fullmatch(name):
        raise UnreadableMove(f"{quoted(name)} is not a point, such as 'D4'. A move is a point, or 'pass'.")
    files = f"A to {FILES[board.size - 1]} without I"
    raise IllegalMove(f"There is no point {name}: the lines run from {files}, and from 1 to {board.size}.")


def write_marks(grid: bytes, dead: Collection[int]) -> Move:
    """Each dead chain is named by its first stone."""
    board = points_of(grid)
    names = [board.names[min(chain)] for chain in board.chains(grid) if min(chain) in dead]
    return f"{DEAD} {' '.join(names) or 'none'}"


def read_marks(grid: bytes, move: Move) -> frozenset[int]:
    board, dead = points_of(grid), set[int]()
    names = move.upper().replace(",", " ").split()[1:]
    for name in () if names == ["NONE"] else names:
        point = point_named(name, board)
        if grid[point] == EMPTY:
            raise IllegalMove(f"There is no stone on {name} to mark as dead.")
        if point not in dead:
            dead |= board.joined(grid, point)
    return frozenset(dead)


def read_edits(words: Collection[str], size: int) -> dict[int, int]:
    """What an imported record sets on the board after a move: `XD4`, `OD4`, or `.D4` to clear the point."""
    if strange := [word for word in words if word[0] not in CONTENTS]:
        raise UnreadableMove(f"{quoted(strange[0])} is not a change to the board, such as 'XD4' or '.D4'.")
    return {point_named(word[1:], points(size)): CONTENTS[word[0]] for word in words}
