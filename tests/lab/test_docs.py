import re
import shlex
import sys
from pathlib import Path

import pytest

from tests.test_docs import ROOT, blocks

pytestmark = pytest.mark.usefixtures("here")
PAGE = (ROOT / "docs/lab.md").read_text()
FILES = dict(re.findall(r"Save this as `(\w+\.py)`:\n\n```python\n(.*?)```", PAGE, re.S))


@pytest.mark.parametrize("line", "".join(blocks("docs/lab.md", "sh")).splitlines())
def test_the_commands_run(line, figures, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    for name, code in FILES.items():
        Path(name).write_text(code)
    assert figures("", *shlex.split(line)[2:], "--games", 4, "--effort", 1)["games"] == 4


def test_the_python_runs(capsys):
    for code in blocks("docs/lab.md", "python"):
        exec(code, {})
    assert "step=5 {'value': -0." in capsys.readouterr().out
