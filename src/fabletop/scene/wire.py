"""A scene as JSON's types, for the client. Fields at their defaults are left out."""

from collections.abc import Sequence
from dataclasses import fields
from functools import cache
from typing import Any

from fabletop.core import View, named
from fabletop.scene.drawing import draw
from fabletop.scene.model import Desk


def present(view: View[Any], desk: Desk | None = None, names: Sequence[str] | None = None) -> dict[str, Any]:
    """The view's scene, with the players called by `names`, and each legal move followed by its path."""
    scene, names = draw(view, desk), names or view.game.seat_names
    return {
        "width": scene.width,
        "height": scene.height,
        "things": [_packed(thing, names) for thing in scene.things()],
        "prompt": named(scene.prompt, names),
        "buttons": _packed(scene.buttons, names),
        "ask": _packed(scene.ask, names),
        "sheets": _packed(scene.sheets, names),
        "badges": _packed(scene.badges, names),
        "previews": scene.previews,
        "private": scene.private,
        "paths": [(move, *view.path(move)) for move in view.moves],
    }


def _packed(value: Any, names: Sequence[str]) -> Any:
    kind: Any = type(value)
    if kind is str:
        return value if value.isascii() else named(value, names)
    if kind is float:
        return value if value.is_integer() else round(value, 2)
    if value is None or isinstance(value, (int, float)):
        return value
    if isinstance(value, (list, tuple)):
        return [_packed(item, names) for item in value]
    defaults, packed = _defaults(kind), {}
    for name, item in vars(value).items():
        usual = defaults[name]
        if item is not usual and item != usual:
            # Most fields need no packing, and this runs for every seat at every move.
            plain = type(item) is int or (type(item) is str and item.isascii())
            packed[name] = item if plain else _packed(item, names)
    packed["is"] = kind.__name__
    return packed


@cache
def _defaults(kind: Any) -> dict[str, Any]:
    return {field.name: field.default for field in fields(kind)}
