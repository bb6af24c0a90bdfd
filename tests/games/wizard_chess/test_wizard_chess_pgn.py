import io
import json
import re

import chess.pgn
import pytest

import fabletop
from fabletop.core import BadRecord
from fabletop.registry import read_upload

FOOLS = '[White "Ron"]\n[Black "Harry"]\n[Result "0-1"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n'
# The index leaves out this file's game whose moves share a line with its tag. It is like the other three.
OVERLOOKED = {"31.pgn": 1}


def read(text, name="game.pgn"):
    return read_upload(text.encode(), name)


def test_every_reference_file_matches(reference):
    folder, games = reference / "chess" / "pgn", 0
    for entry in json.loads((folder / "index.json").read_text()):
        expected = entry["games"] + entry["games"][: OVERLOOKED.get(entry["file"], 0)]
        if expected[0]["variant"] != "Standard":
            with pytest.raises(BadRecord, match=expected[0]["variant"]):
                fabletop.read(folder / entry["file"])
            continue
        found = [(len(it.moves), it.final.position) for it in fabletop.read(folder / entry["file"])]
        assert found == [(it["moves"], it["position"]) for it in expected], entry["file"]
        games += len(found)
    assert games > 60


@pytest.mark.parametrize(
    "text",
    [
        FOOLS,
        FOOLS.replace("\n", "\r\n"),
        FOOLS.replace("\n", "\n\n"),
        FOOLS.replace("\n", " "),
        FOOLS.replace('"R', "“R").replace('n"', "n”").replace("0-1", "0–1"),
        FOOLS.replace(
            "1. f3 e5 2. g4", "1.f3?! $6 {oh (dear} 1...e5 (1… d5 (1... c5) 2. e4) ; Qh5\n2 g2-g4 -+"
        ),
        "% an escaped line\n" + FOOLS.replace("White", "white"),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(text):
    (record,) = read(text, "pasted.txt")
    assert (record.moves, record.result) == (("f2f3", "e7e5", "g2g4", "d8h4"), "0-1")
    assert dict(record.tags) == {"White": "Ron", "Black": "Harry"}


def test_several_games_with_or_without_tags():
    assert [len(it.moves) for it in read(f"{FOOLS}{FOOLS}1. e4 e5 *\n1. d4 d5\n\n1. c4")] == [4, 4, 2, 2, 1]


def test_a_set_up_position_and_null_moves_survive_both_formats():
    (record,) = read('[SetUp "1"]\n[FEN "k7/8/8/8/8/8/8/KR6 b - - 0 7"]\n7... Ka7 8. -- Z0 9. Rb2 1-0')
    assert (record.final.position, record.final.outcome) == ("8/k7/8/8/8/8/1R6/K7 b - - 4 9", None)
    for format in ("pgn", "json"):
        (again,) = read(record.to_text(format), f"game.{format}")
        assert (again.moves, again.result) == (("a8a7", "0000", "0000", "b1b2"), "1-0")


@pytest.mark.parametrize(
    ("text", "plies"),
    [
        ("Nf3 Nf6 Ng1 Ng8 " * 30, 120),
        ('[FEN "7k/8/8/8/8/8/1r6/K7 w - - 0 1"] 1. Kxb2 Kg8 2. Kb3', 3),
    ],
)
def test_an_imported_game_keeps_its_own_houses_rules(text, plies):
    (record,) = read(text)
    assert len(read(record.to_text(), "game.json")[0].moves) == plies


def test_a_living_game_is_written_as_plain_chess_that_python_chess_reads():
    state = fabletop.load("wizard-chess", trust=0).start(0)
    for move in ("e4", "Nf6", "Qh5", "insist", "Nxh5"):
        state = state.play(move)
    name = 'Ron "the King"]\n[Result "1-0'
    text = state.end("resigned", [0]).record().noted({"Player1": name}).to_text("pgn")
    assert text.endswith("\n\n1. e4 Nf6 2. Qh5 Nxh5 0-1\n\n")
    assert chess.pgn.read_game(io.StringIO(text)).end().board().fen() == state.position
    assert (read(text)[0].tags["White"], read(text)[0].result) == (name.replace("\n", " "), "0-1")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ('[Variant "Chess960"]\n1. e4', "variant is 'Chess960'"),
        (FOOLS + '[White "Ron"]\n1. e4 e5\n2. Ke3', r"Game 2: Line 8, White's move 2 \('Ke3'\): A king goes"),
        ("1. e4 e9", "cannot make out 'e9'"),
        ("1. e4 {never closed", "comment is never closed"),
        ("1. e4 (1. d4", "variation is never closed"),
        ("1. e4 ) e5", "never opened"),
        ("[White Ron]\n1. e4", "a tag should look like"),
        ('[FEN "8/8/8/8/8/8/8/K7 w - - 0 1"]', "FEN tag.*no king"),
        ("1. e4 f5 2. Qh5+ --", "null move cannot answer a check"),
        ("1. f3 e5 2. g4 Qh4# 3. --", "game is over"),
        ("{only talk}", "no game of chess"),
    ],
)
def test_a_bad_file_is_refused_by_its_cause(text, why):
    with pytest.raises(BadRecord, match=why):
        read(text)


def test_what_is_passed_over_is_noticed():
    (record,) = read(FOOLS.replace("0-1", "1-0").replace("e5", "e5 (d5)"))
    assert ["variations were skipped" in record.notices[0], "on the board" in record.notices[1]] == [True] * 2


@pytest.mark.parametrize("name", ["game.pgn", "game.ptn", "game.txt"])
def test_pgn_and_ptn_cannot_claim_each_others_files(name):
    signatures = {it.name: it.signature for entry in fabletop.catalogue() for it in entry.formats}
    files = {
        '[Event "Club"]\n[Site "Inn"]\n[Size "5"]\n[Result "1-0"]\n\n1. a1 e5 2. b2 c3 1-0': {"ptn"},
        '[White "Ann"]\n[Player1 "Ann"]\n\n1. a1 e5 {2. Nf3}': {"ptn"},
        "1. a1 e5 2. Cb2 Sb3 3. b2+": set(),
        FOOLS: {"pgn"},
        "1. e4 e5 2. Nf3": {"pgn"},
    }
    for text, claims in files.items():
        assert {it for it in ("pgn", "ptn") if re.search(signatures[it], text, re.I | re.M)} == claims
    assert read(FOOLS, name)[0].game.name == "wizard-chess"
