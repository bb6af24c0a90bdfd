"""Tags written `[Key "value"]`, as PGN has them and other games' files borrow them."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from fabletop.core import AnyGame, BadRecord, FabletopError, Record, State
from fabletop.core.text import straightened

_GAP, _KEY = r"[^\S\n]*+", r"\w[\w+#=:-]*+"

# A value is read with its escapes, or failing that without, for programs that write none. The first
# reading gives up where another tag opens, so that a long line of tags is not searched once for each.
TAG = rf"""(?P<tag>\[{_GAP}(?P<key>{_KEY}){_GAP}(?P<quote>["'])
    (?P<value>(?:\\.|(?!\[{_GAP}{_KEY}{_GAP}(?P=quote)(?!{_GAP}\]))[^\\\n])*?|[^\n]*?)(?P=quote){_GAP}\])"""
"""Part of a verbose pattern, for `straightened` text."""


class Tag(NamedTuple):
    key: str
    text: str
    line: int

    @classmethod
    def of(cls, token: re.Match[str], saved: str, line: int) -> "Tag":
        """From the text as it was saved, so that a name keeps its own quotes and dashes."""
        value = saved[token.start("value") : token.end("value")]
        return cls(token["key"], re.sub(r'\\([\\"“”„])', r"\1", value), line)


class Tags(dict[str, Tag]):
    """By their keys in lower case."""

    def add(self, tag: Tag) -> None:
        self[tag.key.lower()] = tag

    def filled(self, key: str) -> Tag | None:
        tag = self.get(key.lower())
        return tag if tag and tag.text.strip() else None

    def start(self, game: AnyGame, key: str) -> State:
        """The game's first state: the position under this key, if there is one."""
        tag = self.filled(key)
        try:
            return game.start(0, tag.text if tag else None)
        except FabletopError as error:
            raise BadRecord(f"Line {tag.line if tag else 1}, the {key} tag: {error}") from None

    def kept(self, usual: Iterable[str], computed: Collection[str]) -> dict[str, str]:
        """For a record: with the `usual` keys spelt so, and without the `computed`, given in lower case."""
        spellings = {key.lower(): key for key in usual}
        return {spellings.get(key, tag.key): tag.text for key, tag in self.items() if key not in computed}


def tokens(pattern: re.Pattern[str], saved: str) -> Iterator[tuple[re.Match[str], int]]:
    """Each match in the `straightened` text, and the number of its line."""
    line, counted_to = 1, 0
    for token in pattern.finditer(straightened(saved)):
        line += saved.count("\n", counted_to, token.start())
        counted_to = token.start()
        yield token, line


def recorded(final: State, tags: Mapping[str, str], declared: str | None, notices: list[str]) -> Record:
    """A result that was reached on the board stands, whatever the file declares."""
    reached = final.game.result(final.outcome) if final.outcome else None
    if reached and declared and reached != declared:
        notices = [*notices, f"The file gives the result as {declared}, but on the board it is {reached}."]
    return final.record().noted(tags, None if reached else declared, notices)


def writable(record: Record, computed: Collection[str]) -> dict[str, str]:
    """The record's tags under keys that any program reads, without the `computed`, given in lower case."""
    tags = ((re.sub(r"\W", "", key, flags=re.A), value) for key, value in record.tags.items())
    return {key: value for key, value in tags if key and key.lower() not in computed}


def written(key: str, value: object) -> str:
    """A tag whose text cannot leave it: on one line, and with no bare quote that could open or close one."""
    line = " ".join("".join(letter if letter.isprintable() else " " for letter in str(value)).split())
    marks = r'[\\"“”„]' if re.search(r"[\[\]]", line) else r'[\\"]'
    escaped = re.sub(marks, r"\\\g<0>", line)
    return f'[{key} "{escaped}"]'
