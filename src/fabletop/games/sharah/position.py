"""Sha'rah's boards: the opening array, and position text. The text is `rows mover holder safe`."""

from fabletop.core import BadPosition, counted, quoted
from fabletop.games.sharah import kernels
from fabletop.games.sharah.board import (
    BACK_ROW,
    BLACK,
    BLADE,
    CENTRE,
    COLOURS,
    CORNERS,
    EDGE,
    FISHER,
    GOAL,
    GREEN,
    GRID,
    KIND,
    LETTERS,
    MIDDLE,
    NAMES,
    NOBODY,
    RANK,
    RED,
    RING,
    SHIELD,
    SIDE,
    SQUARES,
    TITLES,
    TOWER,
    WHEEL,
    WHITE,
    cell_of,
)
from fabletop.games.sharah.options import SharahOptions
from fabletop.kit.kernels import Board
from fabletop.kit.rays import EMPTY, FAR, read_rows, write_rows

SEATS = ("red", "green", "-")


def opening(options: SharahOptions) -> list[int]:
    cells = [EMPTY] * SQUARES
    cells[CENTRE] = FISHER
    for aside in range(-(options.row // 2), options.row // 2 + 1):
        for rank, kind in enumerate((BACK_ROW[len(BACK_ROW) // 2 + aside], WHEEL, SHIELD), 1):
            cells[GRID.at(MIDDLE + aside, rank)] = cell_of(RED, kind)
            cells[GRID.at(MIDDLE + aside, EDGE - rank)] = cell_of(GREEN, kind)
    return cells


def lay(board: Board, options: SharahOptions, cells: list[int]) -> Board:
    """Fill a blank board. Red is to move, and nobody holds the Fisher."""
    reach = board["reach"]
    reach[SHIELD], reach[TOWER], reach[BLADE] = 1, (FAR, 0), (0, FAR)
    reach[WHEEL, BLACK], reach[WHEEL, WHITE] = (options.wheel_reach, 0), (0, options.wheel_reach)
    board["fisher_reach"], board["grace"] = options.fisher_reach, options.grace
    board["goal_rank"], board["retreat"] = MIDDLE + 1 if options.goal == "half" else EDGE, options.retreat
    board["fisher"], board["holder"] = cells.index(FISHER), NOBODY
    for square, cell in enumerate(cells):
        kernels.put(board, square, cell)
    return board


def write(board: Board) -> str:
    rows = write_rows(board["cells"].tolist(), GRID, LETTERS)
    return f"{rows} {SEATS[board['mover']]} {SEATS[board['holder']]} {board['safe']}"


def read(text: str, board: Board, options: SharahOptions) -> Board:
    words = text.split()
    if not 2 <= len(words) <= 4:
        raise BadPosition("A position is its rows, who moves, the Fisher's holder and his turns of safety.")
    mover, holder, safe = (it.lower() for it in [*words[1:], *("-", "0")[len(words) - 2 :]])
    cells = read_rows(words[0], GRID, LETTERS)
    _check_pieces(cells, options)
    if mover not in SEATS[:NOBODY]:
        raise BadPosition(f"The side to move is red or green, not {quoted(mover)}.")
    if holder not in SEATS:
        raise BadPosition(f"The Fisher's holder is red, green or -, not {quoted(holder)}.")
    if safe not in map(str, range(options.grace + 1)):
        raise BadPosition(f"The Fisher is safe for 0 to {options.grace} turns, not {quoted(safe)}.")
    lay(board, options, cells)
    board["mover"], board["holder"], board["safe"] = SEATS.index(mover), SEATS.index(holder), int(safe)
    _check_fisher(board)
    return board


def _check_pieces(cells: list[int], options: SharahOptions) -> None:
    if cells.count(FISHER) != 1:
        raise BadPosition(f"There is one Fisher, not {cells.count(FISHER)}.")
    for square in (*CORNERS, *RING):
        if cells[square] != EMPTY and square in CORNERS:
            raise BadPosition(f"Nothing can stand on the corner {NAMES[square]}.")
        if cells[square] not in (EMPTY, FISHER):
            raise BadPosition(f"Only the Fisher enters the ring, but a piece stands on {NAMES[square]}.")
    start = opening(options)
    for cell in range(1, FISHER):
        if cells.count(cell) > start.count(cell):
            found = counted(cells.count(cell), TITLES[KIND[cell]])
            raise BadPosition(f"{COLOURS[SIDE[cell]]} has {found}, but starts with {start.count(cell)}.")
    if not set(cells) - {EMPTY, FISHER}:
        raise BadPosition("Both armies cannot have been annihilated.")


def _check_fisher(board: Board) -> None:
    square, holder = board["fisher"], board["holder"]
    if holder == NOBODY and (square != CENTRE or board["safe"]):
        raise BadPosition(f"Until he is claimed, the Fisher is on {NAMES[CENTRE]} with no turns of safety.")
    if square in RING and GOAL[square] == holder and RANK[holder, square] < board["goal_rank"]:
        raise BadPosition(f"{COLOURS[holder]}'s Fisher cannot enter {NAMES[square]}: it would end nothing.")
    if board["safe"] and board["safe"] == board["grace"] and board["mover"] == holder:
        raise BadPosition(f"{COLOURS[holder]} has only just claimed the Fisher, so cannot be to move.")
