"""Whatever needs an extra that is not installed gives the command that installs it."""

import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

CLI = "from fabletop.cli import main; sys.exit(main({}))".format
USES = [
    ("check", "hypothesis", CLI(["check", "pairs"])),
    ("cluster", "distributed", CLI(["playtest", "pairs", "--cluster", ""])),
    ("postgres", "psycopg", CLI(["serve", "--port", "0", "--database", "postgresql:///games?host=FOLDER"])),
    ("rl", "pettingzoo", "import fabletop.bridges.pettingzoo"),
    ("rl", "gymnasium", "import fabletop.bridges.gymnasium"),
    ("rl", "pyspiel", "import fabletop.bridges.openspiel"),
]


@pytest.mark.parametrize(("extra", "module", "use"), USES, ids=[module for _, module, _ in USES])
def test_a_missing_extra_is_named(extra, module, use, tmp_path):
    code = f"import sys; sys.modules[{module!r}] = None; {use}".replace("FOLDER", tmp_path.as_posix())
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, cwd=tmp_path)
    assert done.returncode == 1
    assert f"pip install 'fabletop[{extra}]'" in done.stderr.splitlines()[-1]
    assert "main(" not in use or done.stderr.count("\n") == 1


def test_every_extra_is_tried():
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text())["project"]
    assert set(project["optional-dependencies"]) == {extra for extra, _, _ in USES}
