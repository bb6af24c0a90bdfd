"""Our SVG, made plain enough for a PDF library, which knows no CSS variables."""

import re
from copy import deepcopy
from xml.etree.ElementTree import Element, fromstring, tostring

from fabletop.scene.art import SVG

TYPEFACE = "Libertinus Serif"

_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,([^()]*))?\)")
_LINKS = ("href", "{http://www.w3.org/1999/xlink}href")

Colours = tuple[tuple[str, str], ...]


def plain(svg: str, backdrop: bool = True) -> str:
    """The same picture, with a copy of each symbol for each tone that it is used in.

    Without `backdrop`, the colour of the room that a scene is drawn on is left out.
    """
    root = fromstring(svg)
    for node in root.iter():
        node.tag = node.tag.rpartition("}")[2]
        node.attrib.pop("font-family", None)
    if not backdrop:
        root[:] = [it for it in root if (it.tag, it.get("width")) != ("rect", "100%")]
    dyer = _Dyer(root)
    dyer.dye(root, ())
    root.append(dyer.copies)
    root.attrib |= {"xmlns": SVG, "font-family": TYPEFACE}
    return tostring(root, "unicode")


class _Dyer:
    def __init__(self, root: Element) -> None:
        self.copies = Element("defs")
        self._undyed = {node.attrib["id"]: node for node in deepcopy(root).iter() if "id" in node.attrib}
        self._names: dict[tuple[str, Colours], str] = {}

    def dye(self, node: Element, inherited: Colours) -> None:
        declared = [it.partition(":") for it in node.attrib.pop("style", "").split(";") if it.strip()]
        own = {name.strip(): value.strip() for name, _, value in declared}
        known = dict(inherited)
        known |= {name: _filled(value, known) for name, value in own.items() if name.startswith("--")}
        node.attrib |= {name: value for name, value in own.items() if not name.startswith("--")}
        for name, value in list(node.attrib.items()):
            if "var(" in value:
                node.set(name, _filled(value, known) or "inherit")
        colours = tuple(sorted(known.items()))
        for link in _LINKS:
            if node.tag == "use" and colours and node.get(link, "")[1:] in self._undyed:
                node.set(link, f"#{self._copy(node.attrib[link][1:], colours)}")
        for child in node:
            self.dye(child, colours)

    def _copy(self, name: str, colours: Colours) -> str:
        if (name, colours) not in self._names:
            self._names[name, colours] = f"{name}--{len(self._names)}"
            copy = deepcopy(self._undyed[name])
            for node in copy.iter():
                node.attrib.pop("id", None)
            copy.set("id", self._names[name, colours])
            self.dye(copy, colours)
            self.copies.append(copy)
        return self._names[name, colours]


def _filled(value: str, known: dict[str, str]) -> str:
    return _VARIABLE.sub(lambda it: known.get(it[1]) or (it[2] or "").strip(), value)
