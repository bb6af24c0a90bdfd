"""Moves in Portable Tak Notation, and as the kernels' codes."""

import re
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from fabletop.core import IllegalMove, Move, UnreadableMove, quoted
from fabletop.core.text import straightened
from fabletop.games.tak import kernels
from fabletop.games.tak.kernels import CAPSTONE, DOUBLE, DOWN, FLAT, LEFT, RIGHT, UP, WALL
from fabletop.kit.grid import Grid

NAMES = Grid(kernels.STRIDE)
"""Every board's squares are among the largest's."""

_SIGNS = {FLAT: "", WALL: "S", CAPSTONE: "C", DOUBLE: "2", UP: "+", DOWN: "-", LEFT: "<", RIGHT: ">"}
_KINDS = {sign: kind for kind, sign in _SIGNS.items()} | {
    "F": FLAT,
    "↑": UP,
    "↓": DOWN,
    "←": LEFT,
    "→": RIGHT,
}
_MARKS = r"""[*'"!?]*"""
_PLACEMENT = re.compile(rf"([FSC2]?)([a-h][1-8]){_MARKS}", re.I | re.A)
# Early records name the top piece before the square or after the drops.
_SPREAD = re.compile(rf"([0-9]?)[FSC]?([a-h][1-8])([-+<>↑↓←→])([0-9]{{0,8}})[FSC]?{_MARKS}", re.I | re.A)


class Action(NamedTuple):
    square: int
    kind: int
    drops: tuple[int, ...] = ()

    @property
    def carried(self) -> int:
        return sum(self.drops)

    @property
    def trail(self) -> list[int]:
        """The squares that a spread drops on, if it stays on the board."""
        return [self.square + int(kernels.STEPS[self.kind]) * (step + 1) for step in range(len(self.drops))]

    def __str__(self) -> Move:
        square, sign = NAMES.name(self.square), _SIGNS[self.kind]
        if not self.drops:
            return sign + square
        drops = "".join(map(str, self.drops)) if len(self.drops) > 1 else ""
        return f"{self.carried if self.carried > 1 else ''}{square}{sign}{drops}"


@cache
def decoded(code: int) -> Action:
    ends = [stone + 1 for stone in range(8) if code >> kernels.DROPS_SHIFT >> stone & 1]
    drops = tuple(end - start for start, end in pairwise([0, *ends]))
    return Action(code % kernels.WORD, (code >> kernels.KIND_SHIFT) % 8, drops)


def parsed(text: str) -> Action:
    """Any spelling of a move."""
    plain = straightened(text)
    if placement := _PLACEMENT.fullmatch(plain):
        return Action(_square(placement[2]), _KINDS[placement[1].upper()])
    spread = _SPREAD.fullmatch(plain)
    if not spread:
        raise UnreadableMove(
            f"{quoted(text)} is not a Tak move. Place with a1, Sa1 or Ca1; spread as in 3a1>21."
        )
    carried = int(spread[1] or 1)
    drops = tuple(map(int, spread[4])) or (carried,)
    if not carried:
        raise IllegalMove("A spread carries at least one stone.")
    if 0 in drops:
        raise IllegalMove("A spread leaves at least one stone on every square that it crosses.")
    if sum(drops) != carried:
        raise IllegalMove(f"{quoted(text)} lifts {carried} but drops {sum(drops)}: the two must be equal.")
    return Action(_square(spread[2]), _KINDS[spread[3]], drops)


def _square(name: str) -> int:
    square = NAMES.find(name)
    assert square is not None
    return square
