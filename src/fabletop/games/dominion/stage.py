"""Where the three tiers stand: as a staircase on a wide screen, and one above another on a tall one."""

from dataclasses import dataclass
from typing import Any

from fabletop.games.dominion.field import SIDES, TIER_NAMES, TITLES, side_of
from fabletop.games.dominion.kernels import AREA, GRID, SIZE, TIERS
from fabletop.kit.board_table import Squares
from fabletop.scene import Drawn, Point, Shape, Sprite, Tone, box

TONES = (Tone("#f5b942", "#3d1f04", "#fff0c2"), Tone("#1f9470", "#04231b", "#b5f2d6"))
INKS = ("#ffd06b", "#5ff0b8")
"""Each side's colour, for marks."""
STONES = (
    Tone("#86695e", "#3b2a28", "#70544d"),
    Tone("#64708f", "#262c45", "#525c7b"),
    Tone("#9583a8", "#3d3054", "#7f6d95"),
)
BRASS = "#d9b86a"
PALE = "#ded5ee"
FLOOR = 772


def art_of(piece: int) -> str:
    return f"{SIDES[side_of(piece)]}-{TITLES[piece]}".lower()


@dataclass(frozen=True)
class Tier(Squares):
    depth: float = 0
    """A square's height on the screen, which is less than its width where the tier is seen from the side."""

    @property
    def height(self) -> float:
        return SIZE * self.depth

    def centre(self, square: int) -> Point:
        x, y = super().centre(square)
        return x, self.y + (y - self.y) * self.depth / self.cell


class Stage:
    def __init__(self, tall: bool, near: int) -> None:
        self.tall, self.near = tall, near
        self.width, self.height = (780, 1180) if tall else (1130, 780)
        self.cell, self.depth = (96, 56) if tall else (54, 54)
        self.text = 23 if tall else 16
        places = [(390, 972 - 388 * it) if tall else (187 + 378 * it, 556 - 164 * it) for it in range(TIERS)]
        self.tiers = [
            Tier(GRID, x, y, self.cell, near == 1, name[0], depth=self.depth)
            for name, (x, y) in zip(TIER_NAMES, places, strict=True)
        ]

    def point(self, square: int) -> Point:
        return self.tiers[square // AREA].centre(square % AREA)

    def outline(self, square: int, colour: str, **look: Any) -> Shape:
        usual: dict[str, Any] = {"fill": f"{colour}40", "stroke": colour, "weight": 2.5}
        return box(*self.point(square), self.cell - 5, self.depth - 5, 5, **usual | look)

    def piece(self, piece: int, square: int, **look: Any) -> Sprite:
        (x, y), size = self.point(square), 80 if self.tall else 62
        lift = 14 if self.tall else 6
        return Sprite(art_of(piece), x, y - lift, size, size, TONES[side_of(piece)], **look)

    def furniture(self) -> list[Drawn]:
        things = self._tower() if self.tall else self._staircase()
        for tier, stone in zip(self.tiers, STONES, strict=True):
            x, y, w, h = tier.x, tier.y, tier.width, tier.height
            frame = (x, y + 14, w + 60, h + 44) if self.tall else (x, y + 6, w + 38, h + 50)
            things += [
                Sprite("slab", *frame, stone),
                Sprite("tier", x, y, w, h, stone),
                *tier.coordinates(22 if self.tall else 14, PALE, 11 if self.tall else 9),
            ]
        return things

    def _tower(self) -> list[Drawn]:
        low, _, high = self.tiers
        middle, span = (low.y + high.y) / 2, low.y - high.y
        return [Sprite("column", low.x + side * 304, middle, 44, span) for side in (-1, 1)]

    def _staircase(self) -> list[Drawn]:
        things: list[Drawn] = [Sprite("dais", self.width / 2, FLOOR - 6, self.width, 28)]
        for index, tier in enumerate(self.tiers):
            top = tier.y + tier.height / 2 + 20
            for side in (-1, 1):
                things.append(
                    Sprite("column", tier.x + side * 152, (top + FLOOR) / 2 - 4, 40, FLOOR - top - 8)
                )
            if index:
                things.append(Sprite("ladder", tier.x - 208, tier.y - 94, 44, 176, angle=11))
        return things
