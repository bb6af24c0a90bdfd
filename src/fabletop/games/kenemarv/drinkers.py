"""The two drinkers, their cups and the chain, about the middle of the table's far edge.

Each is worked out for the drinker on the left, and `side` is −1 for her and 1 for her partner opposite.
"""

from itertools import pairwise
from math import acos, atan2, cos, degrees, hypot, radians, sin, sqrt
from typing import Literal, TypeAlias

from fabletop.scene import Point, Pose

Stance: TypeAlias = Literal["rest", "ready", "raised", "spilt", "toast"]

GRIPS: dict[Stance, Pose] = {
    "rest": Pose(-130, -8),
    "ready": Pose(-124, -62, -4),
    "raised": Pose(-118, -152, -40),
    "spilt": Pose(-168, -120, 104),
    "toast": Pose(-78, -205, 14),
}
"""Where the hand holds the stem, and the cup's tilt."""
SHOULDER, BONE = (-286, -140), 118
FOOT, LIP = (0, 42), (44, -104)
"""On a cup, from the hand: where the chain is fixed, and where the drink runs out."""
CHAIN, LINKS, TABLE = 400, 23, 74


def mirrored(pose: Pose, side: int) -> Pose:
    return pose._replace(x=-side * pose.x, angle=-side * pose.angle)


def on_cup(stance: Stance, side: int, point: Point) -> Point:
    x, y, tilt, *_ = GRIPS[stance]
    c, s = cos(radians(tilt)), sin(radians(tilt))
    return -side * (x + point[0] * c - point[1] * s), y + point[0] * s + point[1] * c


def arm(stance: Stance, side: int) -> list[Pose]:
    """The middles of the upper arm and the forearm, with the elbow low."""
    (x, y), hand = SHOULDER, GRIPS[stance][:2]
    bearing = atan2(hand[1] - y, hand[0] - x) + acos(min(1, hypot(hand[0] - x, hand[1] - y) / (2 * BONE)))
    elbow = x + BONE * cos(bearing), y + BONE * sin(bearing)
    return [mirrored(between(*ends), side) for ends in pairwise((SHOULDER, elbow, hand))]


def chain(left: Stance, right: Stance) -> list[Pose]:
    """Each link, hanging from foot to foot, or lying on the table where it reaches it."""
    (x, y), (far, low) = on_cup(left, -1, FOOT), on_cup(right, 1, FOOT)
    sag = sqrt(3 / 16 * max(0, CHAIN**2 - (far - x) ** 2)) * 0.8
    shares = (link / LINKS for link in range(LINKS + 1))
    points = [(x + (far - x) * t, y + (low - y) * t + 4 * sag * t * (1 - t)) for t in shares]
    lying = [(across, min(down, TABLE + (down - TABLE) / 5)) for across, down in points]
    return [between(*ends) for ends in pairwise(lying)]


def between(start: Point, end: Point) -> Pose:
    angle = degrees(atan2(start[0] - end[0], end[1] - start[1]))
    return Pose((start[0] + end[0]) / 2, (start[1] + end[1]) / 2, angle)
