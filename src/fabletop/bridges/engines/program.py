"""Another program, spoken to in lines. Whatever it does wrong is a forfeit, and it cannot hold us up."""

import subprocess
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, Full, Queue
from threading import Thread
from time import monotonic
from typing import BinaryIO, cast

import psutil

from fabletop.bots.entrants import Forfeit
from fabletop.bridges.engines.terms import lines

LINES_HELD = 64


class Program:
    def __init__(self, command: Sequence[str]) -> None:
        pipe = subprocess.PIPE
        try:
            # In a session of its own, Ctrl-C does not reach it and pass for its death.
            self._process = subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, start_new_session=True
            )
        except OSError as error:
            raise Forfeit(f"the engine cannot be started: {error.strerror}") from None
        self._input, self._output = cast(BinaryIO, self._process.stdin), cast(BinaryIO, self._process.stdout)
        self._heard: Queue[str | None] = Queue(LINES_HELD)
        self._open, self._allowed, self._due = True, 0.0, 0.0
        Thread(target=self._listen, daemon=True).start()

    def say(self, line: str, patience: float) -> None:
        """All that is heard next must come within `patience` seconds."""
        self._allowed, self._due = patience, monotonic() + patience
        try:
            self._input.write(f"{line}\n".encode())
            self._input.flush()
        except OSError:
            raise Forfeit("the engine died") from None

    def hear(self) -> str:
        with suppress(Empty):
            if (left := self._due - monotonic()) > 0:
                if (line := self._heard.get(timeout=left)) is None:
                    raise Forfeit("the engine died")
                return line.strip()
        raise Forfeit(f"the engine gave no answer in {self._allowed:g} s")

    def close(self) -> None:
        """A script's children end with it."""
        children: list[psutil.Process] = []
        with suppress(psutil.Error):
            children = psutil.Process(self._process.pid).children(recursive=True) if self._open else []
        self._open = False
        self._process.kill()
        for child in children:
            with suppress(psutil.Error):
                child.kill()
        self._process.wait()
        with suppress(OSError):
            self._input.close()

    def _listen(self) -> None:
        with self._output:
            for line in lines(self._output):
                self._pass_on(line or "")
        self._pass_on(None)

    def _pass_on(self, line: str | None) -> None:
        while self._open:
            with suppress(Full):
                return self._heard.put(line, timeout=0.2)
        return None
