"""Where the two boards of Ludus lie in a scene, and the furniture that never moves."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from fabletop.games.ludus.board import BENEATH, GROUND, KIND, LINKED, SIDE, SKY, SKY_CORNER, TITLES, ZENITH
from fabletop.kit.board_table import Squares, Stacked
from fabletop.scene import Drawn, Sprite, Tone, box

CELL = 66
GROUND_SIDE, SKY_SIDE, GUTTER = 780, 384, 6
TONES = (Tone("#f7f0df", "#3a2c1c", "#2c5fae"), Tone("#35313f", "#09070c", "#d8392f"))
PALE, AZURE, FIRE = "#f0dcaa", "#59c2ff", "#ff8c1a"


def art_of(kind: int) -> str:
    return TITLES[kind].lower().replace(" ", "-")


class Stage(Stacked):
    """The sky stands beside the ground rank for rank, or above it file for file."""

    def __init__(self, tall: bool, near: int) -> None:
        self.tall, self.near = tall, near
        long, across, down = GROUND_SIDE + GUTTER + SKY_SIDE, GROUND_SIDE / 2, SKY_SIDE / 2
        self.size = (GROUND_SIDE, long) if tall else (long, GROUND_SIDE)
        self.ground = Squares(GROUND, across, self.size[1] - across, CELL, near == 1)
        x, y = (across, down) if tall else (long - down, across)
        self.sky = Squares(SKY, x, y, CELL, near == 1, "^", SKY_CORNER)
        self.boards = self.ground, self.sky

    def piece(self, square: int, cell: int, size: float = 1.04, lift: float = 0.05, **look: Any) -> Sprite:
        board, at = self.find(square)
        return board.piece(art_of(KIND[cell]), at, size, lift, tone=TONES[SIDE[cell]], **look)

    def sprite(self, art: str, square: int, size: float = 1, aside: float = 0, **look: Any) -> Sprite:
        """`aside` moves it towards the top right corner of its square, or if negative the top left."""
        x, y = self.centre(square)
        return Sprite(art, x + aside * CELL, y - abs(aside) * CELL, size * CELL, size * CELL, **look)


@cache
def laid_out(tall: bool, near: int) -> Stage:
    """The same one each time, so that its furniture is made once."""
    return Stage(tall, near)


@cache
def furniture(stage: Stage, scoring: bool) -> Sequence[Drawn]:
    """The ground is inlaid with blue where the sky lies over it."""
    ground, sky = stage.ground, stage.sky
    suns = [stage.sprite("sun", ZENITH, 0.98), stage.sprite("sun", LINKED[ZENITH], 0.7, opacity=0.4)]
    return [
        Sprite("ground", ground.x, ground.y, GROUND_SIDE, GROUND_SIDE),
        ground.chequer("#2f5a4fb3"),
        ground.patch(BENEATH, "#3f8fe066"),
        ground.lattice("#2a201440", weight=1),
        box(ground.x, ground.y, sky.width, sky.height, stroke="#17365e", weight=6),
        box(ground.x, ground.y, sky.width, sky.height, stroke="#e5bd62", weight=2.5),
        Sprite("sky", sky.x, sky.y, SKY_SIDE, SKY_SIDE),
        sky.chequer("#2565ab80"),
        sky.lattice("#ffffff80", weight=1),
        *(suns if scoring else ()),
        *(it for board in stage.boards for it in board.coordinates(20 if stage.tall else 17, PALE, 12.5)),
    ]
