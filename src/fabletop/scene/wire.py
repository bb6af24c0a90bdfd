"""A scene as JSON's types, for the client. Fields at their defaults are left out."""

from collections.abc import Sequence
from dataclasses import fields
from functools import cache
from typing import Any

from fabletop.core import View, named
from fabletop.scene.drawing import draw
from fabletop.scene.model import Desk, Sheet

_WORDS = frozenset({"name", "about", "text", "label", "score", "note"})


def present(view: View[Any], desk: Desk | None = None, names: Sequence[str] | None = None) -> dict[str, Any]:
    """The view's scene, with the players called by `names`, and each legal move followed by its path."""
    scene, names = draw(view, desk), names or view.game.seat_names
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
    """One thing or control. It runs a hundred times a seat at every move, so it looks at few fields."""
    kind: Any = type(part)
    defaults = _defaults(kind)
    packed = {field: value for field, value in vars(part).items() if value is not defaults[field]}
    packed["is"] = kind.__name__
    for field in _WORDS.intersection(packed):
        packed[field] = named(packed[field], names)
    if "parts" in packed:
        packed["parts"] = [_packed(it, names) for it in part.parts]
    if "motion" in packed:
        poses, *timing = part.motion
        packed["motion"] = [[[round(number, 2) for number in pose] for pose in poses], *timing]
    return packed


def _sheet(sheet: Sheet, names: Sequence[str]) -> dict[str, Any]:
    columns, *rows = ([named(cell, names) for cell in row] for row in (sheet.columns, *sheet.rows))
    return {"title": named(sheet.title, names), "columns": columns, "rows": rows}


@cache
def _defaults(kind: Any) -> dict[str, Any]:
    return {field.name: field.default for field in fields(kind)}
