"""The board's geometry, in squares from its centre, as seen from the side at the bottom."""

from fabletop.games.haeseni_chess.track import OUT, SIDE, TRACK
from fabletop.scene import Point

QUARTER = ((-1, 5), (-1, 4), (-1, 3), (-1, 2), (-1, 1), (-2, 1), (-3, 1), (-4, 1), (-5, 1), (-5, 0))
"""The ten squares from the bottom side's start."""
YARD = (-3.58, 3.58)
SOCKETS = ((-0.58, -0.3), (0.58, -0.3), (-0.58, 0.95), (0.58, 0.95))
"""Where the pieces wait, about the middle of their out area."""


def turned(point: Point, quarters: int) -> Point:
    x, y = point
    for _ in range(quarters % 4):
        x, y = -y, x
    return x, y


def spot(side: int, place: int, piece: int = 0) -> Point:
    """Where a place of the player on this side is."""
    if place == OUT:
        (x, y), (across, down) = turned(YARD, side), SOCKETS[piece]
        return x + across, y + down
    if place >= TRACK:
        return turned((0, 4 - (place - TRACK)), side)
    return turned(QUARTER[place % SIDE], side + place // SIDE)
