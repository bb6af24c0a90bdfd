"""How cards look, and how they go: snatched away, or blown to pieces."""

from math import cos, radians, sin
from typing import Any

from fabletop.games.exploding_snap.table import PICTURES
from fabletop.kit.card_table import card
from fabletop.scene import Drawn, Group, Motion, Point, Pose, Sprite

SHARDS = 7
BANG = 0.16
"""Seconds for which a card swells before it bursts."""


def face(picture: int) -> list[Drawn]:
    return [Sprite(f"snap-{PICTURES[picture]}", 0, 0, 100, 140)]


def face_up(picture: int, pose: Pose, width: float, *more: Drawn, **look: Any) -> Group:
    return card([*face(picture), *more], pose, width, **look)


def flung(start: Point, pose: Pose, width: float) -> Motion:
    """Much quicker than a slide, since the clock is running."""
    return Motion((Pose(*start, -25, width / 140), pose._replace(scale=width / 100)), 0.11)


def snatched(picture: int, pose: Pose, width: float, to: Point, key: str) -> Group:
    lifted = pose._replace(scale=width / 88)
    away = (
        pose._replace(scale=width / 100),
        lifted,
        lifted,
        lifted,
        Pose(*to, 30, 0.3),
        Pose(*to, 30, 0.2, 0),
    )
    glow = Sprite("snap-halo", 0, 0, 130, 170)
    return card([glow, *face(picture)], Pose(*to), 20, key=key, opacity=0, motion=Motion(away, 0.8))


def explosion(picture: int, pose: Pose, width: float, key: str, delay: float = 0) -> list[Drawn]:
    """A scorch mark, the card swelling, and then fire, burning scraps and smoke."""
    x, y, bang = pose.x, pose.y, delay + BANG
    swelling = tuple(
        Pose(x, y, pose.angle + turn, width / 100 * grown, seen)
        for turn, grown, seen in ((0, 1, 1), (5, 1.04, 1), (-6, 1.1, 1), (6, 1.18, 1), (0, 1.3, 0))
    )
    fire = tuple(
        Pose(0, 0, 5 * n, *it)
        for n, it in enumerate([(0.2, 0), (1, 1), (1.2, 1), (1.3, 0.8), (1.35, 0.4), (1.4, 0)])
    )
    smoke = tuple(
        Pose(0, -14 * n, 4 * n, 0.6 + 0.16 * n, seen) for n, seen in enumerate((0, 0.9, 0.8, 0.55, 0.3, 0))
    )
    parts: list[Drawn] = [
        Sprite("snap-smoke", 0, 0, 190, 190, opacity=0, motion=Motion(smoke, 1.3, bang + 0.1)),
        Sprite("snap-blast", 0, 0, 220, 220, opacity=0, motion=Motion(fire, 0.6, bang - 0.05)),
    ]
    for n in range(SHARDS):
        way, far = radians(360 * n / SHARDS + 37 * picture), 130 + 35 * (n % 3)
        flight = tuple(
            Pose(
                round(far * t * cos(way)), round(far * t * sin(way) + 30 * t**3), (n - 3.5) * 130 * t, 1, seen
            )
            for t, seen in ((0, 0), (0.45, 1), (0.75, 1), (0.92, 0.9), (1, 0))
        )
        parts.append(Sprite("snap-shard", 0, 0, 44, 44, opacity=0, motion=Motion(flight, 0.9, bang)))
    return [
        Sprite("snap-scorch", x, y, 1.5 * width, 1.7 * width, key=f"scorch {key}", delay=bang),
        face_up(picture, pose, width, key=key, opacity=0, motion=Motion(swelling, BANG, delay)),
        Group(parts, x, y, scale=width / 100, key=f"blast {key}"),
    ]
