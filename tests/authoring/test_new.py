import re
import tomllib
from pathlib import Path

import pytest

from fabletop import authoring
from tests.authoring.manual import PAGE, files


@pytest.mark.parametrize(
    ("given", "folder", "title"),
    [
        ("dragon-dice", "dragon-dice", "Dragon dice"),
        ("games/Sha’rah II", "games/sharah-ii", "Sha’rah II"),
        ('Épée "$name" \\ 2', "epee-name-2", 'Épée "$name" \\ 2'),
        ("random", "random", "Random"),
    ],
)
def test_any_title_makes_a_package_that_declares_its_game(command, given, folder, title):
    status, out, _ = command("new", given)
    project = tomllib.loads(Path(folder, "pyproject.toml").read_text("utf-8"))["project"]
    ((name, package),) = project["entry-points"]["fabletop.games"].items()
    game = tomllib.loads(Path(folder, "src", package, "game.toml").read_text("utf-8"))
    assert (status, game["name"], game["title"], name) == (0, name, title, Path(folder).name)
    assert "pip install" in out and f"fabletop check {name}" in out
    for source in Path(folder).rglob("*.py"):
        compile(source.read_text("utf-8"), source, "exec")


@pytest.mark.parametrize(
    ("given", "why"),
    [
        ("7 wonders", "begins with a letter"),
        ("", "begins with a letter"),
        ("..", "begins with a letter"),
        ("囲碁", "from a to z"),
        ("x" * 41, "up to 40"),
        ("Chess", "taken by Wizard Chess"),
        ("mine", "there already"),
        ("mine/notes/game", "cannot be written"),
    ],
)
def test_a_bad_name_is_refused_and_nothing_is_touched(command, given, why):
    Path("mine").mkdir()
    Path("mine/notes").write_text("keep")
    status, out, error = command("new", given)
    assert (status, out, error.count("\n")) == (1, "", 1) and why in error
    assert sorted(map(str, Path().rglob("*"))) == ["mine", str(Path("mine/notes"))]


def test_the_manual_promises_every_name_and_the_examples_use_no_other(command):
    promised = PAGE.partition("## What is promised")[2]
    names = {
        it for cell in re.findall(r"^\| (.*?) \|", promised, re.M) for it in re.findall(r"`(\w+)[`(]", cell)
    }
    assert names == set(authoring.__all__)
    command("new", "frogs")
    code = "".join([*files().values(), *(it.read_text("utf-8") for it in Path().rglob("*.py"))])
    assert set(re.findall(r"from (fabletop\S*) import", code)) == {"fabletop.authoring"}
