"""The manual's examples. Those that need a server, a wheel or the bridges are run by those parts' tests."""

import io
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import fabletop
from fabletop.cli import main
from fabletop.registry import read_upload

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
ELSEWHERE = ("adding-a-game.md", "learning.md", "protocol.md")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.M | re.S)


def examples(language):
    return [code for page in PAGES if page.name not in ELSEWHERE for code in blocks(page, language)]


def commands(name):
    return [line for code in examples("sh") for line in code.splitlines() if f"fabletop {name} " in line]


def arguments(line):
    return shlex.split(line.partition("fabletop ")[2], comments=True)


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """A folder with the files that the manual has its reader save."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    for page in PAGES:
        saved = re.findall(r"Save this as `(\w+\.py)`:\n\n```python\n(.*?)```", page.read_text("utf-8"), re.S)
        for name, code in saved:
            Path(name).write_text(code)
            monkeypatch.delitem(sys.modules, Path(name).stem, raising=False)
    fabletop.load("tak").start().record().save("tak.json")


@pytest.mark.usefixtures("here")
@pytest.mark.parametrize(
    "code",
    [it for it in examples("python") if "import fabletop" in it],
    ids=lambda it: it.split("\n")[2][:30],
)
def test_the_python_runs(code, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(code, {})
    assert capsys.readouterr().out or list(tmp_path.iterdir())


@pytest.mark.usefixtures("here", "desk")
@pytest.mark.parametrize("line", commands("playtest"))
def test_the_playtests_run_in_small(line, capsys):
    if "gnugo" in line and not shutil.which("gnugo"):
        pytest.skip("GNU Go is not on the PATH")
    budget = ["--seconds", "0.01", "--opening", "50"] if "--seconds" in line else ["--effort", "1"]
    assert main([*arguments(line), "--games", "1", *budget]) == 0
    assert "1 game cannot support any conclusion yet" in capsys.readouterr().out


@pytest.mark.usefixtures("desk")
@pytest.mark.parametrize("line", commands("play"))
def test_the_games_begin(line, capsys, monkeypatch):
    piped = shlex.split(line)[1].replace(r"\n", "\n") if line.startswith("printf") else ""
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(f"{piped}moves\nquit\n".encode())))
    assert main(arguments(line)) == 0
    assert "> moves" in capsys.readouterr().out


@pytest.mark.usefixtures("desk")
@pytest.mark.parametrize("line", commands("serve"))
def test_the_servers_start_on_a_database_of_the_tests(line):
    own = ["--port", "0", "--database", "games.db", "--no-browser"]
    command = [sys.executable, "-m", "fabletop", *arguments(line), *own]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        first = server.stdout.readline()
        server.terminate()
    assert first.startswith("Fabletop is at http")


def test_the_example_record_reads():
    (record,) = read_upload(blocks("docs/records.md", "json")[0].encode())
    assert record.final.outcome.winners == (0,)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^):#]+)[)#]", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
