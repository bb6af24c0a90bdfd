"""A scene as text. It is made from the names that a screen reader is given, and the boards' glyphs."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from fabletop.core import AnyGame, who
from fabletop.scene.elements import Aim, Board, Drawn, Element, Label, Zone
from fabletop.scene.legend import address, footnotes, legend
from fabletop.scene.model import Scene, Sheet
from fabletop.scene.typeset import (
    GUTTER,
    Block,
    Line,
    Role,
    Run,
    beside,
    breadth,
    columns,
    flowed,
    joined,
    runs,
)

WIDTH = 100
_MANY = 5
"""So many lines in a row are worth setting in columns."""


def to_text(scene: Scene, game: AnyGame, names: Sequence[str] | None = None) -> str:
    """Its sheets and seats, then its boards, zones and other named things, and the prompt."""
    names = names or game.seat_names
    lines = [*layout(scene, names), runs(scene.prompt, names, "prompt")]
    return "\n".join("".join(run.text for run in line).rstrip() for line in lines)


def layout(scene: Scene, names: Sequence[str], width: int = WIDTH) -> Block:
    """All but the prompt. Tables and boards are fitted to the width; a long sentence is left whole."""
    page = _Page(scene, names, width)
    parts = [
        flowed((page.sheet(it) for it in scene.sheets if it.rows), width),
        [*page.seats(), *page.elements()],
    ]
    lines = [line for part in parts for line in ([], *part)]
    return [line for above, line in pairwise([[], *lines]) if line or above]


class _Page:
    def __init__(self, scene: Scene, names: Sequence[str], width: int) -> None:
        self.scene, self.names, self.width = scene, names, width
        self.standings = [
            f"{who(seat)}: {', '.join(filter(None, (badge.score, badge.note)))}"
            for seat, badge in enumerate(scene.badges)
            if badge.score or badge.note
        ]

    def words(self, text: str, role: Role = "plain", thing: Drawn | None = None) -> Line:
        return runs(text, self.names, role, thing)

    def sheet(self, sheet: Sheet) -> Block:
        rows = [[self.words(cell, "faint") for cell in sheet.columns]] if sheet.columns else []
        rows += [list(map(self.words, row)) for row in sheet.rows if row]
        return [self.words(sheet.title, "heading"), *beside(list(map(list, zip(*rows, strict=True))), 2)]

    def seats(self) -> Block:
        return columns(list(map(self.words, self.standings)), self.width)

    def elements(self) -> Iterator[Line]:
        told = [element for element in self.scene.elements if _is_told(element)]
        for _, group in groupby(told, lambda it: type(it) if isinstance(it, Board | Zone) else None):
            alike = list(group)
            if boards := [it for it in alike if isinstance(it, Board)]:
                yield from ([], *self.boards(boards), [])
            for zone in (it for it in alike if isinstance(it, Zone)):
                yield from self.zone(zone)
            yield from self.loose([it for it in alike if not isinstance(it, Board | Zone)])

    def boards(self, boards: Sequence[Board]) -> Block:
        drawn = flowed(map(self.board, boards), self.width)
        spots = [spot for board in boards for row in board.rows for spot in row]
        meanings = legend(spots)
        order = sorted(meanings, key=lambda sign: (not sign.isalnum(), sign.islower(), sign))
        key = [self.words(f"{sign} {meanings[sign]}", "faint") for sign in order]
        notes = [self.words(f"{note}: {' '.join(where)}") for note, where in footnotes(spots).items()]
        aside = columns(key, self.width - breadth(drawn) - GUTTER, len(drawn))
        fits = breadth(drawn) + GUTTER + breadth(aside) <= self.width and len(aside) <= len(drawn) + _MANY
        keyed = beside([drawn, aside]) if fits else [*drawn, *columns(key, self.width)]
        return [*keyed, *columns(notes, self.width)]

    def board(self, board: Board) -> Block:
        glyphs = [[spot.glyph for spot in row] for row in board.rows]
        widths = [max(map(len, column)) for column in zip(*glyphs, board.files, strict=True)]
        widths = [max(width, min(2, max(widths))) for width in widths]
        margin = max(map(len, board.ranks))
        lines = []
        for rank, row in zip(board.ranks, board.rows, strict=True):
            lines.append(self.words(f"{rank:>{margin}} ", "faint"))
            for spot, width in zip(row, widths, strict=True):
                lines[-1] += self.words(f" {spot.glyph:{width}} ", "square", spot)
        files = "".join(f" {file:{width}} " for file, width in zip(board.files, widths, strict=True))
        # As "sky" in "sky g4".
        title = address(board.rows[0][0]).rpartition(" ")[0]
        return [
            *lines,
            *(self.words(f"{'':{margin}} {it}", "faint") for it in (files, f" {title}") if it.strip()),
        ]

    def zone(self, zone: Zone) -> Block:
        things = [(_fuller(it), it) for it in zone.things if it.name and it.name not in self.standings]
        if zone.things and not things:
            return []
        title, names = zone.name, [name for name, _ in things]
        heads = Counter(name.partition(", ")[0] for name in names)
        if any(name != it.name or ". " in f"{name} " for name, it in things):
            listing = [self.words(name, thing=thing) for name, thing in things]
        elif all(", " in name for name in names) and 0 < 3 * len(heads) <= len(names):
            listing = [self.words(f"{head}: {_places(head, names)}") for head in heads]
        else:
            # Such as "White's reserve: 13 stones" in "White's tray".
            start = "".join(names[:1]).partition(": ")[0]
            owned = "'s " in title and start.startswith(title.partition("'s ")[0])
            if owned and all(name.startswith(f"{start}: ") for name in names):
                title, things = start, [(name.partition(": ")[2], it) for name, it in things]
            between = "; " if any(re.search("[,:] ", name) for name, _ in things) else ", "
            items = joined((self.words(name, thing=thing) for name, thing in things), between)
            return [[*self.words(f"{title}:", "heading"), Run(" "), *(items or [Run("none", "faint")])]]
        return [
            self.words(f"{title}:", "heading"),
            *([Run("  "), *it] for it in columns(listing, self.width - 2)),
        ]

    def loose(self, things: Sequence[Drawn]) -> Block:
        """Things that are numbered and otherwise alike, such as the squares of a track, share a line."""
        said = [_said(it) for it in things if it.name or all(_said(it) != other.name for other in things)]
        alike: dict[object, tuple[str, list[str], str]] = {}
        for index, text in enumerate(said):
            if found := re.fullmatch(r"(\w+ )(\d+)(\. .+)", text):
                alike.setdefault(found.group(1, 3), (found[1], [], found[3]))[1].append(found[2])
            else:
                alike[index] = (text, [], "")
        lines = [self.words(f"{start}{', '.join(numbers)}{rest}") for start, numbers, rest in alike.values()]
        block: Block = []
        for short, group in groupby(lines, lambda line: breadth([line]) < self.width / 2 - GUTTER):
            stretch = list(group)
            block += columns(stretch, self.width, 3) if short and len(stretch) >= _MANY else stretch
        return block


def _is_told(element: Element) -> bool:
    return isinstance(element, Board | Zone) or bool(_said(element))


def _said(thing: Drawn) -> str:
    """An aim's name is for the browser's keys. A bare label is told if it is a phrase with a count in it."""
    if isinstance(thing, Label) and not thing.name:
        words = thing.text.split()
        return " ".join(words) if len(words) > 3 and any(map(str.isdigit, words)) else ""
    return "" if isinstance(thing, Aim) else thing.name or ""


def is_portrayed(thing: Drawn) -> bool:
    """Where `about` carries the name on, it says what only the picture would show."""
    return (thing.about or "").startswith(f"{thing.name}: ")


def _fuller(thing: Drawn) -> str:
    return (thing.about or "").partition(". ")[0].rstrip(".") if is_portrayed(thing) else thing.name or ""


def _places(head: str, names: Sequence[str]) -> str:
    """Of many things with one name, as "out ×2, on square 9"."""
    counts = Counter(name.partition(", ")[2] for name in names if name.startswith(f"{head}, "))
    return ", ".join(f"{place} ×{count}" if count > 1 else place for place, count in counts.items())
