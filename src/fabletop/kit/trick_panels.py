"""What every table of tricks writes down: panels in its far corners, a result, and the last trick."""

from collections.abc import Callable, Sequence
from typing import Any

from fabletop.core import who
from fabletop.kit.card_table import CardTable
from fabletop.kit.tricks import Card, Trick
from fabletop.scene import Drawn, Group, Sheet, box

PANEL_WIDTH, PANEL_HEIGHT = 122, 64
"""On a tall table."""


def corner_panel(room: CardTable, parts: Sequence[Drawn], way: int, **look: Any) -> Group:
    """A dark slate, towards the left for a `way` of -1 and the right for 1."""
    scale, inset = room.size(1, 1.7), room.size(14, 56)
    x, y = room.x + way * (room.x - inset - scale * PANEL_WIDTH / 2), inset + scale * PANEL_HEIGHT / 2
    slate = box(0, 0, PANEL_WIDTH, PANEL_HEIGHT, 11, fill="#0b1014d9", stroke="#e3b56080")
    return Group([slate, *parts], x, y, PANEL_WIDTH, PANEL_HEIGHT, scale=scale, **look)


def parchment(w: float, h: float) -> list[Drawn]:
    return [
        box(2, 5, w + 2, h, 13, fill="#00000055"),
        box(0, 0, w, h, 12, fill="#f7edd5", stroke="#8a6218", weight=2),
        box(0, 0, w - 10, h - 10, 8, fill="url(#card-age)", stroke="#b98b45"),
    ]


def last_trick(taken: Sequence[Trick], spoken: Callable[[Card], str]) -> Sheet:
    rows = [(who(seat), spoken(card)) for trick in taken[-1:] for seat, card in trick]
    return Sheet("Last trick", ("Player", "Card"), rows)
