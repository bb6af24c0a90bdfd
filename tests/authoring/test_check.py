"""`fabletop check`, on the manual's game with the mistakes that a new author makes."""

import re
import sys
import textwrap
from pathlib import Path

import pytest

import fabletop
from tests.authoring.manual import PAGE, edit, write_frogs

TELL = """turn.tell(f"{who(seat)} leapt to {move} and ate {meal or 'nothing'}.")"""


@pytest.fixture
def frogs(command):
    command("new", "frogs")
    return write_frogs(Path("frogs")) / "src" / "fabletop_frogs"


def test_a_game_needs_no_scene_art_or_rules_page(command, frogs):
    for file in [frogs / "scene.py", frogs / "rules.md", *frogs.glob("art/*")]:
        file.unlink()
    status, out, _ = command("check", "frogs", "--games", "1")
    assert status == 0 and out.startswith("Frogs obeys the laws.\nIt is not on the shelf yet.")


def test_the_manual_shows_a_true_failure(command, frogs):
    edit(frogs / "rules.py", TELL, "")
    assert command("check", "frogs") == (1, "", re.search(r"```text\n(.*?)```", PAGE, re.S)[1])


def test_a_crash_is_shown_in_the_authors_own_lines_with_code_that_repeats_it(command, frogs):
    edit(frogs / "rules.py", TELL, f"{TELL}\n        1 / (eaten[seat] < 4)")
    status, _, error = command("check", "frogs")
    head, trace, recipe = error.split("\n\n")
    move = re.search(
        r"Playing '(\w+)' for seat \d raised ZeroDivisionError: .* \(rules.py, line \d+\)", head
    )[1]
    assert status == 1 and trace.count("File") == 1 and "1 / (eaten[seat] < 4)" in trace
    exec(textwrap.dedent(recipe.partition("\n")[2]), names := {"fabletop": fabletop})
    with pytest.raises(ZeroDivisionError):
        names["state"].play(move)


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("rules.py", "seat)),)", "seat)))", "`acting` gives 0, not a tuple of seats"),
        ("rules.py", "        return leaps(pond, seat)", "        return [1, 2]", "but a move is a str"),
        ("rules.py", "        return leaps(pond, seat)", "        return []", "`legal` gives it no move"),
        (
            "rules.py",
            "return Outcome.won(fattest,",
            "return 1 or (fattest,",
            "`judge` gives 1, not an Outcome",
        ),
        ("rules.py", "Outcome.won(fattest,", "Outcome.won([7],", "are not all seats"),
        ("rules.py", "dict(pond.flies)", "pond.flies", "`apply` changed the old state"),
        ("rules.py", "turn.pick(", "__import__('random').choice(", "Take all chance from `turn`"),
        ("rules.py", "def judge", "def jugde", "does not define judge"),
        (
            "rules.py",
            "def setup(self, turn: Turn) -> Pond:",
            "def setup(self)",
            "SyntaxError.*rules.py, line",
        ),
        ("scene.py", '"frog", x', '"toad", x', r"The art has no \['toad'\]"),
        ("scene.py", "choice=pad, ", "", "nothing in the scene offers"),
        ("scene.py", "str(flies)", "flys", r"NameError.*\(scene.py, line \d+\)"),
        ("game.toml", "chance = true", "", "needs `chance = true`"),
        ("game.toml", "[2, 3, 4]", "[3, 4]", "`players: int = 3`"),
        ("game.toml", "minutes", "minuets", "no field 'minuets'. Did you mean 'minutes'"),
        ("art/pond.svg", "</symbol>", "", "art/pond.svg is not valid SVG"),
        ("art/pond.svg", 'fill="#e58fb4"', 'style="fill:red"', "art/pond.svg uses `style`"),
        ("rules.md", '"e4"', '"a1"', r"(?s)can leap only to.*a diagram of rules.md"),
    ],
    ids=lambda value: re.sub(r"\W", "", value)[:14],
)
def test_a_mistake_is_named(command, frogs, file, old, new, said):
    edit(frogs / file, old, new)
    status, out, error = command("check", "frogs", "--games", "1")
    assert (status, out) == (1, "") and re.search(said, error), error


def test_without_its_extra_the_check_says_what_to_install(command, frogs, monkeypatch):
    monkeypatch.setitem(sys.modules, "hypothesis", None)
    status, _, error = command("check", "frogs")
    assert status == 1 and "pip install 'fabletop[check]'" in error
