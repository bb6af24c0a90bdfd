"""Where the players' words come from: a pipe, or a person who can edit, complete and run out of time."""

import sys
from collections.abc import Callable, Sequence
from typing import Protocol

from fabletop.cli.terminal.screen import Screen
from fabletop.core.text import straightened


class Keyboard(Protocol):
    def line(
        self, prompt: str, seat: int | None = None, words: Sequence[str] = (), seconds: float | None = None
    ) -> str | None:
        """What was typed, or None once the seconds have passed. Raises `EOFError` at the end."""

    def keys(self, seconds: float, pressed: Callable[[str, int], bool]) -> None:
        """Report each key and its milliseconds, until `pressed` gives True or the seconds have passed."""


class Pipe:
    """A script has no clock. Each line is echoed, so that the output reads as the game went."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        if hasattr(sys.stdin, "reconfigure"):
            sys.stdin.reconfigure(errors="replace")

    def line(
        self, prompt: str, seat: int | None = None, words: Sequence[str] = (), seconds: float | None = None
    ) -> str:
        self._screen.say(f"{prompt}> ", end="")
        # Windows tools begin a file with a byte-order mark, or write UTF-16.
        read = sys.stdin.readline() if sys.stdin else ""
        text = straightened(read.replace("\x00", "")).lstrip("\ufeff\ufffd")
        if not (text and sys.stdin.isatty()):
            self._screen.say(text.strip())
        if not text:
            raise EOFError
        return text

    def keys(self, seconds: float, pressed: Callable[[str, int], bool]) -> None:
        return


def open_keyboard(screen: Screen) -> Keyboard:
    if not screen.live:
        return Pipe(screen)
    from fabletop.cli.terminal.typist import Typist

    return Typist()
