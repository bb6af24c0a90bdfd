"""Moves and positions as text, in the forms that other tafl programs use."""

import re
from typing import NamedTuple

import numpy as np

from fabletop.core import BadPosition, Move, quoted
from fabletop.games.fidchell import kernels
from fabletop.games.fidchell.kernels import ATTACKER, ATTACKERS, DEFENDERS, GRID, GUARD, KING, SQUARES
from fabletop.games.fidchell.options import FidchellOptions
from fabletop.kit.compiled import Engine, Position
from fabletop.kit.kernels import Board
from fabletop.kit.rays import EMPTY, parts_of, read_rows, write_rows
from fabletop.kit.words import squeezed

LETTERS = ".tTK"
TITLES = {ATTACKER: "attacker", GUARD: "guard", KING: "king"}
MOVERS = ("a", "d")

_SQUARE = r"[a-z][0-9]{1,2}"
# A K marks the king, and the signs at the end a threat or a win.
_MOVE = re.compile(rf"k?({_SQUARE})-?({_SQUARE})(?:xk?({_SQUARE}(?:[/x]k?{_SQUARE})*))?[-+#]{{0,2}}")


class Written(NamedTuple):
    """A move as somebody typed it. Its squares may not exist."""

    source: str
    target: str
    captures: list[str]

    @classmethod
    def read(cls, text: str) -> "Written | None":
        found = _MOVE.fullmatch(squeezed(text))
        return cls(found[1], found[2], re.findall(_SQUARE, found[3] or "")) if found else None


def spell(code: int) -> Move:
    source, target, _ = parts_of(code)
    return f"{GRID.name(source)}-{GRID.name(target)}"


def write_position(board: Board, options: FidchellOptions) -> str:
    pieces = (cell if cell in TITLES else EMPTY for cell in board["cells"].tolist())
    return f"/{write_rows(pieces, options.grid, LETTERS, top_first=False)}/ {MOVERS[board['mover']]}"


def read_position(text: str, options: FidchellOptions, engine: Engine) -> Position:
    """Raises `BadPosition` for text that cannot be read, and for a board that no game could reach."""
    parts = text.split()
    if len(parts) != 2:
        raise BadPosition(f"A position is the ranks, a space and the side to move, as in {options.start!r}.")
    if parts[1].lower() not in MOVERS:
        raise BadPosition(f"The side to move is 'a' or 'd', not {quoted(parts[1])}.")
    cells = read_rows(parts[0], options.grid, LETTERS, top_first=False)
    _check_men(cells, options)
    board = engine.blank()
    board["width"], board["corners"] = options.size, options.corners
    padded = np.array(cells + [EMPTY] * (SQUARES - len(cells)), np.int8)
    kernels.arrange(board, padded, MOVERS.index(parts[1].lower()))
    if KING not in cells:
        board["king"], board["ending"] = _grave(board, cells, options), kernels.CAPTURED
    elif board["ending"] == kernels.ESCAPED and board["mover"] == DEFENDERS:
        raise BadPosition(f"The king has reached {options.goal}, so the attackers cannot have moved since.")
    elif ATTACKER not in cells and board["mover"] == DEFENDERS:
        raise BadPosition("There are no attackers, so they cannot have made the last move.")
    return engine.position(board)


def _check_men(cells: list[int], options: FidchellOptions) -> None:
    for piece, title in TITLES.items():
        most = options.start.count(LETTERS[piece])
        if cells.count(piece) > most:
            raise BadPosition(f"There are {cells.count(piece)} {title}s, but this board has only {most}.")
    for throne in options.thrones:
        if cells[throne] in (ATTACKER, GUARD):
            raise BadPosition(f"Only the king may stand on the throne at {GRID.name(throne)}.")


def _grave(board: Board, cells: list[int], options: FidchellOptions) -> int:
    """A board without a king is a finished game, so it must show where he was taken."""
    for square in options.grid if board["mover"] != ATTACKERS else ():
        if (
            cells[square] == EMPTY
            and kernels.is_surrounded(board, square)
            and not kernels.is_goal(board, square)
        ):
            return square
    raise BadPosition("There is no king, and the attackers have not just captured him.")
