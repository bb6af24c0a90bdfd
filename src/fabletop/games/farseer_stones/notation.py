"""Moves and positions as text."""

import re
from collections.abc import Sequence

from fabletop.core import BadPosition, Move, UnreadableMove, counted, quoted
from fabletop.games.farseer_stones import kernels
from fabletop.games.farseer_stones.kernels import BLACK, KICK, LAY, QUARRY, RED, STEP, WHITE, WIDEST
from fabletop.games.farseer_stones.options import FarseerOptions
from fabletop.kit.compiled import ONGOING
from fabletop.kit.grid import Grid
from fabletop.kit.kernels import Board
from fabletop.kit.rays import EMPTY, parts_of, read_rows, write_rows
from fabletop.kit.words import squeezed

SEATS = ("Buck", "Fox")
COLOURS = {BLACK: "black", RED: "red", WHITE: "white"}
LETTERS = ".ORXbf"
"""By cell: white, red, black, the Buck and the Fox."""
SIGNS = {KICK: "x", STEP: "-"}

_MOVE = re.compile(r"([a-z][0-9]{1,2})(?:([x-])([a-z][0-9]{1,2}))?")
_POSITION = re.compile(r"(\S+) ([bf]) ([ORX-])(?: ([0-9]{1,2}),([0-9]{1,2}),([0-9]{1,2}))?")


def grid_of(size: int) -> Grid:
    return Grid(size, stride=WIDEST.stride)


def piece_name(cell: int) -> str:
    return f"the {SEATS[cell - QUARRY]}" if cell >= QUARRY else f"a {COLOURS[cell]} stone"


def spelled(code: int) -> Move:
    source, target, kind = parts_of(code)
    return WIDEST.name(source) + ("" if kind == LAY else SIGNS[kind] + WIDEST.name(target))


def parsed(text: str) -> tuple[str, str, str]:
    """A move's first point, its sign and its second point; for a plain stone, the last two are empty."""
    found = _MOVE.fullmatch(squeezed(text))
    if not found:
        raise UnreadableMove(
            f"{quoted(text)} is no move. Lay with 'c4', kick with 'c4xc5', step with 'd2-e3'."
        )
    return found[1], found[2] or "", found[3] or ""


def set_out(board: Board, cells: Sequence[int], options: FarseerOptions) -> None:
    """Put these pieces on a blank board, with a full purse."""
    grid = grid_of(options.size)
    board["cells"][: len(cells)] = cells
    board["cloth"] = sum(1 << point for point in grid)
    board["empty"] = sum(1 << point for point in grid if cells[point] == EMPTY)
    board["quarries"] = [cells.index(QUARRY + seat) for seat in (0, 1)]
    board["purse"] = 0, options.white, options.red, options.black
    board["quarry_strength"] = ("weakest", "white", "red").index(options.quarry)


def write_position(board: Board, size: int) -> str:
    rows = write_rows(board["cells"].tolist(), grid_of(size), LETTERS)
    hand = LETTERS[board["hand"]] if board["hand"] else "-"
    purse = ",".join(str(board["purse"][colour]) for colour in COLOURS)
    return f"{rows} {LETTERS[QUARRY + board['mover']]} {hand} {purse}"


def read_position(text: str, board: Board, options: FarseerOptions) -> None:
    """Fill in a blank board. Without a count of the purse, it holds every stone that is not in sight."""
    found = _POSITION.fullmatch(" ".join(text.split()))
    if not found:
        raise BadPosition(
            "A position is the rows, the mover (b or f), the stone in hand (X, R or O) and the black, red "
            "and white stones in the purse, as in '7/3f3/7/7/3O3/3b3/7 b R 6,11,18'."
        )
    cells = read_rows(found[1], grid_of(options.size), LETTERS, of="the cloth")
    for seat, name in enumerate(SEATS):
        if (count := cells.count(QUARRY + seat)) != 1:
            raise BadPosition(
                f"There must be one {name} ({LETTERS[QUARRY + seat]}) on the cloth, not {count}."
            )
    set_out(board, cells, options)
    board["mover"], board["hand"] = "bf".index(found[2]), max(0, LETTERS.find(found[3]))
    for (colour, name), written in zip(COLOURS.items(), found.groups()[3:], strict=True):
        every = int(board["purse"][colour]) + int(colour == WHITE and options.obstacle)
        seen = cells.count(colour) + int(board["hand"] == colour)
        in_purse = max(0, every - seen) if written is None else int(written)
        if seen + in_purse > every:
            stones = counted(seen + in_purse, f"{name} stone")
            raise BadPosition(f"The position has {stones}, but the game has only {every}.")
        board["purse"][colour] = in_purse
    if not board["hand"] and kernels.verdict(board) == ONGOING:
        raise BadPosition("The game is not over, so the mover must have a stone in hand: X, R or O.")
