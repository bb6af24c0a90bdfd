"""A game's pictures.

Each SVG file in a game's `art/` folder is a sheet of `<symbol>`s, gradients and patterns, known by their
ids, except for `cover.svg`, which is a picture and may use any of them. The sheets in this package's own
`art/` folder serve every game, and a game's id hides a shared one.

A game whose pictures come from elsewhere, such as an icon package, has an `extra_art.py` with a function
`symbols()` that returns their markup by id. A cover cannot use those, so the shelf never loads them.
"""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from fabletop.core import Entry

SVG = "http://www.w3.org/2000/svg"
COVER = "cover.svg"

_REFERENCE = re.compile(r'(?:href="#|url\(#)([\w-]+)')


@cache
def definitions(entry: Entry) -> dict[str, str]:
    """The markup of everything that has an id, by id."""
    extra: dict[str, str] = entry.module("extra_art").symbols() if entry.has("extra_art") else {}
    return {**_from_sheets(entry), **extra}


@cache
def _from_sheets(entry: Entry) -> dict[str, str]:
    folders = [
        Path(__file__).parent,
        entry.folder.parent / (entry.variant_of or entry.folder.name),
        entry.folder,
    ]
    sheets = [
        sheet for folder in folders for sheet in sorted(folder.glob("art/*.svg")) if sheet.name != COVER
    ]
    return {name: markup for sheet in sheets for name, markup in _read(sheet).items()}


def needed(entry: Entry, markup: str) -> str:
    """A `<defs>` of what the markup refers to, and what that refers to in turn."""
    return _needed(definitions(entry), markup)


def _needed(known: dict[str, str], markup: str) -> str:
    found = dict[str, str]()
    waiting = _REFERENCE.findall(markup)
    while waiting:
        name = waiting.pop()
        if name in known and name not in found:
            found[name] = known[name]
            waiting += _REFERENCE.findall(known[name])
    return _defs(found.values())


@cache
def sheet(entry: Entry) -> str:
    """All of the game's art as one SVG document, for the client."""
    return f'<svg xmlns="{SVG}">{_defs(definitions(entry).values())}</svg>'


@cache
def cover(entry: Entry) -> str:
    """The cover picture, 400×260, complete in itself. A game without one gets its room's colours."""
    file = entry.folder / "art" / COVER
    if not file.is_file():
        room = f'<path d="M0 0h400v260H0z" fill="{entry.theme.glow}"/>'
        return f'<svg xmlns="{SVG}" viewBox="0 0 400 260">{room}</svg>'
    picture = file.read_text(encoding="utf-8").rstrip().removesuffix("</svg>")
    return f"{picture}{_needed(_from_sheets(entry), picture)}</svg>"


def _read(sheet: Path) -> dict[str, str]:
    root = ElementTree.parse(sheet).getroot()
    for node in root.iter():
        node.tag = node.tag.rpartition("}")[2]
        node.tail = node.tail and (node.tail if node.tail.strip() else None)
    tops = [node for top in root for node in (top if top.tag == "defs" else [top])]
    return {node.attrib["id"]: ElementTree.tostring(node, "unicode") for node in tops if "id" in node.attrib}


def _defs(markup: Iterable[str]) -> str:
    return f"<defs>{''.join(markup)}</defs>"
