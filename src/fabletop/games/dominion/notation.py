"""Moves and positions as text."""

import re

from fabletop.core import BadPosition, Move, UnreadableMove, counted, quoted
from fabletop.games.dominion.field import LETTERS, NAMES, SIDES, START, TIER_NAMES, TITLES, Field
from fabletop.games.dominion.kernels import AMBER, AREA, CAPTURE, EXTRA, GRID, PLAIN, SQUARES
from fabletop.games.dominion.options import DominionOptions
from fabletop.kit.rays import code_of, parts_of, read_rows, write_rows
from fabletop.kit.words import squeezed

_MOVE = re.compile(r"([lmh])([a-f][1-6])(?:-?([lmh]?)([a-f][1-6])(\+?)|x([lmh]?)([a-f][1-6]))")
_POSITION = re.compile(r"(\S+) (\S+) (\S+) (\S+?)(\+?) ([0-9]{1,2}),([0-9]{1,2}) ([0-9]{1,3})")
_SQUARES = {name.lower(): square for square, name in enumerate(NAMES)}


def spell(code: int) -> Move:
    source, target, kind = parts_of(code)
    return f"{NAMES[source]}{'x' if kind == CAPTURE else '-'}{NAMES[target]}{'+' * (kind == EXTRA)}"


def read_move(text: str) -> int:
    """A move's code, legal or not. The second tier may be left out if it is the first."""
    found = _MOVE.fullmatch(squeezed(text))
    if not found:
        raise UnreadableMove(
            f"{quoted(text)} is not a move: give two squares with their tiers (L, M or H), as in 'Lc1-Lc2'."
        )
    tier, source, to_tier, target, again, prey_tier, prey = found.groups()
    kind = CAPTURE if prey else EXTRA if again else PLAIN
    return code_of(_SQUARES[tier + source], _SQUARES[(to_tier or prey_tier or tier) + (target or prey)], kind)


def write_position(field: Field) -> str:
    tiers = (
        write_rows(field.cells[first : first + AREA], GRID, LETTERS) for first in range(0, SQUARES, AREA)
    )
    mover = SIDES[field.mover].lower() + "+" * field.midturn
    return f"{' '.join(tiers)} {mover} {','.join(map(str, field.extras))} {field.turn}"


def read_position(text: str, options: DominionOptions) -> Field:
    """Raises `BadPosition` for text that cannot be read, and for a field that no game could reach."""
    found = _POSITION.fullmatch(" ".join(text.split()))
    if not found:
        raise BadPosition(
            "A position is the three tiers, the side to move, the extra moves left and the turn, "
            f"as in {write_position(Field(extras=(5, 5)))!r}."
        )
    *tiers, mover, midturn, amber, jade, turn = found.groups()
    if mover.capitalize() not in SIDES:
        raise BadPosition(f"The side to move is amber or jade, not {quoted(mover)}.")
    cells: list[int] = []
    for name, rows in zip(TIER_NAMES, tiers, strict=True):
        cells += read_rows(rows, GRID, LETTERS, of=f"the {name} tier")
    extras = int(amber), int(jade)
    field = Field(tuple(cells), SIDES.index(mover.capitalize()), extras, int(turn), bool(midturn))
    _check_pieces(field, options)
    _check_counts(field, options)
    return field


def _check_pieces(field: Field, options: DominionOptions) -> None:
    for title in dict.fromkeys(TITLES.values()):
        count, most = (sum(TITLES.get(it) == title for it in cells) for cells in (field.cells, START))
        if count > most:
            raise BadPosition(f"There are {count} {title}s, but the set has only {most}.")
    for side in (0, 1) if field.midturn else (1 - field.mover,):
        if field.pieces(side) < options.fewest_pieces:
            left = counted(field.pieces(side), "piece")
            raise BadPosition(f"{SIDES[side]} has {left}, so the game would have ended before the last move.")


def _check_counts(field: Field, options: DominionOptions) -> None:
    if max(field.extras) > options.extra_moves:
        raise BadPosition(
            f"A side has {counted(options.extra_moves, 'extra move')}, not {max(field.extras)}."
        )
    if field.midturn and field.extras[field.mover] == options.extra_moves:
        raise BadPosition(f"{SIDES[field.mover]} has spent no extra move, so cannot be moving again.")
    just_closed = field.mover == AMBER and not field.midturn
    if not 1 <= field.turn <= options.last_turn + just_closed:
        raise BadPosition(f"The turns run from 1 to {options.last_turn}, so there is no turn {field.turn}.")
