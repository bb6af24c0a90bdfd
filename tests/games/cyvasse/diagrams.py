"""Battles drawn as diagrams."""

import pytest

import fabletop
from fabletop.core import State
from fabletop.games.cyvasse.board import GRID, TILE_SIGNS
from fabletop.games.cyvasse.field import Field
from fabletop.games.cyvasse.notation import read_field
from fabletop.games.cyvasse.rules import Table


def cyvasse(diagram, rest="ivory", **options):
    """The lower left is a1. A square is a tile, a piece or both; Kings left out stand on f8 and h8."""
    rows = [line.split() for line in diagram.strip().splitlines()]
    rows = [row + ["."] * (8 - len(row)) for row in [[]] * (8 - len(rows)) + rows]
    if "k" not in diagram:
        rows[0][7] = "k"
    if "K" not in diagram:
        rows[0][5] = "K"
    tiles = "/".join("".join(it[0] if it[0] in TILE_SIGNS else "." for it in row) for row in rows)
    pieces = "/".join("".join(it[-1] if it[-1].isalpha() else "." for it in row) for row in rows)
    game = fabletop.load("cyvasse", **options)
    battle = read_field(f"{tiles} {pieces} {rest}").position(game.engine, game.options)
    return State.imagined(game, Table(battle=battle), bytes(32))


def moves_of(state, square):
    return {move[2:] for move in state.moves() if move.startswith(square)}


def on(state, square):
    """The square as a diagram would draw it."""
    field = Field.of(state.facts.battle)
    tile, piece = TILE_SIGNS[field.tiles[GRID.find(square)]], field.pieces.get(GRID.find(square))
    return tile.strip(".") + piece.letter if piece else tile


def refusal(state, move, seat=None):
    with pytest.raises(fabletop.IllegalMove) as error:
        state.play(move, seat)
    return str(error.value)
