"""A chalk ring on the flagstones of a school courtyard, and the stones that lie in it."""

from typing import Any

from fabletop.core import View, who
from fabletop.games.gobstones import ring
from fabletop.games.gobstones.ring import Stone
from fabletop.games.gobstones.rules import Gobstones, Yard
from fabletop.kit.layout import Frame
from fabletop.scene import Desk, Drawn, Group, Label, Motion, Point, Sprite, Tone, around, box, oval

HOUSES = (Tone("#d42f38", "#6d0f18", "#ffd35c"), Tone("#2f74dd", "#122c69", "#e3eeff"))
COMMON = (
    Tone("#35b06a", "#0f4c2b", "#e9ffb0"),
    Tone("#e79a2b", "#7c430b", "#fff1c4"),
    Tone("#a05ad6", "#431a6b", "#f6dcff"),
)
JACK = Tone("#f7f0dc", "#9b8a5c", "#d9a520")
CHALK, GOO = "#f1efe0", "#b5e02e"
LEAVES = tuple(Tone(body, "#4a2408", body) for body in ("#c9762a", "#a8431f", "#d3a232"))
STREWN = (
    (470, 38),
    (520, 47),
    (455, 58),
    (480, 128),
    (540, 137),
    (500, 149),
    (465, 221),
    (520, 212),
    (480, 318),
    (530, 328),
)
"""Where leaves lie: how far from the centre, and how many degrees round."""


class Courtyard(Frame):
    def __init__(self, view: View[Yard], desk: Desk) -> None:
        super().__init__(view, desk)
        assert isinstance(view.game, Gobstones)
        self.view, self.game, self.yard = view, view.game, view.sight
        self.variant = self.game.options.variant
        self.zoom = self.size(0.462, 0.75)
        self.ahead = ring.heading(self.yard.seat, self.yard.shots[self.yard.seat])

    def at(self, place: Point) -> Point:
        zoom = -self.zoom if self.viewer else self.zoom
        return round(self.x + zoom * place[0], 1), round(self.y + zoom * place[1], 1)

    def ground(self) -> Group:
        w, h, across = self.width, self.height, 2.5 * ring.RING * self.zoom
        x, y, ivy = w / 2, h / 2, self.size(120, 300)
        parts: list[Drawn] = [
            Group([box(0, 0, w / self.zoom, h / self.zoom, 24, fill="url(#flags)")], x, y, scale=self.zoom),
            oval(x, y, w, h, fill="url(#lamplight)"),
            box(x, y, w, h, 24 * self.zoom, fill="url(#evening)"),
            Sprite("cloister-light", x, 0.39 * h, w, 0.78 * h),
            Sprite("chalk-ring", x, y, across, across),
            *self.litter(),
            Sprite("ivy", ivy / 2, ivy / 2, ivy, ivy),
            Sprite("ivy", w - ivy / 2, h - ivy / 2, ivy, ivy, angle=180),
            box(x, y, w, h, 24 * self.zoom, fill="url(#vignette)", stroke="#0b100d", weight=3),
        ]
        if self.variant == "snake-pit":
            coil = 5 * ring.PIT_RADIUS * self.zoom
            parts.append(Sprite("snake-pit", x, y, coil, coil))
        if self.game.knocking and not self.tall:
            turn = min(self.yard.turns + 1, self.game.options.turns)
            parts.append(
                Label(f"Turn {turn} of {self.game.options.turns}", 300, h - 26, 20, CHALK, italic=True)
            )
        return Group(parts, 0, 0, key="ground")

    def litter(self) -> list[Drawn]:
        """What lies about outside the chalk, where it cannot be taken for a stone."""
        size = self.size(20, 36)
        things: list[Drawn] = [
            Sprite(
                "fallen-leaf",
                *around(self.x, self.y, far * self.zoom, far * self.zoom, way),
                size,
                size,
                LEAVES[n % 3],
                angle=77 * n,
            )
            for n, (far, way) in enumerate(STREWN)
        ]
        if self.tall:
            return [
                *things,
                Sprite("toad", 362, 428, 44, 44, angle=-40),
                Sprite("homework", 46, 98, 75, 60, angle=-24),
            ]
        return [
            *things,
            Sprite("homework", 140, 222, 190, 152, angle=-16),
            Sprite("broom", 990, 585, 80, 300, angle=52),
            Sprite("toad", 912, 508, 74, 74, angle=-48),
        ]

    def chalked(self) -> list[Drawn]:
        """The winner's name, written in the ring."""
        if not self.view.outcome or not self.view.outcome.winners:
            return []
        x, y, radius = self.x, self.y, ring.RING * self.zoom
        words = f"{who(self.view.outcome.winners[0])} wins!"
        return [
            Sprite("chalk-cup", x, y - 0.5 * radius, 0.7 * radius, 0.7 * radius, key="cup", effect="pop"),
            Label(words, x, y + 0.45 * radius, 0.2 * radius, CHALK, 1.5 * radius, italic=True, angle=-4),
        ]

    def marble(
        self, stone: Stone, at: Point, radius: float, spin: Motion | None = None, **look: Any
    ) -> Group:
        """Its pattern turns as it rolls, while the light stays where it is."""
        if stone.owner is not None:
            art, tone = f"marble-{stone.owner}", HOUSES[stone.owner]
        elif self.variant == "jack-stone":
            art, tone = "marble-jack", JACK
        else:
            art, tone = "marble-common", COMMON[stone.number % len(COMMON)]
        parts = [
            Sprite("marble-shadow", 6, 8, 60, 60),
            Sprite(art, 0, 0, 40, 40, tone, angle=turned(stone.place), motion=spin),
            Sprite("marble-gloss", 0, 0, 40, 40),
        ]
        return Group(parts, *at, 40, 40, **{"scale": radius / 20, "key": f"stone {stone.number}", **look})


def turned(place: Point) -> int:
    return round(1.6 * (place[0] + place[1]))
