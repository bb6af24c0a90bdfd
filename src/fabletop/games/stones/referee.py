"""The facts of a game, and the Python face on the kernels."""

from math import isqrt
from typing import NamedTuple

import numpy as np

from fabletop.core import Move
from fabletop.games.stones import kernels, notation
from fabletop.games.stones.bench import PAGE_BYTES, Bench
from fabletop.games.stones.kernels import PASS
from fabletop.games.stones.points import points
from fabletop.kit.kernels import Array
from fabletop.kit.tuples import made

PLAYING, MARKING, COUNTED = "playing", "marking", "counted"


class Ending(NamedTuple):
    """How far the game has come towards its count."""

    stage: str = PLAYING
    dead: frozenset[int] | None = None
    """The stones that the first player has marked; once counted, those that come off."""
    resumed: bool = False


class Facts(NamedTuple):
    grid: bytes
    allowed: bytes
    """By point, whether the mover may place a stone there."""
    moves: tuple[Move, ...]
    """The names of those points, and the pass."""
    seen: bytes
    """The keys of the latest positions that have stood, eight bytes each."""
    older: tuple[bytes, ...]
    """Full pages of earlier keys, which states share so that a long game stays small."""
    mover: int
    prisoners: tuple[int, int] = (0, 0)
    """The stones that each seat has taken."""
    ply: int = 0
    passes: int = 0
    last: int | None = None
    """The point of the last move, unless it was a pass."""
    ending: Ending = Ending()

    @property
    def keys(self) -> bytes:
        return b"".join((*self.older, self.seen))


def laid(grid: bytes) -> Array:
    """An array of one board for the kernels, with these stones on it."""
    boards = np.frombuffer(bytearray(kernels.BOARD.itemsize), kernels.BOARD)
    kernels.lay(boards, np.frombuffer(grid, np.uint8), isqrt(len(grid)))
    return boards


class Referee:
    """It keeps the bench of the last move played, since the next is most often in the same game."""

    def __init__(self, size: int) -> None:
        self._size, self._codes, self._names = size, points(size).codes, (*points(size).names, notation.PASS)
        # A list, because taking from one is a single step: two threads never share a bench.
        self._spare = [Bench(size)]

    def begin(self, grid: bytes, mover: int) -> Facts:
        """Facts with no past."""
        passed = self.play(Facts(grid, b"", (), b"", (), 1 - mover), 1 - mover, None)
        return passed._replace(ply=0, passes=0)

    def play(self, facts: Facts, seat: int, point: int | None) -> Facts:
        """After a stone on an empty point, or with None a pass."""
        grid, _, _, seen, older, _, prisoners, ply, passes, _, ending = facts
        try:
            bench = self._spare.pop()
        except IndexError:
            bench = Bench(self._size)
        if bench.seen is not seen:
            bench.load(grid, prisoners, facts.keys)
        code = PASS if point is None else self._codes[point]
        moves = bench.play(bench.boards, bench.benches, bench.keys, seat, code, self._names)
        if point is None and seen:
            bench.seen = seen
        elif len(seen) < PAGE_BYTES:
            seen = bench.seen = seen + bench.key
        else:
            older, seen, bench.seen = (*older, seen), bench.key.tobytes(), None
        grid, allowed, prisoners = (
            bench.grid.tobytes(),
            bench.allowed.tobytes(),
            tuple(bench.prisoners.tolist()),
        )
        self._spare.append(bench)
        passes = passes + 1 if point is None else 0
        return made(
            Facts, (grid, allowed, moves, seen, older, 1 - seat, prisoners, ply + 1, passes, point, ending)
        )

    def rearranged(self, facts: Facts, grid: bytes) -> Facts:
        """With other stones on the board. Repetition is reckoned afresh from there."""
        passed = self.play(facts._replace(grid=grid, seen=b"", older=()), 1 - facts.mover, None)
        return passed._replace(ply=facts.ply, passes=facts.passes, last=facts.last)
