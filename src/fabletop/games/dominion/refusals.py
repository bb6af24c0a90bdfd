"""Why a move is not legal."""

from fabletop.core import counted
from fabletop.games.dominion.field import NAMES, TITLES, Field, half_of, side_of
from fabletop.games.dominion.kernels import AREA, CAPTURE, EXTRA, GRID
from fabletop.games.dominion.options import DominionOptions
from fabletop.kit.rays import EMPTY, parts_of


def refusal(field: Field, options: DominionOptions, code: int, blind: bool) -> str:
    source, target, kind = parts_of(code)
    piece, other = field.cells[source], field.cells[target]
    if blind and {half_of(source), half_of(target)} != {field.mover}:
        return "In the blind opening you move only within your own three ranks."
    if piece == EMPTY or side_of(piece) != field.mover:
        return f"No piece of yours stands on {NAMES[source]}."
    if other != EMPTY and side_of(other) == field.mover:
        return f"Your own {TITLES[other]} stands on {NAMES[target]}."
    if source // AREA != target // AREA:
        if abs(source - target) != AREA:
            return "A piece changes tier by going straight up or down, one tier at a time."
        if other != EMPTY:
            return "A piece climbs or descends only to an empty square."
    elif why := _off_course(field, options, source, target):
        return why
    if kind == CAPTURE and other == EMPTY:
        return f"There is nothing to capture on {NAMES[target]}."
    if kind == EXTRA and blind:
        return "Extra moves are kept for the battle."
    if kind == EXTRA and not field.extras[field.mover]:
        return "You have no extra moves left."
    if field.in_truce(options):
        return "There is a truce on Amber's first turn: no piece may be captured or turned."
    return "A move that captures or turns ends your turn, so no extra move can follow it."


def _off_course(field: Field, options: DominionOptions, source: int, target: int) -> str | None:
    """What stops a move within one tier."""
    (file, rank), (to_file, to_rank) = GRID.place(source % AREA), GRID.place(target % AREA)
    across, up = abs(to_file - file), abs(to_rank - rank)
    if TITLES[field.cells[source]] == "Soldier":
        return None if across + up == 1 else "A Soldier takes one step along a rank or file."
    if max(across, up) > options.beast_reach or (across and up and across != up):
        return f"A Beast runs up to {counted(options.beast_reach, 'square')} in a straight line."
    step = (target - source) // max(across, up)
    for square in range(source + step, target, step):
        if field.cells[square] != EMPTY:
            return f"The {TITLES[field.cells[square]]} on {NAMES[square]} is in the way."
    return None
