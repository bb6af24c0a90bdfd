import sys
from functools import cache

import pytest

from fabletop.cli import main
from fabletop.registry import shelf


@pytest.fixture(autouse=True)
def own_shelf(tmp_path, monkeypatch):
    """An empty current folder, and a shelf that is read afresh and then forgotten."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    for name in ("_shelf", "_report_the_broken"):
        monkeypatch.setattr(shelf, name, cache(getattr(shelf, name).__wrapped__))
    yield
    for module in [name for name in sys.modules if name.startswith("fabletop_")]:
        del sys.modules[module]


@pytest.fixture
def command(capsys):
    """Runs `fabletop`, and gives its status, output and errors."""

    def run(*words):
        capsys.readouterr()
        return main(words), *capsys.readouterr()

    return run
