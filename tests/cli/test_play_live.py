"""`fabletop play` at a real terminal: colour, the cover, clocks, races and Ctrl-C."""

import re
import sys

import pytest

import fabletop

if sys.platform == "win32":
    pytest.skip("there are no pseudo-terminals", allow_module_level=True)

from tests.cli.terminals import Terminal


def colours(terminal):
    cells = (cell for row in terminal.screen.buffer.values() for cell in row.values())
    return {colour for cell in cells for colour in (cell.fg, cell.bg)} - {"default"}


@pytest.mark.parametrize("env", [{}, {"NO_COLOR": "1"}], ids=["colour", "NO_COLOR"])
def test_colour_is_shown_unless_it_is_refused(tmp_path, env):
    with Terminal(tmp_path, "wizard-chess", **env) as terminal:
        terminal.until("White>")
        assert "1  R  N  B  Q  K  B  N  R" in terminal.text
        assert len(colours(terminal)) > 3 if not env else not colours(terminal)


def test_a_hand_is_covered_before_the_keyboard_is_passed(tmp_path):
    first, second = fabletop.load("riddle").start(2).facts.words
    with Terminal(tmp_path, "riddle", "--seats", "me,me", "--seed", "2") as terminal:
        terminal.until("Player 1, press Enter when only you can see>")
        assert "Your word" not in terminal.text
        terminal.type("\r", "Player 1>")
        assert f"Your word was {first}" in terminal.text
        terminal.type("guess no\r", "Player 2, press Enter when only you can see>")
        assert "Your word" not in terminal.text
        terminal.type("\r", "Player 2>")
        assert re.findall(r"Your word was (\w+)", terminal.text) == [second]
        assert "Player 1 guessed no" in terminal.text
        terminal.type("\x1b[Ahelp\r", r"Player 2> help\n[^>]*Player 2>")
        terminal.type("quit\r")
        assert terminal.status() == 0 and "Your word" not in terminal.text


def test_tab_completes_and_an_interrupted_game_is_kept(tmp_path):
    with Terminal(tmp_path, "riddle", "--bot", "random", "--seed", "2", columns=200) as terminal:
        terminal.until("Player 1>")
        terminal.type("guess an\t", "guess anvil")
        terminal.type("x\r", r"Player 2 guessed[^>]*Player 1>")
        terminal.type("\x03")
        assert terminal.status() == 130
        (file,) = re.findall(r"To go on: fabletop play --resume '?([^'\n]+)", terminal.text)
    assert fabletop.read(file)[0].moves[0] == "guess anvilx"
    with Terminal(tmp_path, "--resume", file) as terminal:
        terminal.until("Player 1>")
        terminal.type("resign\r", "quit.\n>")
    assert list(tmp_path.rglob("*.json")) == []


def test_when_the_time_is_up_the_default_is_played(tmp_path):
    options = ("-o", "rounds=1", "-o", "seconds=0.3")
    with Terminal(tmp_path, "quickdraw", *options, "--bot", "random") as terminal:
        terminal.until("quit.\n>")
        assert "Player 1 (1 s)>" in terminal.raw.replace("\x1b[C", " ")
        assert "Time is up.\n· You answered wait." in terminal.text


@pytest.mark.parametrize(
    ("seats", "directions", "keys"),
    [("me,random", "Press Space to tap.", " "), ("me,me", "Player 2: press l to tap.", "la")],
)
def test_a_race_is_run_with_one_key_and_timed(tmp_path, seats, directions, keys):
    with Terminal(tmp_path, "exploding-snap", "--seats", seats, "--seed", "1") as terminal:
        for seat in range(len(keys)):
            terminal.until(f"Player {seat + 1}>")
            terminal.type("\r")
        # A key that beats the card is dropped, so press until one counts.
        terminal.until(directions)
        terminal.keep_pressing(keys, until="Player 1: -")
        terminal.type("\x03")
        assert terminal.status() == 130
    (file,) = tmp_path.rglob("*.json")
    timed = {step.seat for step in fabletop.read(file)[0].steps if re.fullmatch(r"tap \d+", step.move)}
    assert timed == set(range(len(keys)))


def test_a_right_guess_is_not_left_for_the_next_guesser_to_read(tmp_path):
    state = fabletop.load("drazaniy", players=3).start(1)
    for move in ("mime 1", "show man", "done"):
        state = state.play(move, 0)
    state.record().save(tmp_path / "game.json")
    answer = state.game.deck[state.facts.charade.clue].text
    with Terminal(tmp_path, "--resume", "game.json", "--seats", "me,me,me") as terminal:
        terminal.until(r"Boris \(\d+ s\)>")
        terminal.type(f"guess {answer}\r", r"Cveta \(\d+ s\)>")
        assert "Boris got it!" in terminal.text and answer not in terminal.text
