"""A game's rules page as a tree of plain data, so that none of its words is ever read as markup."""

from html.parser import HTMLParser
from typing import Any

from fabletop.core import Entry
from fabletop.press.tones import plain
from fabletop.registry import rulebook

_EMPTY = ("img", "br", "hr")


def tree(entry: Entry) -> list[Any]:
    """Each node is a string, or has a `tag` and `children`. A figure has its `svg`."""
    reader = _Reader(entry)
    reader.feed(rulebook.html(entry, ""))
    reader.close()
    children: list[Any] = reader.open[0]["children"]
    return children


class _Reader(HTMLParser):
    def __init__(self, entry: Entry) -> None:
        super().__init__()
        self.open: list[dict[str, Any]] = [{"tag": "", "children": []}]
        self._diagrams = iter(rulebook.diagrams(entry))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        node: dict[str, Any] = {"tag": tag, "children": []}
        if tag == "figure":
            node["svg"] = plain(next(self._diagrams))
        siblings = self.open[-1]["children"]
        if tag == "span" and siblings and isinstance(siblings[-1], str):
            siblings[-1] = siblings[-1].rstrip()  # an origin keeps to its rule's last line
        siblings.append(node)
        if tag not in _EMPTY:
            self.open.append(node)

    def handle_endtag(self, tag: str) -> None:
        if tag not in _EMPTY:
            self.open.pop()

    def handle_data(self, data: str) -> None:
        if any(node["tag"] == "pre" for node in self.open):
            self.open[-1]["children"].append(data)
        elif data != "\n" or self.open[-1]["tag"] in ("p", "li"):
            self.open[-1]["children"].append(data.replace("\n", " "))
