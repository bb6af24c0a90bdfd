"""`fabletop play` through a pipe."""

import io
import json
import os
import re
import sys
from pathlib import Path
from random import Random

import pytest

import fabletop
from fabletop.cli import main
from fabletop.hall import limits
from tests.server.clients import eventually
from tests.toys.bots import has_ended

BOTS = "tests.toys.bots"
TWO = ("--seats", "me,me")


@pytest.fixture(autouse=True)
def apart(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("NOTES", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.delenv("FORCE_COLOR", raising=False)


@pytest.fixture
def play(capsys, monkeypatch):
    def play(*arguments, typed=(), status=0):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        ended = main(["play", *map(str, arguments)])
        out, error = capsys.readouterr()
        assert ended == status, error
        return error if status else out

    return play


def saved(file="game.json"):
    return fabletop.read(file)[0]


class Stranger(io.StringIO):
    """Knows no game: it types only what the screen offers, and saves once it is told that all is over."""

    def __init__(self, capsys):
        super().__init__()
        self._capsys, self._rng, self.screens, self._last = capsys, Random(1), [], ["save game.json", ""]

    def readline(self):
        screen = self._capsys.readouterr().out
        self.screens.append(screen)
        if "The game is over" in screen or len(self._last) < 2:
            return self._last.pop(0)
        offers = re.findall(r"(?:^|   )  ([a-z])  \S", screen.rpartition("\n\n")[2], re.M)
        offers += re.findall(r"strength from .*, such as (.+)\.", screen)
        for squares in re.findall(r"^Choose: (.+?)(?: and \d+ more)?$", screen, re.M):
            offers += [it for it in squares.split() if it not in ("and", "more") and not it.isdigit()]
        assert offers, f"Nothing is offered:\n{screen}"
        return f"{self._rng.choice(offers)}\n"


@pytest.mark.parametrize("entry", fabletop.catalogue(), ids=lambda entry: entry.name)
def test_every_game_is_played_to_its_end_from_what_is_printed(entry, capsys, monkeypatch):
    short = Path(__file__).parents[1] / "games" / entry.folder.name / "short.json"
    options = json.loads(short.read_text()) if short.exists() else {}
    monkeypatch.setattr(sys, "stdin", stranger := Stranger(capsys))
    settings = [f"-o{key}={value}" for key, value in options.items()]
    assert main(["play", entry.name, *settings, "--bot", "random", "--seed", "3"]) == 0
    record, shown = saved(), "".join(stranger.screens)
    assert record.final.outcome and record.final.outcome.reason != "resigned"
    assert any(step.seat == 0 for step in record.steps)
    assert all(line.isprintable() and len(line) <= 100 for line in shown.splitlines())


def test_a_move_is_typed_whole_or_a_square_at_a_time(play):
    typed = ["a1", "E5", "a", "c3", "b2", "e5", "d5", "save game.json"]
    out = play("tak", *TWO, typed=typed)
    assert saved().moves == ("a1", "e5", "Sc3", "b2", "e5<")
    assert "Choose: d5 e4\n" in out


def test_a_slip_in_the_middle_of_a_move_plays_no_other(play):
    out = play("tak", *TWO, typed=["a1", "e5", "e5", "b2", "back", "b3", "save game.json"])
    assert "'b2' does not carry on this move" in out
    assert saved().moves == ("a1", "e5", "b3")


def test_a_refusal_says_why_and_play_goes_on(play):
    out = play("tak", *TWO, typed=["Sa1", "a1", "/frob", "save game.json"])
    with pytest.raises(fabletop.IllegalMove) as refusal:
        fabletop.load("tak").start().play("Sa1")
    assert str(refusal.value) in out and "There is no command '/frob'" in out
    assert saved().moves == ("a1",)


def test_help_moves_rules_about_and_log(play):
    out = play("tak", "-o", "size=3", *TWO, typed=["b2", "help", "moves", "rules", "about b2", "log"])
    _, _, helped, moves, rules, about, log, _ = re.split(r"(?m)^(?:White|Black)>.*\n", out)
    assert "undo" in helped and "Portable Tak Notation" in helped
    assert sorted(moves.split()) == ["a1", "a2", "a3", "b1", "b3", "c1", "c2", "c3"]
    assert "[book]" in rules and "black flat" in about.lower() and "b2" in log


def test_undo_goes_back_over_the_bots_answer(play):
    out = play("tak", "--bot", "random", "--seed", 1, typed=["undo", "a1", "undo", "b1", "save game.json"])
    assert "There is no move to take back." in out
    assert (saved().moves[0], len(saved().moves)) == ("b1", 2)


def test_undo_stops_at_a_reveal_but_takes_back_a_resignation(play):
    out = play("riddle", *TWO, typed=["guess no", "undo", "resign", "undo", "save game.json"])
    assert "since something was last revealed" in out and "Player 1 won: resigned." in out
    assert (saved().moves, saved().final.outcome) == (("guess no",), None)


def test_a_resumed_game_has_the_same_seats_and_the_same_cards_to_come(play):
    table = ("pairs", "--seats", "me,me,me", "--seed", 5)
    play(*table, typed=["hit"] * 6 + ["save whole.json"])
    out = play(*table, typed=["hit", "hit", "save my game.json"])
    assert "fabletop play --resume 'my game.json'" in out
    play("--resume", "my game.json", typed=["hit"] * 4 + ["save"])
    assert saved("my game.json").to_data() == saved("whole.json").to_data()


def test_saving_replaces_another_file_only_when_asked_twice(play):
    Path("tak.json").write_text("mine")
    assert "tak.json exists already" in play("tak", typed=["save"])
    assert Path("tak.json").read_text() == "mine"
    assert "cannot be written" in play("tak", typed=["save nowhere/tak.json", "save", "save"])
    assert saved("tak.json").moves == ()


def test_a_file_from_elsewhere_is_played_on_from_the_seat_to_act(play):
    Path("old.ptn").write_text('[Size "3"]\n1. a1 c3 2. b3')
    assert "White: easy bot; Black: you." in play("--resume", "old.ptn", typed=["a3", "save new.ptn"])
    assert saved("new.ptn").moves[:4] == ("a1", "c3", "b3", "a3")


def test_a_saved_game_cannot_name_a_class_or_command_the_terminal(play):
    Path("planted.py").write_text("open('ran', 'w')")
    state = fabletop.load("riddle").start(1).play("guess [red]\x1b[2J:smile:")
    state.record().noted({"Seats": "planted:Bot\x1b[2J,me"}).save("game.json")
    out = play("--resume", "game.json", typed=["guess [/b]\x1b]0;title\x07"])
    assert "guessed [red][2j:smile:: wrong." in out and "guessed [/b]]0;title: wrong." in out
    assert "had a seat" in out and "\x1b" not in out and not Path("ran").exists()


def test_only_a_persons_own_hand_is_printed(play):
    state = fabletop.load("riddle").start(2)
    mine, theirs = state.facts.words
    out = play("riddle", "--seed", 2, typed=["log"])
    assert mine != theirs and f"Your word was {mine}." in out and f"word was {theirs}" not in out


def test_people_who_act_at_once_answer_in_turn_and_a_pipe_has_no_clock(play):
    typed = ["next", "tap 250", "tap 5", "tap 400", "save game.json"]
    out = play("quickdraw", "-o", "rounds=1", "-o", "seconds=0.05", *TWO, typed=typed)
    assert "Nobody reacts in under 100 ms." in out
    assert [step[:2] for step in saved().steps] == [(1, "tap 250"), (0, "tap 400")]


def test_a_draft_is_edited_and_then_played(play):
    play(
        "cyvasse", *TWO, typed=["river moat", "accept", "deep wood", "a", "back", "accept", "save game.json"]
    )
    first, second = saved().moves
    assert first.startswith("home ") and second.startswith("home ") and first != second


def test_a_script_saved_on_windows_reads_like_a_clean_one(capsys, monkeypatch):
    for encoding in ("utf-8-sig", "utf-16"):
        typed = f"a1\r\ne5\r\nsave {encoding}.json\r\n".encode(encoding)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed), "utf-8"))
        assert main(["play", "tak", *TWO]) == 0
        assert saved(f"{encoding}.json").moves == ("a1", "e5")


def test_bots_alone_play_the_same_game_for_the_same_seed(play):
    first, second = (play("pairs", "--seats", "easy,random", "--seed", 4, "--effort", 1) for _ in range(2))
    assert first == second and re.search(r"(won|lost): ", first) and ">" not in first


def test_a_bot_of_ones_own_plays(play):
    play("riddle", "--bot", f"{BOTS}:First", "--seed", 1, typed=["guess no", "save game.json"])
    assert saved().moves == ("guess no", "guess anvil")


@pytest.mark.parametrize(
    ("bot", "reason"),
    [
        ("Raises", r"the bot raised KeyError at line \d+ of bots.py"),
        ("Cheats", r"the bot played '\\x1b\[2Jnonsense', which is illegal"),
        ("Forgets", "the bot gave a NoneType, where a move is a str"),
        ("Yields", r"I am \[31mbeaten"),
        ("Exits", r"the bot raised SystemExit at line \d+ of bots.py"),
        ("Dies", "the bot's process died"),
    ],
)
def test_a_failing_bot_forfeits_with_a_reason(play, bot, reason):
    out = play("riddle", "--seats", f"{BOTS}:{bot},me")
    assert re.search(rf"Player 2 won: forfeit: {reason}\.\n", out) and "\x1b" not in out
    assert ("KeyError: 'a private word'" in out) == (bot == "Raises")


def test_a_bot_that_hangs_forfeits_and_is_ended_with_what_it_started(play, monkeypatch):
    monkeypatch.setattr(limits, "BOT_SECONDS", 2)
    assert "forfeit: the bot made no move in 2 seconds" in play("riddle", "--seats", f"{BOTS}:Hangs,me")
    (note,) = Path().glob("child *")
    eventually(lambda: has_ended(note))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "Name a game"),
        (["cyvase"], "Did you mean 'cyvasse'"),
        (["pairs", "--bot", "stronk"], "Did you mean 'strong'"),
        (["pairs", "--bot", "absent:Bot"], "absent cannot be imported"),
        (["pairs", "--bot", "pathlib:Path"], "is not a bot"),
        (["corners", "--seats", "me,me,me,me,me"], "is for 4 players"),
        (["pairs", "-o", "players=2", "--seats", "me,me,me"], "has 2 seats"),
        (["pairs", "--seconds", "0"], "above 0"),
        (["pairs", "--seconds", "1", "--effort", "1"], "not both"),
        (["--resume", "\x1b[2Jabsent.json"], "[2Jabsent.json: The file cannot be opened"),
        (["--resume", "game.json", "-o", "size=5"], "its own options"),
        (["pairs", "--resume", "game.json"], "not of Pairs"),
    ],
)
def test_a_mistake_gets_one_line(play, arguments, message):
    fabletop.load("riddle").start().record().save("game.json")
    error = play(*arguments, status=1)
    assert message in error and error[:-1].isprintable()


@pytest.mark.parametrize(
    ("line", "offers"),
    [
        ("pl", ["play", "playtest"]),
        ("play cy", ["cyvasse"]),
        ("rules we", ["weo-ovare", "werheg"]),
        ("play pairs --bot st", ["strong"]),
        ("play quickdraw -o ", ["players=", "rounds=", "seconds="]),
        ("playtest quickdraw -o rounds=1 -o se", ["seconds=0.05", "seconds=600"]),
        ("play corners -o pl", ["players=4"]),
        ("play nothing -o ", []),
    ],
)
def test_the_shell_completes(line, offers, capsys, monkeypatch):
    environment = {"_FABLETOP_COMPLETE": "complete_bash", "COMP_WORDS": f"fabletop {line}"}
    monkeypatch.setattr(os, "environ", {**os.environ, **environment, "COMP_CWORD": str(line.count(" ") + 1)})
    with pytest.raises(SystemExit):
        main([])
    assert capsys.readouterr().out.split() == offers


def test_cards_that_are_turned_and_turned_back_are_named(play):
    out = play("exploding-snap", "-o", "variant=patience", "--seats", "me", "--seed", 1, typed=["", "4", "9"])
    assert re.search(r"\n  Card 4, the \w+; Card 9, the \w+\n", out)
