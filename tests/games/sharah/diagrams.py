"""Positions of Sha'rah drawn as diagrams."""

import pytest

import fabletop
from fabletop.games.sharah.board import GRID, LETTERS, NAMES
from fabletop.kit.rays import write_rows


def sharah(diagram, fisher="h8", rest="red", **options):
    """The diagram is placed by its Fisher. A side that is left out has a Shield on c2 or c14."""
    rows = [row.split() for row in diagram.strip().splitlines()]
    marks = {(across, -down): it for down, row in enumerate(rows) for across, it in enumerate(row)}
    (file, rank), cells = next(at for at, it in marks.items() if it == "F"), [0] * len(NAMES)
    for (across, up), letter in marks.items():
        cells[GRID.step(GRID.find(fisher), across - file, up - rank)] = LETTERS.index(letter)
    for army, square in (("SWTBH", "c2"), ("swtbh", "c14")):
        if not set(army) & set(diagram):
            cells[GRID.find(square)] = LETTERS.index(army[0])
    return fabletop.load("sharah", **options).start(position=f"{write_rows(cells, GRID, LETTERS)} {rest}")


def moves_of(state, square):
    return {move[len(square) :] for move in state.moves(state.to_act[0]) if move.startswith(square)}


def steps(squares):
    return {f"-{it}" for it in squares.split()}


def refusal(state, move):
    with pytest.raises(fabletop.IllegalMove) as refused:
        state.play(move)
    return str(refused.value)
