"""Tags written `[Key "value"]`, as PGN has them and other games' files borrow them."""

import re
from typing import NamedTuple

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


def written(key: str, value: object) -> str:
    """A tag whose text cannot leave it: on one line, and with no bare quote that could open or close one."""
    line = " ".join("".join(letter if letter.isprintable() else " " for letter in str(value)).split())
    marks = r'[\\"“”„]' if re.search(r"[\[\]]", line) else r'[\\"]'
    escaped = re.sub(marks, r"\\\g<0>", line)
    return f'[{key} "{escaped}"]'
