import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
BLOCKS = re.findall(r"^```python\n(.*?)^```", (ROOT / "docs/learning.md").read_text("utf-8"), re.M | re.S)


@pytest.mark.parametrize("code", BLOCKS, ids=lambda code: re.findall(r"fabletop\.([\w.]+)", code)[0])
def test_the_pages_examples_run(code, capsys):
    exec(code, {})
    assert capsys.readouterr().out


def test_a_short_lesson_in_tak_beats_random():
    # In a process of its own, because JAX's threads make it unsafe for later tests to fork.
    command = [sys.executable, ROOT / "examples/learn_tak.py", "--rounds", "40", "--games", "30"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    scores = dict(re.findall(r"against (\w+): .*: (\d+)%", done.stdout))
    assert list(scores) == ["random", "easy"] and int(scores["random"]) >= 80
