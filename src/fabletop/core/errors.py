"""Everything that Fabletop refuses, it refuses with one of these and a sentence that names the cause."""

from collections.abc import Iterable
from difflib import get_close_matches
from operator import index
from typing import Any


class FabletopError(Exception):
    """The base of every error that is the user's to mend."""


class IllegalMove(FabletopError, ValueError):
    """The rules do not allow this move now."""


class UnreadableMove(IllegalMove):
    """The text is not a move in this game's notation."""


class BadOption(FabletopError, ValueError):
    """An option, a seat or a bot level that does not exist, or a value that it cannot take."""


class UnknownGame(BadOption):
    """No game goes by this name."""


class BadPosition(BadOption):
    """Position text that cannot be read, or that no game could reach."""


class BadRecord(FabletopError, ValueError):
    """A file that cannot be read, replayed or written as a record."""


def quoted(text: object, limit: int = 40) -> str:
    """Someone's input, made safe to show on one line of a message."""
    shown = repr(text)
    return shown if len(shown) <= limit + 2 else f"{shown[:limit]}…"


def whole(value: Any, what: str) -> int:
    """Any integer, such as one of NumPy's, as a plain one."""
    try:
        return index(value)
    except TypeError:
        raise BadOption(f"{what} is a whole number, not {quoted(value)}.") from None


def nearest(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the closest known word, or all of them when none is close."""
    words = list(known)
    close = get_close_matches(word[:100].lower(), words, n=1)
    return f"Did you mean {close[0]!r}?" if close else f"Choose from: {', '.join(words)}."
