"""A game's rules page, from its rules.md.

A rule is a paragraph or list item that ends with its origin: `{book}`, `{community}` or `{ours}`.
A fenced block of the language `diagram` holds TOML: a `caption`, and any of `options`, `seed`, `position`,
`moves` (a list) and `seat`. The picture is that seat's scene, so it cannot disagree with the rules.
"""

import re
import tomllib
from collections import Counter
from functools import cache
from html import escape
from typing import Any, NamedTuple

from markdown_it import MarkdownIt

from fabletop.core import BadRecord, Entry, listed
from fabletop.core.text import decode, read_bytes
from fabletop.registry.shelf import build, rules_of
from fabletop.scene import draw, to_svg

ORIGINS = {
    "book": "from the fiction, its author or the game's own creator",
    "community": "published by fans",
    "ours": "invented here to make the game playable",
}

_ORIGIN = re.compile(r"\{(book|community|ours)\}")
_DIAGRAM = re.compile(r"^```diagram\n(.*?)^```\n?", re.M | re.S)


class Option(NamedTuple):
    """One option, as a form or a help text needs it."""

    name: str
    description: str
    default: Any
    kind: str
    """`choice`, `boolean`, `integer`, `number`, or `data` for text and files."""
    choices: tuple[Any, ...] = ()
    least: float | None = None
    most: float | None = None
    step: float | None = None

    @property
    def allowed(self) -> str:
        """The values that it takes and its default, in a few words."""
        values = "true or false" if self.kind == "boolean" else listed(map(str, self.choices), "or")
        if self.least is not None and self.most is not None and not values:
            values = f"{self.least:g} to {self.most:g}"
        usual = str(self.default).lower() if self.kind == "boolean" else self.default
        return "; ".join(filter(None, (values or "a file", "" if usual is None else f"default {usual}")))


def origins(entry: Entry) -> dict[str, int]:
    """How many rules come from each origin."""
    counts = Counter(_ORIGIN.findall(_source(entry)))
    return {origin: counts[origin] for origin in ORIGINS}


def markdown(entry: Entry) -> str:
    """For a terminal: without diagrams, and with each origin in brackets."""
    return _ORIGIN.sub(r"*[\1]*", _DIAGRAM.sub("", _source(entry)))


def html(entry: Entry, diagrams: str) -> str:
    """For a page. Diagram n is the image at `{diagrams}/{n}.svg`."""
    parser, figures = MarkdownIt("commonmark", {"html": False}).enable("table"), iter(range(1000))
    pages = _DIAGRAM.split(_source(entry))
    for index, part in enumerate(pages):
        if index % 2:
            caption = escape(tomllib.loads(part)["caption"])
            image = f'<img src="{escape(diagrams)}/{next(figures)}.svg" alt="" loading="lazy">'
            pages[index] = f"<figure>{image}<figcaption>{caption}</figcaption></figure>"
        else:
            pages[index] = _ORIGIN.sub(r'<span class="origin \1">\1</span>', parser.render(part))
    return "".join(pages)


@cache
def diagrams(entry: Entry) -> tuple[str, ...]:
    """The page's pictures as SVG. This loads the rules."""
    return tuple(_picture(entry, tomllib.loads(block)) for block in _DIAGRAM.findall(_source(entry)))


@cache
def options(entry: Entry) -> tuple[Option, ...]:
    """The game's options. This imports its rules.py."""
    model = rules_of(entry).options_type
    defaults = model.model_construct().model_dump(mode="json")
    described = []
    for name, schema in model.model_json_schema()["properties"].items():
        shape = {**schema.get("anyOf", [{}])[0], **schema}
        choices = entry.players if name == "players" else tuple(shape.get("enum", ()))
        kind = shape["type"] if shape.get("type") in ("boolean", "integer", "number") else "data"
        bounds = (shape.get("minimum"), shape.get("maximum"), shape.get("multipleOf"))
        description = shape.get("description", "")
        described.append(
            Option(name, description, defaults[name], "choice" if choices else kind, choices, *bounds)
        )
    return tuple(described)


@cache
def _source(entry: Entry) -> str:
    file = entry.folder / "rules.md"
    try:
        return decode(read_bytes(file))
    except BadRecord:  # the shelf reads every game's page, so a missing or empty one must not stop it
        return f"{entry.tagline}\n"


def _picture(entry: Entry, diagram: dict[str, Any]) -> str:
    game = build(entry, diagram.get("options", {}))
    state = game.start(diagram.get("seed", 0), diagram.get("position"))
    for move in diagram.get("moves", ()):
        state = state.play(move, state.to_act[0])
    return to_svg(draw(state.view(diagram.get("seat", 0))), game)
