"""`fabletop play` in a pseudo-terminal, read as a person would see it."""

import os
import re
import sys
import time

import pexpect
import pyte

from tests.servers import ROOT

PATIENCE = 120
_PLAY = (
    "import sys, tests.conftest; from fabletop.cli import main; "  # the toys are registered there
    "sys.exit(main(['play', *sys.argv[1:]]))"
)


class Terminal:
    def __init__(self, folder, *arguments, columns=80, **env):
        self.screen = pyte.HistoryScreen(columns, 50, history=1000)
        self._stream, self.raw = pyte.Stream(self.screen), ""
        usual = {key: value for key, value in os.environ.items() if "COLOR" not in key and key != "COLUMNS"}
        own = {"HOME": str(folder), "XDG_DATA_HOME": str(folder), "PYTHONPATH": str(ROOT)}
        self.child = pexpect.spawn(
            sys.executable,
            ["-c", _PLAY, *arguments],
            cwd=folder,
            env={**usual, **own, "TERM": "xterm-256color", "FABLETOP_PACE": "0", **env},
            dimensions=(50, columns),
            encoding="utf-8",
        )
        self.child.delaybeforesend = None
        self.screen.write_process_input = self.child.send

    @property
    def text(self):
        """All that could be seen by scrolling up."""
        above = ["".join(cell.data for _, cell in sorted(row.items())) for row in self.screen.history.top]
        return "\n".join(line.rstrip() for line in (*above, *self.screen.display)).strip()

    def until(self, pattern):
        """Wait for the screen to end with this."""
        deadline = time.monotonic() + PATIENCE
        while not (found := re.search(f"(?:{pattern})$", self.text)):
            assert time.monotonic() < deadline and self._read(), f"No {pattern!r} in:\n{self.text}"
        return found

    def type(self, keys, then=None):
        self.child.send(keys)
        return then and self.until(then)

    def keep_pressing(self, keys, until):
        deadline = time.monotonic() + PATIENCE
        while until not in self.text:
            self.child.send(keys)
            assert time.monotonic() < deadline and self._read(), f"No {until!r} in:\n{self.text}"

    def status(self):
        deadline = time.monotonic() + PATIENCE
        while self._read():
            assert time.monotonic() < deadline, f"It goes on:\n{self.text}"
        self.child.close()
        return self.child.exitstatus

    def _read(self):
        try:
            data = self.child.read_nonblocking(65_536, 0.5)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.raw += data
        self._stream.feed(data)
        return True

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.child.close(force=True)
