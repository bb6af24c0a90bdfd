import json
import time

import pytest

from fabletop.cli import main
from fabletop.lab import worker


class Here:
    """A crew of this process alone, which saves starting one for every test."""

    size = 1

    def submit(self, packed, trials):
        return worker.play_batch(packed, trials)

    def wait(self, future, seconds):
        return future

    def close(self):
        pass


@pytest.fixture
def here(monkeypatch):
    for module in ("fabletop.lab.crews", "fabletop.cli.playtest_run"):
        monkeypatch.setattr(f"{module}.hire", lambda workers, cluster: Here())


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))

    def command(line, *more):
        status = main(["playtest", *line.split(), *map(str, more)])
        return status, *capsys.readouterr()

    return command


@pytest.fixture
def figures(command):
    def figures(line, *more):
        status, out, err = command(line, *more, "--json")
        assert status == 0, err
        return json.loads(out)

    return figures


def until(condition):
    for _ in range(6000):
        if found := condition():
            return found
        time.sleep(0.02)
    raise AssertionError("It never happened.")
