"""The drawing of a card table: seats round it, cards in fans and piles, and how they come and go."""

from collections.abc import Sequence
from math import radians, tan
from typing import Any, Literal, NamedTuple

from fabletop.core import View
from fabletop.kit.layout import Frame, abreast
from fabletop.scene import Desk, Drawn, Group, Label, Point, Pose, Sprite, Tone, box, oval

Side = Literal["bottom", "left", "top", "right"]

GOLD = "#f0c15e"
CARD_HEIGHT = 1.4
"""In card widths."""
DEALING_PACE = 0.07
"""Seconds between one card and the next."""


class Place(NamedTuple):
    """A seat's share of the table, about its centre."""

    x: float
    y: float
    w: float
    h: float
    side: Side


class CardTable(Frame):
    """A table as one viewer sees it: their own seat at the bottom, and play going clockwise."""

    def __init__(self, view: View[Any], desk: Desk) -> None:
        super().__init__(view, desk)
        self.rim = 8 if self.tall else 26
        players = view.game.players
        places = self._places(players)
        self.places = [places[(seat - self.viewer) % players] for seat in range(players)]

    def furniture(self, cloth: str | None = None) -> list[Drawn]:
        """The table itself: bare boards, or laid with a cloth of this colour."""
        x, y, w, h, rim = self.x, self.y, self.width, self.height, self.rim
        corner = self.size(26, 70)
        things: list[Drawn] = [
            box(x, y, w, h, corner, fill="#2a170b"),
            box(x, y - 1, w - 4, h - 8, corner - 2, fill="url(#table-boards)", stroke="#a9743c", weight=1.5),
        ]
        if cloth:
            laid = (x, y - 1, w - 2 * rim, h - 2 * rim - 4, corner - rim * 0.8)
            things += [
                box(*laid, fill=cloth, stroke="#1c0f07", weight=self.size(2, 4)),
                box(*laid, fill="url(#table-weave)"),
                box(x, y - 1, laid[2] - rim, laid[3] - rim, corner - rim * 1.3, stroke="#e3b56066", dash=5),
            ]
        return [
            *things,
            oval(x, y, w, h, fill="url(#lamplight)"),
            box(x, y, w, h, corner, fill="url(#vignette)"),
        ]

    def _places(self, players: int) -> list[Place]:
        """Clockwise from the viewer. A tall table fills its sides first, and a wide one its far edge."""
        others = players - 1
        beside = others // 2 if self.tall else min(others // 2, 1 + others // 6)
        across = others - 2 * beside
        margin = self.rim + self.size(2, 8)
        w, h = self.width - 2 * margin, self.height - 2 * margin
        rows = max(3, 1 + beside + bool(across)) if self.tall else max(3, 2 + beside)
        high, narrow = h / rows, w * self.size(0.4, 0.3)
        top = margin + high * (1 if across else (rows - 1 - beside) / 2)
        downs = [top + high * (row + 0.5) for row in range(beside)]
        broad = min(w / max(across, 1), w * self.size(0.8, 0.38))
        alongs = [self.x + broad * abreast(column, across) for column in range(across)]
        edge = margin + narrow / 2
        return [
            Place(self.x, self.height - margin - high / 2, w * self.size(0.8, 0.38), high, "bottom"),
            *(Place(edge, y, narrow, high, "left") for y in reversed(downs)),
            *(Place(x, margin + high / 2, broad, high, "top") for x in alongs),
            *(Place(self.width - edge, y, narrow, high, "right") for y in downs),
        ]


def fan(count: int, x: float, y: float, span: float, step: float, turn: float = 0) -> list[Pose]:
    """Where cards lie side by side: `step` apart, or closer to keep within `span`, each `turn` degrees on."""
    squeeze = min(1, span / (step * (count - 1))) if count > 1 else 1
    offsets = [abreast(index, count) * squeeze for index in range(count)]
    return [Pose(x + at * step, y + at * step * tan(radians(at * turn / 2)), at * turn) for at in offsets]


def card(face: Sequence[Drawn], pose: Pose, width: float, **look: Any) -> Group:
    """A card whose face is drawn 100 wide and 140 high about (0, 0). It slides whole from size to size."""
    shadow = Sprite("card-shadow", 2, 4, 112, 152)
    return Group([shadow, *face], pose.x, pose.y, 100, 140, angle=pose.angle, scale=width / 100, **look)


def back(tone: Tone) -> list[Drawn]:
    """The face of a card that lies face down."""
    return [Sprite("card-back", 0, 0, 100, 140, tone)]


def pile(count: int, tone: Tone, at: Point, width: float, tidy: bool = True, **look: Any) -> Group:
    """Cards face down, thicker the more there are; with none, the place where they would lie."""
    layers = range(min(count, 2 + count // 10))
    poses = [(-1.6 * n, -2.0 * n, 0) if tidy else (0, 0, (n * 13 + 5) % 29 - 14) for n in layers]
    parts: list[Drawn] = [Sprite("card-back", x, y, 100, 140, tone, angle=angle) for x, y, angle in poses]
    if parts:
        return card(parts, Pose(*at), width, **look)
    outline = box(0, 0, 100, 140, 9, fill="#00000022", stroke="#f3e7cf55", weight=2, dash=7)
    return Group([outline], *at, 100, 140, scale=width / 100, **look)


def halo(colour: str) -> Drawn:
    """A ring to add to a card's face, to single it out."""
    return box(0, 0, 104, 144, 11, stroke=colour, weight=6)


def shade() -> Drawn:
    """A veil to add to a card's face, to show that it is out of the running."""
    return box(0, 0, 100, 140, 9, fill="#1a140d66")


def slip(text: str, x: float, y: float, size: float, colour: str, **look: Any) -> Group:
    """A word or two that pops up on the table: a bid, a score, the odds."""
    w, h = size * (1.4 + 0.52 * len(text)), size * 1.6
    parts: list[Drawn] = [
        box(0, 0, w, h, h / 2, fill="#140c07f2", stroke=colour, weight=1.5),
        Label(text, 0, 0, size, colour, w=w - size / 2, bold=True),
    ]
    return Group(parts, x, y, w, h, **{"effect": "pop", **look})
