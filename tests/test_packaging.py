"""An installed Fabletop has all of its files, and works from outside the checkout, with others' games."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from contextlib import closing
from pathlib import Path

import pytest

from tests.authoring.manual import edit, write_frogs
from tests.server.clients import BOT, ME, OPEN, Client, eventually
from tests.servers import Server
from tests.test_docs import blocks

ROOT = Path(__file__).parents[1]
UV = os.environ.get("UV") or shutil.which("uv") or shutil.which("uv", path=ROOT / ".tools/bin")

pytestmark = pytest.mark.skipif(UV is None, reason="uv is not installed")

BOT_OF_ONES_OWN = """
class Greedy:
    def choose(self, view):
        return max(view.moves, key=view.sight.flies.get)
"""
BRIDGES = """
import pyspiel
import fabletop.bridges.openspiel
from fabletop.bridges.pettingzoo import env

pairs = env("pairs")
pairs.reset(seed=1)
pairs.step(pairs.last()[0]["action_mask"].argmax())
state = pyspiel.load_game("fabletop_pairs").new_initial_state()
print(bool(state.legal_actions()))
"""


def run(*command, status=0, **settings):
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True, **settings)
    assert done.returncode == status, done.stdout + done.stderr
    return done


class Installed:
    """A copy of Fabletop in a folder of its own."""

    def __init__(self, folder, source):
        self.folder, self.site = folder, folder / "site"
        self.path = f"{self.site}{os.pathsep}{sysconfig.get_path('purelib')}"
        self.add(source)

    def add(self, *sources):
        run(
            UV,
            "pip",
            "install",
            "--quiet",
            "--python",
            sys.executable,
            "--no-deps",
            "--target",
            self.site,
            *sources,
        )

    def python(self, *arguments, **settings):
        # With -S no .pth file is read, so the dependencies are found and the checkout is not.
        env = os.environ | {"PYTHONPATH": self.path}
        return run(sys.executable, "-S", *arguments, cwd=self.folder, env=env, **settings)

    def fabletop(self, *arguments, **settings):
        return self.python("-m", "fabletop", *arguments, **settings)


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The wheel, and beside it a new game as it was written, the manual's game, and two broken ones."""
    folder = tmp_path_factory.mktemp("outside")
    run(UV, "build", "--quiet", "--wheel", "--out-dir", folder, ROOT)
    copy = Installed(folder, next(folder.glob("*.whl")))
    names = ["noughts", "frogs", "cracked", "impostor"]
    copy.python("-c", f"from fabletop.cli import main; assert not any(main(['new', it]) for it in {names})")
    write_frogs(folder / "frogs")
    edit(folder / "cracked/src/fabletop_cracked/rules.py", "mover=1 - seat", "mover=1 // seat")
    edit(folder / "impostor/src/fabletop_impostor/game.toml", '"impostor"', '"tak"')
    copy.add(*(folder / name for name in names))
    for name in names:
        shutil.rmtree(folder / name / "src")
    return copy


# One test, so that the wheel is built once however the suite is shared out.
def test_an_installed_wheel_does_all_that_the_manual_says(installed):
    _is_whole(installed)
    _shelves_others_games(installed)
    _plays_and_playtests(installed)
    _serves(installed)
    _bridges(installed)


def _is_whole(installed):
    where = installed.python("-c", "import fabletop; print(fabletop.__file__)").stdout
    assert where.startswith(str(installed.site))
    assert (installed.site / "fabletop" / "py.typed").is_file()
    assert "[book]" in installed.fabletop("rules", "pairs").stdout


def _shelves_others_games(installed):
    listing = installed.fabletop("list", "--json")
    titles = {game["name"]: game["title"] for game in json.loads(listing.stdout)}
    assert (titles["frogs"], titles["noughts"], titles["tak"]) == ("Frogs", "Noughts", "Tak")
    assert "fabletop_impostor cannot be loaded" in listing.stderr and listing.stderr.count("\n") == 1
    own_tests = installed.python("-m", "pytest", "-q", "--import-mode=importlib", "noughts", "frogs")
    assert "4 passed" in own_tests.stdout
    assert "ZeroDivisionError" in installed.fabletop("check", "cracked", status=1).stderr


def _plays_and_playtests(installed):
    for line in blocks("docs/adding-a-game.md", "sh")[-1].splitlines():
        assert "Frogs" in installed.fabletop(*line.split()[1:]).stdout
    (installed.folder / "mine.py").write_text(BOT_OF_ONES_OWN)
    bots = ["--bots", "mine:Greedy,easy", "--no-skill", "--workers", "2", "--csv", "games.csv"]
    assert "mine:Greedy" in installed.fabletop("playtest", "frogs", "--games", "4", *bots).stdout
    assert len((installed.folder / "games.csv").read_text().splitlines()) == 1 + 4
    played = installed.fabletop("play", "frogs", "--bot", "mine:Greedy", input="b3\nsave pond.json\nquit\n")
    assert "leapt to b3" in played.stdout
    assert json.loads((installed.folder / "pond.json").read_text())["seats"] == [0, 1]


def _serves(installed):
    server = Server(installed.folder / "games.db", toys=(), env={"PYTHONPATH": installed.path})
    with server, closing(Client(server)) as host, closing(Client(server)) as guest:
        for path in (
            "/",
            "/static/js/main.js",
            "games/tak/art.svg",
            "games/frogs/cover.svg",
            "games/frogs/rules",
        ):
            assert len(host.request("GET", path).raise_for_status().text) > 200
        assert {"frogs", "tak"} < {game["name"] for game in host.get("games")}

        cracked = host.open("cracked", ME, ME)
        refusal = host.attempt(cracked, "move", seat=0, token=host.board(cracked)["tokens"]["0"], move="a1")
        assert (refusal["code"], host.board(cracked)["revision"]) == ("failed", 0)
        assert "fabletop_impostor cannot be loaded" in server.log
        assert str(installed.site / "fabletop" / "core") in server.log and "ZeroDivisionError" in server.log

        table = host.open("frogs", ME, OPEN, BOT)
        guest.do(table, "sit")
        host.do(table, "start")
        host.move(table, "b3")
        guest.move(table, "e4")
        eventually(lambda: len(guest.log(table)) == 3)


def _bridges(installed):
    assert installed.python("-c", BRIDGES).stdout.split()[-1] == "True"
    without = "import sys; sys.modules['pettingzoo'] = None; import fabletop.bridges.pettingzoo"
    assert "pip install 'fabletop[rl]'" in installed.python("-c", without, status=1).stderr


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is not a git checkout")
def test_a_copy_installed_from_git_has_every_committed_file(tmp_path):
    copy = Installed(tmp_path, f"git+{ROOT.as_uri()}")
    committed = run("git", "ls-tree", "-r", "--name-only", "HEAD:src", cwd=ROOT).stdout.splitlines()
    assert [name for name in committed if not (copy.site / name).is_file()] == []
    assert "[book]" in copy.fabletop("rules", "pairs").stdout
