"""Positions in the Tak Positional System: `x5/x5/x2,12C,x2/x5/2,x4 1 4`."""

import re
from collections.abc import Mapping
from itertools import groupby

from fabletop.core import BadPosition, counted, quoted
from fabletop.core.text import straightened
from fabletop.games.tak.kernels import BLACK, CAPSTONE, FLAT, WALL, WHITE
from fabletop.games.tak.stacks import COLOURS, GRIDS, Stack, set_down, stacks_of
from fabletop.kit.kernels import Board

_TOPS = {FLAT: "", WALL: "S", CAPSTONE: "C"}
_KINDS = {letter: kind for kind, letter in _TOPS.items()}


def write(board: Board) -> str:
    size, stacks, rows = int(board["width"]), stacks_of(board), []
    for rank in reversed(range(size)):
        cells = [spelled(stacks.get(GRIDS[size].at(file, rank))) for file in range(size)]
        runs = [(cell, len(list(run))) for cell, run in groupby(cells)]
        rows.append(",".join(f"x{n}" if cell == "x" and n > 1 else ",".join([cell] * n) for cell, n in runs))
    return f"{'/'.join(rows)} {board['mover'] + 1} {board['ply'] // 2 + 1}"


def spelled(stack: Stack | None) -> str:
    return "".join(str(colour + 1) for colour in stack.colours) + _TOPS[stack.top] if stack else "x"


def read(text: str, board: Board) -> None:
    """Lay the position out on a board that is ready for a new game."""
    bare = re.sub(r'(?i)^\[\s*TPS\s*"(.*)"\s*\]$', r"\1", straightened(text)).strip('" ')
    fields = re.sub(r" ?([,/]) ?", r"\1", " ".join(bare.split())).split()
    if len(fields) != 3:
        raise BadPosition(f"TPS is the rows, the player to move and the move number, not {quoted(text)}.")
    rows, player, number = fields
    if player not in ("1", "2"):
        raise BadPosition(f"The player to move is 1 or 2, not {quoted(player)}.")
    if not re.fullmatch("[1-9][0-9]{0,8}", number):
        raise BadPosition(f"The move number is a whole number from 1, not {quoted(number)}.")
    board["mover"], board["ply"] = int(player) - 1, 2 * (int(number) - 1) + int(player) - 1
    stacks = _stacks(rows.split("/"), int(board["width"]))
    _draw_from_reserves(board, stacks)
    _check_opening(board, stacks)
    for square, stack in stacks.items():
        set_down(board, square, stack)


def _stacks(rows: list[str], size: int) -> dict[int, Stack]:
    if len(rows) != size:
        hint = f" Set the option size to {len(rows)}." if len(rows) in GRIDS else ""
        raise BadPosition(
            f"The position has {counted(len(rows), 'row')}, but the board is {size}×{size}.{hint}"
        )
    stacks: dict[int, Stack] = {}
    for rank, row in enumerate(reversed(rows)):
        cells = [stack for cell in row.split(",") for stack in _cells(cell, rank)]
        if len(cells) != size:
            raise BadPosition(f"Rank {rank + 1} has {counted(len(cells), 'square')}, not {size}.")
        stacks |= {GRIDS[size].at(file, rank): stack for file, stack in enumerate(cells) if stack}
    return stacks


def _cells(cell: str, rank: int) -> list[Stack | None]:
    if gap := re.fullmatch("[xX]([1-9]?)", cell):
        return [None] * int(gap[1] or 1)
    if stack := re.fullmatch("([12]+)([SC]?)", cell.upper()):
        return [Stack(tuple(int(stone) - 1 for stone in stack[1]), _KINDS[stack[2]])]
    if re.fullmatch("([12][SC]?)+", cell.upper()):
        raise BadPosition(f"In {quoted(cell)} on rank {rank + 1}, a stone lies on a wall or a capstone.")
    raise BadPosition(
        f"{quoted(cell)} on rank {rank + 1} is neither a gap (x, x3) nor a stack (1, 21S, 12C)."
    )


def _draw_from_reserves(board: Board, stacks: Mapping[int, Stack]) -> None:
    for seat in (WHITE, BLACK):
        capstones = sum(stack.top == CAPSTONE and stack.owner == seat for stack in stacks.values())
        stones = sum(stack.colours.count(seat) for stack in stacks.values()) - capstones
        for piece, used in (("stone", stones), ("capstone", capstones)):
            owned = int(board[f"{piece}s"][seat])
            if used > owned:
                raise BadPosition(
                    f"{COLOURS[seat]} has {counted(used, piece)} on the board, but owns {owned}."
                )
            board[f"{piece}s"][seat] -= used


def _check_opening(board: Board, stacks: Mapping[int, Stack]) -> None:
    if board["swap"] and board["ply"] == 0 and stacks:
        raise BadPosition("The board is empty before White's first move: give a later move number.")
    first = Stack((BLACK, BLACK) if board["double"] else (BLACK,))
    if board["swap"] and board["ply"] == 1 and list(stacks.values()) != [first]:
        placed = counted(len(first.colours), "black flat")
        raise BadPosition(f"Before Black's first move the board has only {placed}: give a later move number.")
