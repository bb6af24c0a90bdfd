import json
import time

import pytest

from fabletop.cli import main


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
