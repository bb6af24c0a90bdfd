"""A scene as JSON's types, for the client. Fields at their defaults are left out."""

from collections.abc import Sequence
from dataclasses import fields
from functools import cache
from typing import Any

from fabletop.core import View, named
from fabletop.scene.drawing import draw
from fabletop.scene.model import Desk, Sheet

_KEPT = "packing"
_WORDS = frozenset({"name", "about", "text", "label", "score", "note"})


def present(view: View[Any], desk: Desk | None = None, names: Sequence[str] | None = None) -> dict[str, Any]:
    """The view's scene, with the players called by `names`, and each legal move followed by its path."""
    scene, names = draw(view, desk), tuple(names or view.game.seat_names)
    return {
        "width": scene.width,
        "height": scene.height,
        "things": [_packed(thing, names) for thing in scene.things()],
        "prompt": named(scene.prompt, names),
        "buttons": [_packed(button, names) for button in scene.buttons],
        "ask": scene.ask and _packed(scene.ask, names),
        "sheets": [_sheet(sheet, names) for sheet in scene.sheets],
        "badges": [_packed(badge, names) for badge in scene.badges],
        "previews": scene.previews,
        "private": scene.private,
        "paths": [(move, *view.path(move)) for move in view.moves],
    }


def _packed(part: Any, names: Sequence[str]) -> dict[str, Any]:
    """One thing or control. A game may cache its things, so each keeps its packing for the same names."""
    own = vars(part)
    kept: tuple[Sequence[str], dict[str, Any]] | None = own.get(_KEPT)
    if kept and (not kept[0] or kept[0] == names):
        return kept[1]
    kind: Any = type(part)
    packed = {field: own[field] for field, usual in _defaults(kind) if own[field] is not usual}
    packed["is"] = kind.__name__
    worded = [field for field in _WORDS.intersection(packed) if not packed[field].isascii()]
    for field in worded:
        packed[field] = named(packed[field], names)
    if "parts" in packed:
        packed["parts"] = [_packed(it, names) for it in part.parts]
    if "motion" in packed:
        poses, *timing = part.motion
        packed["motion"] = [[[round(number, 2) for number in pose] for pose in poses], *timing]
    own[_KEPT] = (names if worded or "parts" in packed else (), packed)
    return packed


def _sheet(sheet: Sheet, names: Sequence[str]) -> dict[str, Any]:
    columns, *rows = ([named(cell, names) for cell in row] for row in (sheet.columns, *sheet.rows))
    return {"title": named(sheet.title, names), "columns": columns, "rows": rows}


@cache
def _defaults(kind: Any) -> list[tuple[str, Any]]:
    return [(field.name, field.default) for field in fields(kind)]
