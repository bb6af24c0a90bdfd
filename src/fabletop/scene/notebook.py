"""A view as `print` and Jupyter show it."""

import re
from dataclasses import replace
from secrets import token_hex
from typing import Any

from fabletop.core import View
from fabletop.scene.drawing import draw
from fabletop.scene.shapes import paragraph
from fabletop.scene.svg import to_svg
from fabletop.scene.text import to_text

PIXELS = 640

_TAG = re.compile(r"<[^>]*>")
_ID = re.compile(r'(\sid="|href="#|url\(#)')


def text(view: View[Any]) -> str:
    return to_text(draw(view), view.game)


def picture(view: View[Any]) -> str | None:
    """The table over its prompt. A notebook's pictures share one page, so each has ids of its own."""
    scene = draw(view)
    if not scene.elements:
        return None
    size = scene.width / 42
    caption = paragraph(scene.prompt, scene.width / 2, scene.height + 1.6 * size, 0.95 * scene.width, size)
    scene = replace(scene, height=scene.height + 3.2 * size, elements=[*scene.elements, caption])
    own = f"f{token_hex(4)}-"
    drawn = _TAG.sub(lambda tag: _ID.sub(rf"\1{own}", tag[0]), to_svg(scene, view.game))
    return drawn.replace(
        "<svg ", f'<svg width="{PIXELS}" height="{PIXELS * scene.height / scene.width:.0f}" ', 1
    )
