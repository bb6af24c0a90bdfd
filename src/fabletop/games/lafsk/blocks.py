"""Where the fifty-four blocks are: standing, on their way to the top, or falling.

It is all show, and follows from the rolls. Places are about the middle of the tower's foot.
"""

from collections.abc import Sequence
from math import cos, pi, radians, sin
from random import Random
from typing import NamedTuple

from fabletop.scene import Motion, Pose

BLOCKS, ROW = 54, 3
ACROSS, DOWN, HIGH = 35, 13, 24
"""A block's width as it is drawn, seen from a corner, and its height."""
STUMP = 3
"""The rows that are left standing by a fall."""


class Slot(NamedTuple):
    row: int
    column: int


def stacked(rolls: Sequence[int]) -> dict[Slot, int]:
    """The block in each slot, after a safe pull for each roll. A pulled block is laid on top."""
    tower = {Slot(*divmod(block, ROW)): block for block in range(BLOCKS)}
    for done in range(len(rolls)):
        tower[top_slot(done)] = tower.pop(loosest(tower, rolls[: done + 1]))
    return tower


def top_slot(done: int) -> Slot:
    return Slot(*divmod(BLOCKS + done, ROW))


def loosest(tower: dict[Slot, int], rolls: Sequence[int]) -> Slot:
    """The block that the last of these rolls pulls: never one that its row cannot do without."""

    def spare(row: int, column: int) -> bool:
        if column == 1:
            # A row without its middle gives no more, so only the early pulls may take one.
            return len(rolls) <= 5 and (row, 0) in tower and (row, 2) in tower
        return (row, 1) in tower

    highest = max(tower).row - 2
    return Random(str(tuple(rolls))).choice([it for it in tower if 0 < it.row <= highest and spare(*it)])


def standing(slot: Slot, pulls: int, drawn: float = 0) -> Pose:
    """Each pull bows the tower and knocks its rows further askew. `drawn` is in block widths."""
    way = 1 if slot.row % 2 else -1
    aside, strain = slot.column - 1, min(pulls, 10)
    askew = strain * (0.55 * sin(slot.row * 2.4) + 0.006 * slot.row**2)
    return Pose(way * ACROSS * (aside - drawn) + askew, DOWN * (aside + drawn) - HIGH * (slot.row + 0.5))


def lean(pulls: int) -> float:
    """In degrees: more with each pull, but never past what the eye believes."""
    return 9 * pulls / (pulls + 7)


def lifted(start: Pose, end: Pose) -> Motion:
    """Round the outside of the tower, to its top."""
    wide = 190 if start.x > end.x else -190
    way = (Pose(wide, start.y - 10), Pose(wide, (start.y + end.y) / 2), Pose(wide * 0.8, end.y - 30))
    return Motion((start, *way, Pose(end.x, end.y - 34), end), 0.8)


def falling(start: Pose, slot: Slot, tilt: float, reach: float, rng: Random) -> Motion:
    """It topples with the tower, breaks away, and bounces to rest within `reach` of the foot."""
    height = min(1, slot.row / 20)
    x = reach * max(-0.9, min(1, height * rng.uniform(0.2, 1.15) + rng.uniform(-0.5, 0.15)))
    y, spin = rng.uniform(-70, 14), rng.choice((0, 180, 180, 360)) + rng.uniform(-28, 28)
    poses = [_tilted(start, tilt + more) for more in (0, 1, 3, 7, 13)]
    loose, steps = poses[-1], 3 + round(4 * height)
    for step in range(1, steps + 1):
        t = step / steps
        angle = loose.angle + (spin - loose.angle) * t
        poses.append(Pose(loose.x + (0.9 * x - loose.x) * t, loose.y + (y - loose.y) * t * t, angle))
    for t in (1 / 3, 2 / 3, 1):
        poses.append(Pose(x * (0.9 + 0.1 * t), y - 34 * height * sin(pi * t), spin + 14 * sin(pi * t)))
    return Motion(tuple(poses), 0.105 * len(poses))


def _tilted(pose: Pose, degrees: float) -> Pose:
    c, s = cos(radians(degrees)), sin(radians(degrees))
    return Pose(pose.x * c - pose.y * s, pose.x * s + pose.y * c, degrees)
