"""A game's booklet as plain data, and the PDF that booklet.typ makes of it.

Words reach Typst only as JSON strings, so nobody's text can become markup.
"""

import json
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fabletop.core import AnyGame, Entry, FabletopError, listed
from fabletop.kit.printables import Chart, Counters, Deck, Figures, Kit, Mat, Part, Picture
from fabletop.press import layout, rules
from fabletop.press.paper import SIDE, TOP, Paper
from fabletop.press.tones import TYPEFACE, plain
from fabletop.registry import rulebook
from fabletop.scene import Group, Scene, art, to_svg
from fabletop.scene.typeset import printable

if TYPE_CHECKING:
    import typst

MARK = "Printed by Fabletop"
"""A keyword in every PDF that we make, by which we know one of our own."""

_TEMPLATE = Path(__file__).with_name("booklet.typ")


def pdf(game: AnyGame, paper: Paper) -> bytes:
    """The same game and paper give the same bytes."""
    import typst

    inputs = {"booklet": json.dumps(booklet(game, paper))}
    try:
        return typst.compile(_TEMPLATE.read_bytes(), font_paths=_fonts(), sys_inputs=inputs, pdf_tags=False)
    except typst.TypstError as error:
        raise FabletopError(f"{game.entry.title} cannot be printed: {error.message}.") from error


def kit_of(game: AnyGame) -> Kit:
    """Without the parts that these options leave empty. A game with no printing.py has only its rules."""
    kit: Kit = game.entry.module("printing").kit(game) if game.entry.has("printing") else Kit()
    parts = [it for it in kit.parts if isinstance(it, Mat | Chart) or layout.every(it.pieces)]
    return Kit(parts, kit.needs, kit.notes)


def booklet(game: AnyGame, paper: Paper) -> dict[str, Any]:
    entry, kit, album = game.entry, kit_of(game), _Album(game)
    parts = [_part(part, paper, album) for part in kit.parts]
    return {
        **entry.model_dump(include={"title", "world", "tagline", "credit", "primer"}),
        "paper": {**paper._asdict(), "side": SIDE, "top": TOP},
        "typeface": TYPEFACE,
        "mark": MARK,
        "colour": entry.theme.glow,
        "cover": plain(art.cover(entry)),
        "facts": [_players(entry), f"about {entry.minutes} minutes"],
        "options": _changed(game),
        "needs": list(kit.needs),
        "notes": list(kit.notes),
        "steps": _steps(kit, parts, paper),
        "rules": rules.tree(entry),
        "origins": rulebook.ORIGINS,
        "parts": parts,
        "pictures": album.pictures,
    }


class _Album:
    """Each picture is drawn once, however often it is placed."""

    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self._numbers: dict[int, int] = {}
        self.pictures: list[dict[str, Any]] = []

    def number(self, picture: Picture) -> int:
        if id(picture) not in self._numbers:
            self._numbers[id(picture)] = len(self.pictures)
            w, h = picture.w, picture.h
            svg = to_svg(Scene(w, h, [Group(picture.things, w / 2, h / 2)]), self._game)
            prose = [asdict(it) for it in picture.prose]
            for words in (words for it in prose for words in it["paragraphs"]):
                words |= {"text": printable(words["text"]), "lead": printable(words["lead"])}
            self.pictures.append({"svg": plain(svg, backdrop=False), "w": w, "h": h, "prose": prose})
        return self._numbers[id(picture)]

    def drawing(self, drawing: layout.Drawing) -> dict[str, Any]:
        placed = [{**it._asdict(), "picture": self.number(it.picture)} for it in drawing.pictures]
        return {**drawing._asdict(), "pictures": placed, "lines": [it._asdict() for it in drawing.lines]}


def _part(part: Part, paper: Paper, album: _Album) -> dict[str, Any]:
    data: dict[str, Any] = {"title": printable(part.title), "note": printable(part.note), "count": None}
    match part:
        case Chart():
            rows = [
                [printable(it) if isinstance(it, str) else album.number(it) for it in row]
                for row in part.rows
            ]
            shape = {"row_height": part.row_height, "copies": part.copies}
            return {**data, **shape, "columns": [printable(it) for it in part.columns], "rows": rows}
        case Mat():
            laid = layout.mat(part, paper)
        case Deck():
            laid = layout.deck(part, paper)
        case Counters():
            laid = layout.counters(part, paper)
        case Figures():
            laid = layout.figures(part, paper)
    if not isinstance(part, Mat):
        data["count"] = len(layout.every(part.pieces))
    if isinstance(laid, layout.Strips):
        return {**data, "strips": [album.drawing(row) for row in laid.rows]}
    return {**data, "plates": [{**it._asdict(), "drawing": album.drawing(it.drawing)} for it in laid.pages]}


def _steps(kit: Kit, laid: list[dict[str, Any]], paper: Paper) -> list[str]:
    """How to make what this kit holds."""
    parts = kit.parts
    counters = [piece for it in parts if isinstance(it, Counters) for piece in it.pieces]
    decks = [it for it in parts if isinstance(it, Deck)]
    pages = (len(data.get("plates", ())) for it, data in zip(parts, laid, strict=True) if isinstance(it, Mat))
    steps = {
        f"Print on one side of {paper.title}, at actual size: not “fit to page”.": bool(parts),
        "Trim a board’s sheets at the corner marks, lay them edge to edge, and tape them behind.": any(
            count > 1 for count in pages
        ),
        "Paste counters to card, and cut along the solid lines.": bool(counters),
        "Fold a counter with two sides on its dashed line, and glue it.": any(it.reverse for it in counters),
        "Cut out a figure, fold it into a tent on the dashed lines, and glue one foot over the other.": any(
            isinstance(it, Figures) for it in parts
        ),
        "Print cards on stiff paper, and cut from mark to mark.": bool(decks),
        "For backs, put a deck’s sheets through again under its page of backs, before you cut.": any(
            it.back for it in decks
        ),
    }
    return [step for step, wanted in steps.items() if wanted]


def _players(entry: Entry) -> str:
    counts = sorted(entry.players)
    if len(counts) > 2 and counts[-1] - counts[0] == len(counts) - 1:
        return f"{counts[0]} to {counts[-1]} players"
    return f"{listed(map(str, counts), 'or')} player{'s' * (counts != [1])}"


def _changed(game: AnyGame) -> list[str]:
    """The options that are not at their defaults. A file's text is too long to show."""
    changed = game.options.model_dump(mode="json", exclude_defaults=True)
    shown = {
        name: str(value).lower() if isinstance(value, bool) else str(value) for name, value in changed.items()
    }
    return [
        f"{name}={printable(text)}" if len(text) <= 24 and "\n" not in text else f"your own {name}"
        for name, text in shown.items()
    ]


@cache
def _fonts() -> "typst.Fonts":
    """Our typeface comes with Typst. The computer's own serve only for letters that it lacks."""
    import typst

    return typst.Fonts()
