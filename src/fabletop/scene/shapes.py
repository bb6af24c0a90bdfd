"""The shapes and small furniture that most tables need."""

from collections.abc import Sequence
from math import cos, radians, sin
from textwrap import fill
from typing import Any

from fabletop.core import View, who
from fabletop.scene.elements import Group, Label, Point, Shape

# The mean width of a letter in the table's typefaces, as a share of the size.
_LETTER = 0.5


def box(x: float, y: float, w: float, h: float, radius: float = 0, **look: Any) -> Shape:
    """A rectangle about its centre."""
    r = radius
    across, down = w - 2 * r, h - 2 * r
    arc = f"a{r:g} {r:g} 0 0 1"
    rounded = (
        f"M{r - w / 2:g} {-h / 2:g}h{across:g}{arc} {r:g} {r:g}v{down:g}{arc} {-r:g} {r:g}"
        f"h{-across:g}{arc} {-r:g} {-r:g}v{-down:g}{arc} {r:g} {-r:g}z"
    )
    return Shape(rounded if r else f"M{-w / 2:g} {-h / 2:g}h{w:g}v{h:g}h{-w:g}z", x, y, w, h, **look)


def oval(x: float, y: float, w: float, h: float, **look: Any) -> Shape:
    arc = f"a{w / 2:g} {h / 2:g} 0 1 0"
    return Shape(f"M{-w / 2:g} 0{arc} {w:g} 0{arc} {-w:g} 0z", x, y, w, h, **look)


def disc(x: float, y: float, radius: float, **look: Any) -> Shape:
    return oval(x, y, 2 * radius, 2 * radius, **look)


def line(*strokes: Sequence[Point], **look: Any) -> Shape:
    """One shape of any number of strokes, each through its points."""
    return Shape("".join("M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in it) for it in strokes), **look)


def paragraph(text: str, x: float, y: float, w: float, size: float, **look: Any) -> Label:
    """A label wrapped to the width."""
    letters = max(4, int(w / (size * _LETTER)))
    return Label("\n".join(fill(part, letters) for part in text.split("\n")), x, y, size, w=w, **look)


def around(x: float, y: float, across: float, down: float, degrees: float) -> Point:
    """A point on an ellipse, clockwise from the bottom, where the viewer sits."""
    return x - across * sin(radians(degrees)), y + down * cos(radians(degrees))


def plate(view: View[Any], seat: int, x: float, y: float, w: float, h: float, note: str = "") -> Group:
    """A seat's name plate, lit while the game waits for that seat."""
    lit = seat in view.to_act
    accent = view.game.entry.theme.accent
    parts: list[Shape | Label] = [
        box(0, 0, w, h, min(h / 2, 16), fill="#120c08d9", stroke=accent if lit else "#ffffff26", weight=2.5),
        Label(who(seat), 0, -0.19 * h if note else 0, (0.38 if note else 0.55) * h, w=0.88 * w, bold=lit),
    ]
    if note:
        parts.append(Label(note, 0, 0.22 * h, 0.31 * h, accent, w=0.88 * w))
    return Group(parts, x, y, w, h, key=f"plate {seat}")
