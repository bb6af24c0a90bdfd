"""Positions of Ludus drawn as diagrams."""

import pytest

import fabletop
from fabletop.games.ludus.board import FIRST_SKY, GROUND, LETTERS, NAMES, SKY
from fabletop.kit.rays import write_rows


def ludus(ground="", sky="", rest="white", **options):
    """Both diagrams have d8 at the top left. First Lords that are left out stand on a1 and k11."""
    cells = [0] * len(NAMES)
    for prefix, diagram in (("", ground), ("^", sky)):
        for down, row in enumerate(diagram.strip().splitlines()):
            for across, letter in enumerate(row.split()):
                cells[NAMES.index(f"{prefix}{'defgh'[across]}{8 - down}")] = LETTERS.index(letter)
    for letter, corner in (("F", "a1"), ("f", "k11")):
        if letter not in ground + sky:
            cells[NAMES.index(corner)] = LETTERS.index(letter)
    boards = write_rows(cells, GROUND, LETTERS), write_rows(cells[FIRST_SKY:], SKY, LETTERS)
    return fabletop.load("ludus", **options).start(position=" ".join((*boards, rest)))


def moves_of(state, square):
    return {move.removeprefix(square) for move in state.moves(state.to_act[0]) if move.startswith(square)}


def on(state, square):
    return LETTERS[state.facts.board["cells"][NAMES.index(square)]]


def after(state, moves):
    for move in moves.split():
        state = state.play(move)
    return state


def refusal(state, move):
    with pytest.raises(fabletop.IllegalMove) as refused:
        state.play(move)
    return str(refused.value)
