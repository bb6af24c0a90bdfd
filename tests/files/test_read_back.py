"""What we write, sgfmill and python-chess read back: random games, under awkward names."""

import io

import chess.pgn
import pytest
from sgfmill import sgf, sgf_moves

import fabletop
from fabletop.checker import random_game

NAME = "Élodie ]) 名 ;{"


def finished(name, seed, **options):
    """Resigned, if it is still going after 120 moves."""
    states = random_game(fabletop.load(name, **options), seed)
    state = states[120].end("resigned", [seed % 2]) if len(states) > 121 else states[-1]
    return state.record().noted({"Player1": NAME})


@pytest.mark.parametrize("seed", range(4))
def test_python_chess_reads_our_pgn(seed):
    record = finished("wizard-chess", seed)
    game = chess.pgn.read_game(io.StringIO(record.to_text("pgn")))
    assert (game.errors, game.headers["White"], game.headers["Result"]) == ([], NAME, record.result)
    assert game.end().board().fen() == record.final.position


@pytest.mark.parametrize(("seed", "size", "handicap"), [(0, 9, 0), (1, 9, 3), (2, 13, 0), (3, 9, 0)])
def test_sgfmill_reads_our_sgf(seed, size, handicap):
    record = finished("stones", seed, size=size, handicap=handicap, komi=5.5)
    game = sgf.Sgf_game.from_bytes(record.to_text("sgf").encode())
    board, moves = sgf_moves.get_setup_and_moves(game)
    for colour, point in moves:
        if point:
            board.play(*point, colour)
    marks = {"b": "X", "w": "O", None: "."}
    rows = ("".join(marks[board.get(row, column)] for column in range(size)) for row in reversed(range(size)))
    assert "/".join(rows) == record.final.position.split()[0]
    assert (game.get_player_name("b"), game.get_komi(), game.get_handicap() or 0) == (NAME, 5.5, handicap)
    assert game.root.get("RE") == record.result
