"""Where the three tiers stand: as a staircase on a wide screen, and one above another on a tall one."""

from typing import Any

from fabletop.games.dominion.field import SIDES, TIER_NAMES, TITLES, side_of
from fabletop.games.dominion.kernels import GRID, TIERS
from fabletop.kit.board_table import Squares, Stacked
from fabletop.scene import Drawn, Sprite, Tone, box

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


class Stage(Stacked):
    """On a phone the eighteen ranks share the height, so the tiers are seen from the side."""

    def __init__(self, tall: bool, near: int) -> None:
        self.tall, self.near = tall, near
        self.width, self.height = (780, 1202) if tall else (1130, 780)
        self.cell, self.depth = (108, 62) if tall else (54, 54)
        self.text = 23 if tall else 16
        places = [(390, 990 - 392 * it) if tall else (187 + 378 * it, 556 - 164 * it) for it in range(TIERS)]
        self.boards = [
            Squares(GRID, x, y, self.cell, near == 1, name[0], slant=self.depth / self.cell)
            for name, (x, y) in zip(TIER_NAMES, places, strict=True)
        ]

    def piece(self, piece: int, square: int, **look: Any) -> Sprite:
        (x, y), (size, lift) = self.centre(square), (84, 10) if self.tall else (62, 6)
        return Sprite(art_of(piece), x, y - lift, size, size, TONES[side_of(piece)], **look)

    def furniture(self) -> list[Drawn]:
        """The files of a tower line up, so only its foot is lettered."""
        things = [] if self.tall else self._staircase()
        for tier, stone in zip(self.boards, STONES, strict=True):
            x, y, w, h = tier.x, tier.y, tier.width, tier.height
            frame = (x, y + 5, w + 48, h + 22) if self.tall else (x, y + 6, w + 38, h + 50)
            marks = tier.numbers(21, PALE, 12) if self.tall else tier.coordinates(14, PALE, 9)
            things += [Sprite("slab", *frame, stone), Sprite("tier", x, y, w, h, stone), *marks]
        foot = self.boards[0]
        lintel = box(foot.x, foot.y + foot.height / 2 + 14, foot.width + 48, 24, 5, fill="#171126")
        return [*things, lintel, *foot.letters(21, PALE, 13)] if self.tall else things

    def _staircase(self) -> list[Drawn]:
        things: list[Drawn] = [Sprite("dais", self.width / 2, FLOOR - 6, self.width, 28)]
        for index, tier in enumerate(self.boards):
            top = tier.y + tier.height / 2 + 20
            for side in (-1, 1):
                things.append(
                    Sprite("column", tier.x + side * 152, (top + FLOOR) / 2 - 4, 40, FLOOR - top - 8)
                )
            if index:
                things.append(Sprite("ladder", tier.x - 208, tier.y - 94, 44, 176, angle=11))
        return things
