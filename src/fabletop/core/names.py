"""Seats in sentences. Rules never learn what a player is called: they write a mark for the name."""

from collections.abc import Iterable, Sequence

# Unicode keeps the 32 code points from here for a program's internal use.
_FIRST_MARK = 0xFDD0


def who(seat: int) -> str:
    """Stands for the seat's player in an event, a refusal or a scene."""
    return chr(_FIRST_MARK + seat)


def named(text: str, names: Sequence[str]) -> str:
    """The text with each `who` replaced by that seat's name."""
    if text.isascii():
        return text
    for seat, name in enumerate(names):
        text = text.replace(who(seat), name)
    return text


def listed(words: Iterable[str], last: str = "and") -> str:
    """'a', 'a and b', 'a, b and c'."""
    items = list(words)
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def counted(count: float, noun: str, plural: str = "") -> str:
    """'1 trick', '2 tricks'."""
    return f"{count:g} {noun if count == 1 else plural or noun + 's'}"
