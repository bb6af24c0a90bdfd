"""A scene as plain text."""

from collections.abc import Iterator, Sequence

from fabletop.core import AnyGame, named, who
from fabletop.scene.elements import Board, Zone
from fabletop.scene.model import Scene


def to_text(scene: Scene, game: AnyGame, names: Sequence[str] | None = None) -> str:
    """Its boards, zones and other named things, then the seats, the sheets and the prompt."""
    names = names or game.seat_names
    return named("\n".join(_lines(scene, names)), names)


def _lines(scene: Scene, names: Sequence[str]) -> Iterator[str]:
    for element in scene.elements:
        if isinstance(element, Board):
            ranked = zip(element.ranks, element.rows, strict=True)
            rows = [[rank, *(spot.glyph for spot in row)] for rank, row in ranked]
            yield from _aligned([*rows, ["", *element.files]], " ", names)
        elif isinstance(element, Zone):
            yield f"{element.name}: {', '.join(it.name for it in element.things if it.name) or 'none'}"
        elif element.name:
            yield element.name
    for seat, badge in enumerate(scene.badges):
        if badge.score or badge.note:
            yield f"{who(seat)}: {', '.join(filter(None, (badge.score, badge.note)))}"
    for sheet in scene.sheets:
        yield sheet.title
        yield from _aligned([sheet.columns, *sheet.rows], "  ", names)
    yield scene.prompt


def _aligned(rows: Sequence[Sequence[str]], gap: str, names: Sequence[str]) -> Iterator[str]:
    cells = [[named(cell, names) for cell in row] for row in rows if row]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        yield gap.join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
