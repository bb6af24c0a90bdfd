import json

import pytest

import fabletop
from fabletop.cli import main


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run


def test_list(run):
    assert "The Kingkiller Chronicle" in run("list")[1]
    games = {game["name"]: game for game in json.loads(run("list", "--json")[1])}
    assert games["pairs"]["players"] == [2, 3, 4, 5, 6, 7, 8]


def test_rules_mark_origins_and_list_options(run):
    status, out, _ = run("rules", "Tak")
    assert status == 0
    assert "[book]" in out
    assert "size (3 to 8; default 5)" in out


def test_perft_ends_with_the_count(run):
    assert run("perft", "tak", 3, "-o", "size=5")[1].split()[-1] == "43320"
    assert run("perft", "tak", 1, "--position", "x5/x2,2S,x2/x2,121,x2/x5/x5 1 4")[1].split()[-1] == "87"


def test_replay(run, tmp_path):
    file = tmp_path / "game.ptn"
    file.write_text('[Size "3"]\n1. c2 b1 2. c1 b2 3. a1')
    (game,) = json.loads(run("replay", file, "--json")[1])
    assert (game["game"], game["options"]["size"], game["moves"]) == ("tak", 3, 5)
    assert (game["position"], game["outcome"]["winners"]) == ("x3/x,2,2/1,1,1 2 3", [0])
    assert "Tak, 5 moves" in run("replay", file)[1]


def test_a_file_cannot_command_the_terminal(run, tmp_path):
    fabletop.load("riddle").start().end("\x1b[2Jgone").record().save(tmp_path / "game.json")
    assert "A draw: [2Jgone." in run("replay", tmp_path / "game.json")[1]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["rules", "cyvase"], "Did you mean 'cyvasse'"),
        (["perft", "tak", "1", "-o", "size=9"], "size cannot be '9'"),
        (["perft", "tak", "1", "-o", "sise=5"], "Did you mean 'size'"),
        (["perft", "tak", "1", "-o", "size"], "KEY=VALUE"),
        (["perft", "tak", "deep"], "'depth'"),
        (["perft", "pairs", "1", "--position", "x"], "no position text"),
        (["replay", "absent.ptn"], "absent.ptn: The file cannot be opened"),
        (["lsit"], "lsit"),
    ],
)
def test_a_mistake_gets_one_line_and_a_failing_status(run, arguments, message):
    status, out, error = run(*arguments)
    assert (bool(status), out, error.count("\n")) == (True, "", 1)
    assert message in error
