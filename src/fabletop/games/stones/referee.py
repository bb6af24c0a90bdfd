"""The facts of a game, and the Python face on the kernels."""

from collections.abc import Callable
from math import isqrt
from typing import Any, NamedTuple, cast

import numpy as np
from numba import int64, typeof

from fabletop.games.stones import kernels
from fabletop.games.stones.kernels import PASS
from fabletop.games.stones.points import points
from fabletop.kit.kernels import INTERPRETED, Array
from fabletop.kit.tuples import made

PLAYING, MARKING, COUNTED = "playing", "marking", "counted"
SPARE_KEYS = 256
KEY_BYTES = 8
PAGE_BYTES = 64 * KEY_BYTES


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
    boards = np.zeros(1, kernels.BOARD)
    boards["width"] = isqrt(len(grid))
    kernels.lay(boards[0], np.frombuffer(grid, np.uint8))
    return boards


class _Bench:
    """A board with its chains worked out. Facts do without those, to stay small."""

    def __init__(self, facts: Facts) -> None:
        self.boards, self.seen = laid(facts.grid), facts.seen
        self.boards["prisoners"] = facts.prisoners
        self.prisoners = self.boards["prisoners"][0].data
        past = np.frombuffer(facts.keys, np.uint64)
        self.histories = np.zeros(1, kernels.HISTORY)
        self.histories["count"] = len(past)
        self.histories["sieve"][0, past % kernels.SIEVE] = True
        self.keys = np.concatenate([past, np.zeros(SPARE_KEYS, np.uint64)])
        self.key_bytes = self.keys.data.cast("B")
        self.used, self.room = past.nbytes, self.keys.nbytes
        """In bytes of keys."""
        self.report = np.empty(2 * len(facts.grid), np.uint8)
        self.grid, self.allowed = self.report.data[: len(facts.grid)], self.report.data[len(facts.grid) :]


class Referee:
    """It keeps the bench of the last move played, since the next is most often in the same game."""

    def __init__(self, size: int) -> None:
        self._codes = points(size).codes
        # A list, because taking from one is a single step: two threads never share a bench.
        self._spare: list[_Bench] = []
        self._kernel = _referee_kernel()

    def begin(self, grid: bytes, mover: int) -> Facts:
        """Facts with no past."""
        bench = _Bench(Facts(grid, b"", b"", (), mover))
        self._kernel(bench.boards, bench.histories, bench.keys, 1 - mover, PASS, bench.report)
        return Facts(grid, bench.allowed.tobytes(), bench.keys[:1].tobytes(), (), mover)

    def play(self, facts: Facts, seat: int, point: int | None) -> Facts:
        """After a stone on an empty point, or with None a pass."""
        _, _, seen, older, _, _, ply, passes, _, ending = facts
        try:
            bench = self._spare.pop()
        except IndexError:
            bench = None
        if bench is None or bench.seen is not seen or bench.used == bench.room:
            bench = _Bench(facts)
        code = PASS if point is None else self._codes[point]
        self._kernel(bench.boards, bench.histories, bench.keys, seat, code, bench.report)
        if point is not None:
            if len(seen) == PAGE_BYTES:
                older += (seen,)
            bench.used += KEY_BYTES
            seen = bench.seen = bench.key_bytes[PAGE_BYTES * len(older) : bench.used].tobytes()
        grid, allowed = bench.grid.tobytes(), bench.allowed.tobytes()
        prisoners = tuple(bench.prisoners.tolist())
        self._spare.append(bench)
        passes = passes + 1 if point is None else 0
        return made(Facts, (grid, allowed, seen, older, 1 - seat, prisoners, ply + 1, passes, point, ending))

    def rearranged(self, facts: Facts, grid: bytes) -> Facts:
        """With other stones on the board. Repetition is reckoned afresh from there."""
        fresh = self.begin(grid, facts.mover)
        return facts._replace(grid=grid, allowed=fresh.allowed, seen=fresh.seen, older=())


def _referee_kernel() -> Callable[..., None]:
    """The machine code itself. Numba would spend a third of a short call on finding its arguments' types."""
    if INTERPRETED:
        return kernels.referee
    boards, histories, keys, report = (
        typeof(np.empty(1, it))  # type: ignore[no-untyped-call]
        for it in (kernels.BOARD, kernels.HISTORY, np.uint64, np.uint8)
    )
    signature = boards, histories, keys, int64, int64, report
    code: Callable[..., None] = cast(Any, kernels.referee).compile(signature)
    return code
