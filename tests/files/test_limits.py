"""The limits that docs/records.md states, and shapes of input that would take a careless reader hours."""

import json
import re
from pathlib import Path

import pytest

from fabletop import BadOption, BadRecord
from fabletop.core.collection import MAX_FILE_MOVES, MAX_GAMES
from fabletop.core.options import FileText
from fabletop.core.record_file import MAX_MOVES
from fabletop.core.text import MAX_DEPTH, MAX_FILE_BYTES, too_deep
from fabletop.games.stones.sgf import MOST_NODES
from fabletop.kit.lists import MOST_COLUMNS, MOST_ROWS
from tests.files.samples import OPTION_FILES, RECORDS, games_in

TAK = json.loads(RECORDS["json"])
OF_LENGTH = {
    "json": lambda moves: json.dumps(TAK | {"moves": ["a1"] * moves}),
    "ptn": lambda moves: '[Size "5"]' + " a1" * moves + " 1-0\n",
    "pgn": lambda moves: '[White "Ron"]' + " e4" * moves + " 1-0\n",
    "sgf": lambda moves: "(;SZ[9]" + ";B[]" * moves + ")",
}


def short(value):
    return re.sub(r"\W", "", value[:30]) if isinstance(value, str) else ""


def test_the_manual_states_the_limits_that_hold():
    page = (Path(__file__).parents[2] / "docs" / "records.md").read_text(encoding="utf-8")
    (letters,) = [it.max_length for it in FileText.__metadata__[0].metadata]
    limits = [MAX_FILE_BYTES // 10**6, MAX_GAMES, MAX_FILE_MOVES, MAX_MOVES, MAX_DEPTH, MOST_NODES]
    stated = re.findall(r"\d[\d,]*\d|\d", page.partition("## Limits")[2].partition("\n## ")[0])
    assert stated == [f"{it:,}" for it in (*limits, letters, MOST_ROWS, MOST_COLUMNS)]


@pytest.mark.parametrize("format", OF_LENGTH)
def test_too_much_is_refused_before_any_of_it_is_replayed(format):
    game = OF_LENGTH[format]
    with pytest.raises(BadRecord, match="Game 2 is too long: the limit is 50,000 moves"):
        games_in((game(1) + game(MAX_MOVES + 1)).encode())
    with pytest.raises(BadRecord, match=r"over 100,000 moves\. Split it before game 3"):
        games_in((game(MAX_MOVES) * 2 + game(1)).encode())
    with pytest.raises(BadRecord, match="over 2,000 games"):
        games_in((game(0) * (MAX_GAMES + 1)).encode())


def test_the_most_games_are_read():
    assert len(games_in(b'[White "Ron"] *\n' * MAX_GAMES)) == MAX_GAMES


def test_depth_is_counted_exactly():
    depths = (MAX_DEPTH, MAX_DEPTH + 1)
    assert [too_deep(json.loads("[" * depth + "1" + "]" * depth)) for depth in depths] == [False, True]


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ('[White "Ron"] e4 ' + "(d4 " * 20_000 + ")" * 20_000 + " e5", 2),
        ("(;SZ[9];B[aa]" + "(;" * 20_000 + "W[bb]" + ")" * 20_001, 2),
        ('[Size "5"]' + '[a "\\"]' * 30_000 + " a1", 1),
        ('[Size "5"]' + "".join(f'[t{number} ""]' for number in range(30_000)) + " a1", 1),
        ('[Size "5"] a1 {' + "\u0301" * 100_000 + "\u0316" * 100_000 + "}", 1),
    ],
    ids=short,
)
def test_what_is_only_deep_or_long_is_read(text, moves):
    assert len(games_in(text.encode())[0]["moves"]) == moves


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (json.dumps(TAK | {"chance": json.loads("[" * 40 + "]" * 40)}), "the limit is 32 levels"),
        ("(;SZ[19]" + ";AB[aa:ss]" * 1000 + ")", "too long"),
        ("(;SZ[19]" + ";" * MOST_NODES + ")", "over 250,000 nodes"),
        ("(;SZ[19]" + "[" * 400_000, "cut short"),
        ('[Size "5"] ' + "1" * 400_000, "not a Tak move"),
    ],
    ids=short,
)
def test_a_monstrous_record_is_refused(text, why):
    with pytest.raises(BadRecord, match=why):
        games_in(text.encode())


@pytest.mark.parametrize(
    ("name", "text", "why"),
    [
        ("box.toml", "a." * 140_000 + "a = 1", "the limit is 32 levels"),
        ("box.toml", "“a”." * 70_000 + "a = 1", "the limit is 32 levels"),
        ("box.toml", "a = " + "[" * 40 + "]" * 40, "the limit is 32 levels"),
        ("box.toml", "#" * 300_001, "at most 300000"),
        ("deck.txt", "zq\n" * 90_000, "Line 101: no card"),
        ("deck.txt", "a" + "\u0301" * 140_000 + "\u0316" * 140_000, "card"),
        ("clues.csv", "a\n" * 140_000, "Row 5001: a list must end by row 5,000"),
        (
            "court.csv",
            "Name,Title" + "," * 200_000 + "x\n" + "a\n" * 4000,
            "Row 1: there are over 100 columns",
        ),
    ],
    ids=short,
)
def test_a_monstrous_option_file_is_refused(name, text, why):
    with pytest.raises(BadOption, match=why):
        OPTION_FILES[name].meaning(text.encode())
