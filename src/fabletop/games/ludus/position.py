"""The opening array of Ludus, and position text. The text is `ground sky mover points resting`."""

import re

from fabletop.core import BadPosition, counted, quoted
from fabletop.games.ludus import kernels
from fabletop.games.ludus.board import (
    BACK_ROW,
    BLACK,
    COLOURS,
    FIRST_LORD,
    FIRST_SKY,
    FLIES,
    GROUND,
    KIND,
    KNIGHT,
    LEGIONARY,
    LETTERS,
    NAMES,
    SIDE,
    SKY,
    SQUARES,
    STEADHOLDER,
    TITLES,
    WHITE,
    cell_of,
)
from fabletop.games.ludus.options import LudusOptions
from fabletop.kit.kernels import Board
from fabletop.kit.rays import EMPTY, OFF, read_rows, write_rows

SEATS = ("white", "black")


def opening() -> list[int]:
    cells = [EMPTY] * SQUARES
    for file, officer in enumerate(BACK_ROW):
        for rank, kind in ((1, officer), (2, LEGIONARY)):
            cells[GROUND.at(file, rank)] = cell_of(WHITE, kind)
            cells[GROUND.at(file, GROUND.ranks - 1 - rank)] = cell_of(BLACK, kind)
    return cells


def lay(board: Board, options: LudusOptions, cells: list[int]) -> Board:
    """Fill a blank board. White is to move, with no points scored and nobody resting."""
    board["reach"][KNIGHT:] = options.knight_reach, options.high_lord_reach, options.first_lord_reach
    board["rest"][KNIGHT:] = options.knight_rest, options.high_lord_rest, options.first_lord_rest
    worths = options.steadholder_worth, options.knight_worth, options.high_lord_worth
    board["worth"][LEGIONARY], board["worth"][STEADHOLDER:FIRST_LORD] = 1, worths
    board["goal"], board["lord"], board["tired"] = options.points, OFF, OFF
    for square, cell in enumerate(cells):
        kernels.put(board, square, cell)
    return board


def resting(board: Board) -> dict[int, int]:
    """The squares of the resting pieces, and the turns that each has left."""
    return {it: kernels.rest_left(board, it) for it in sorted(board["tired"].ravel().tolist()) if it != OFF}


def write(board: Board) -> str:
    cells, (white, black) = board["cells"].tolist(), board["points"]
    boards = write_rows(cells, GROUND, LETTERS), write_rows(cells[FIRST_SKY:], SKY, LETTERS)
    tired = ",".join(f"{NAMES[square]}:{turns}" for square, turns in resting(board).items())
    return " ".join((*boards, SEATS[board["mover"]], f"{white}-{black}", tired or "-"))


def read(text: str, board: Board, options: LudusOptions) -> Board:
    words = text.split()
    if not 3 <= len(words) <= 5:
        raise BadPosition("A position is the ground, the sky, who moves, the points and who is resting.")
    mover, points, tired = (it.lower() for it in [*words[2:], *("0-0", "-")[len(words) - 3 :]])
    cells = read_rows(words[0], GROUND, LETTERS, of="the ground")
    cells += read_rows(words[1], SKY, LETTERS, of="the sky")
    _check_pieces(cells)
    if mover not in SEATS:
        raise BadPosition(f"The side to move is white or black, not {quoted(mover)}.")
    lay(board, options, cells)
    board["mover"], board["points"] = SEATS.index(mover), _points(points, options.points)
    for side in (WHITE, BLACK):
        if board["lord"][side] == OFF and 0 < options.points == board["points"][side]:
            raise BadPosition(f"{COLOURS[side]} cannot both have won on points and have lost the First Lord.")
    for entry in tired.split(",") if tired != "-" else ():
        _tire(board, entry)
    return board


def _check_pieces(cells: list[int]) -> None:
    start = opening()
    for cell in range(1, len(LETTERS)):
        if cells.count(cell) > start.count(cell):
            raise BadPosition(
                f"{COLOURS[SIDE[cell]]} has {cells.count(cell)} of the {TITLES[KIND[cell]]}, "
                f"but starts with {start.count(cell)}."
            )
    for square, cell in enumerate(cells[FIRST_SKY:], FIRST_SKY):
        if cell != EMPTY and not FLIES[KIND[cell]]:
            raise BadPosition(f"A {TITLES[KIND[cell]]} cannot fly, but one stands on {NAMES[square]}.")
    if FIRST_LORD not in KIND[cells]:
        raise BadPosition("Both First Lords cannot have been taken.")


def _points(text: str, goal: int) -> list[int]:
    if not re.fullmatch(r"[0-9]{1,2}-[0-9]{1,2}", text):
        raise BadPosition(f"The points are White's and Black's, such as 3-0, not {quoted(text)}.")
    points = [int(it) for it in text.split("-")]
    if max(points) > goal or min(points) == goal > 0:
        raise BadPosition(f"The points cannot be {text} in a game to {goal}.")
    return points


def _tire(board: Board, entry: str) -> None:
    name, _, turns = entry.partition(":")
    if name not in NAMES or not re.fullmatch(r"[1-9]", turns):
        raise BadPosition(f"A resting piece is its square and its turns, such as e5:1, not {quoted(entry)}.")
    square = NAMES.index(name)
    cell = board["cells"][square]
    if not board["reach"][KIND[cell]]:
        raise BadPosition(f"Nothing on {name} has furycraft, so nothing rests there.")
    rest = int(board["rest"][KIND[cell]])
    if int(turns) > rest:
        raise BadPosition(f"The {TITLES[KIND[cell]]} on {name} rests for at most {counted(rest, 'turn')}.")
    if square in board["tired"]:
        raise BadPosition(f"{name} is listed twice among the resting.")
    if board["tired"][SIDE[cell], rest - int(turns)] != OFF:
        raise BadPosition(f"The piece on {name} and another would have crafted on the same turn.")
    board["tired"][SIDE[cell], rest - int(turns)] = square
