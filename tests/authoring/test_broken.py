"""A broken plug-in is reported, and the rest still load."""

import re
import sys
from pathlib import Path

import pytest

import fabletop
from fabletop.registry import rulebook, shelf
from tests.authoring.manual import edit
from tests.servers import plug_in


@pytest.fixture
def bad(command, tmp_path):
    """The folder of the game `bad`, which is declared by entry point beside the game `good`."""
    for name in ("bad", "good"):
        command("new", name)
        sys.path.append(str(tmp_path / name / "src"))
    sys.path.append(str(plug_in(tmp_path, [])))
    (tmp_path / "toys-0.dist-info/entry_points.txt").write_text(
        "[fabletop.games]\nbad = fabletop_bad\ngood = fabletop_good\nagain = fabletop_good\n"
    )
    shelf._shelf.cache_clear()
    return Path("bad/src/fabletop_bad")


FORMAT = '[[formats]]\nname = "rules"\ntitle = "B"\nsignature = "("\n[theme]'
AT_LISTING = {
    "game.toml: The file cannot be opened": lambda bad: (bad / "game.toml").unlink(),
    "game.toml: .*line 3": lambda bad: edit(bad / "game.toml", '"My world"', "My world"),
    "game.toml: world is missing": lambda bad: edit(bad / "game.toml", 'world = "My world"', ""),
    "game.toml: players.0 cannot be 0": lambda bad: edit(bad / "game.toml", "[2]", "[0]"),
    "game.toml: formats.0.signature cannot be": lambda bad: edit(bad / "game.toml", "[theme]", FORMAT),
    "It has no rules.py": lambda bad: (bad / "rules.py").unlink(),
    "There is no package": lambda bad: bad.rename(bad.with_name("gone")),
    "'tak', is taken by Tak": lambda bad: edit(bad / "game.toml", '"bad"', '"tak"'),
    "'chess', is taken by Wizard Chess": lambda bad: edit(bad / "game.toml", '"bad"', '"chess"'),
    "'good', is taken by Good": lambda bad: edit(bad / "game.toml", '"bad"', '"good"'),
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("why", AT_LISTING)
def test_one_that_cannot_be_listed_is_left_out_with_one_line(bad, why, caplog, command):
    AT_LISTING[why](bad)
    assert fabletop.load("good").entry.package == "fabletop_good" and not caplog.messages
    for _ in range(2):
        assert "fabletop_bad" not in [entry.package for entry in fabletop.catalogue()]
    (line,) = caplog.messages
    assert re.match(f"The game in fabletop_bad cannot be loaded. .*{why}.*$", line)
    assert command("rules", "bad") == (1, "", f"fabletop: {line}\n")
    assert fabletop.load("chess").name == "wizard-chess"


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("from pydantic", "from absent", r"No module named 'absent' \(rules.py, line 6\)"),
        ("DIRECTIONS =", "raise SystemExit(3)\nDIRECTIONS =", r"SystemExit: 3 \(rules.py, line 8\)"),
        ("class Rules", "class Laws", "no Game class Rules"),
    ],
)
def test_one_that_cannot_be_imported_says_why_when_it_is_wanted(bad, old, new, why, command):
    edit(bad / "rules.py", old, new)
    assert {"bad", "good"} < {entry.name for entry in fabletop.catalogue()}
    with pytest.raises(fabletop.FabletopError, match=f"Bad cannot be loaded: .*{why}"):
        fabletop.load("bad")
    assert command("perft", "good", "2")[1].split()[-1] == "72"


def test_one_that_crashes_in_play_ends_a_command_with_one_line(bad, command):
    edit(bad / "rules.py", "mover=1 - seat", "mover=1 // seat")
    status, _, error = command("perft", "bad", "2")
    assert status == 1
    assert re.fullmatch(r"fabletop: Bad failed: ZeroDivisionError.*rules.py, line \d+.*check bad`.\n", error)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_its_files_may_come_from_any_editor(bad, encoding):
    for file in (bad / "game.toml", bad / "rules.md"):
        text = file.read_text("utf-8").replace("My world", "Ré").replace("aslant", "à côté")
        file.write_text(text, encoding, newline="\r\n")
    entry = shelf.find("bad")
    assert (entry.world, rulebook.origins(entry)["ours"], len(rulebook.diagrams(entry))) == ("Ré", 3, 1)
