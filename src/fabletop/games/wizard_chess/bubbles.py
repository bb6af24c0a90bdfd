"""Speech bubbles, put where they hide the least of the board."""

from collections.abc import Sequence
from math import atan2, cos, sin
from textwrap import wrap
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fabletop.games.wizard_chess.voices import Remark
from fabletop.scene import Drawn, Group, Label, Point, Shape, box

Numbers: TypeAlias = NDArray[np.float64]

INK, PARCHMENT, ANGRY, GHOSTLY = "#241a12", "#f7eed6", "#ffd9c7", "#d5e4f2"
TAIL = 45
PIECE_COST = 900
"""Covering one whole piece is as bad as standing this far from the speaker."""


class Area(NamedTuple):
    x: float
    y: float
    w: float
    h: float


def bubbles(
    said: Sequence[tuple[Remark, Point, str]], pieces: Sequence[Area], room: Point, size: float
) -> list[Drawn]:
    """Each remark comes with its speaker's mouth and name. `size` is that of the letters."""
    taken, things = list(pieces), list[Drawn]()
    for order, (remark, mouth, speaker) in enumerate(said):
        shapes = [wrap(remark.words, letters) for letters in (15, 26, 40)]
        choices = [(_best_place(lines, size, mouth, taken, room), lines) for lines in shapes]
        (_, area), lines = min(choices)
        # Twice, so that a second bubble would sooner cover pieces than the first.
        taken += [area._replace(w=area.w + 16, h=area.h + 16)] * 2
        paper = {"refuse": ANGRY, "forced": ANGRY, "checked": ANGRY, "dying": GHOSTLY}.get(
            remark.occasion, PARCHMENT
        )
        parts: list[Drawn] = [
            box(3, 5, area.w, area.h, 16, fill="#00000066"),
            box(0, 0, area.w, area.h, 16, fill=paper, stroke=INK, weight=2.5),
            _tail(area, mouth, paper),
            Label("\n".join(lines), 0, 0, size, INK, w=area.w - 18, italic=True),
        ]
        name = f"{speaker} says: {remark.words}"
        # A named thing catches touches, so the name is on a speck and the squares beneath stay live.
        things += [
            Group(parts, area.x, area.y, key=f"bubble {name}", effect="pop", delay=0.3 + 0.5 * order),
            Shape("M0 0", area.x, area.y, name=name, mark="none"),
        ]
    return things


def _best_place(
    lines: Sequence[str], size: float, mouth: Point, taken: Sequence[Area], room: Point
) -> tuple[float, Area]:
    """The least cost of any place on a fine grid: what it covers, and how far it is from a tail's length."""
    w, h = 0.46 * size * max(map(len, lines)) + 30, 1.18 * size * len(lines) + 18
    xs, ys = (
        np.linspace(it / 2 + 4, most - it / 2 - 8, 48).round() for it, most in zip((w, h), room, strict=True)
    )
    others = np.array(taken)
    wide, high = _overlaps(xs, w, others[:, 0], others[:, 2]), _overlaps(ys, h, others[:, 1], others[:, 3])
    covered = np.einsum("xa,ya->xy", wide, high)  # not @, which would wake a pool of threads
    across, down = abs(xs - mouth[0])[:, None], abs(ys - mouth[1])
    gap = np.hypot((across - w / 2).clip(0), (down - h / 2).clip(0))
    costs = PIECE_COST * covered / (taken[0].w * taken[0].h) + abs(gap - TAIL) + (across + down) / 8
    column, row = divmod(int(costs.round().argmin()), len(ys))
    return round(costs[column, row]), Area(int(xs[column]), int(ys[row]), w, h)


def _overlaps(stops: Numbers, extent: float, centres: Numbers, extents: Numbers) -> Numbers:
    """Along one axis, of a bubble at each stop with each area."""
    return ((extent + extents) / 2 - abs(stops[:, None] - centres)).clip(0, np.minimum(extent, extents))


def _tail(area: Area, mouth: Point, paper: str) -> Shape:
    """From just inside the nearest edge to just short of the mouth."""
    x, y, w, h = mouth[0] - area.x, mouth[1] - area.y, area.w / 2, area.h / 2
    if abs(x) - w > abs(y) - h:
        edge, along = (w - 1.5) * (1 if x > 0 else -1), max(26 - h, min(h - 26, y)) if h > 26 else 0
        roots = (edge, along - 10), (edge, along + 10)
    else:
        edge, along = (h - 1.5) * (1 if y > 0 else -1), max(28 - w, min(w - 28, x)) if w > 28 else 0
        roots = (along - 11, edge), (along + 11, edge)
    heading = atan2(y - roots[0][1], x - roots[0][0])
    tip = x - 16 * cos(heading), y - 16 * sin(heading)
    outline = "M" + "L".join(f"{a:.0f} {b:.1f}" for a, b in (roots[0], tip, roots[1]))
    return Shape(outline, fill=paper, stroke=INK, weight=2)
