"""A board with its chains worked out, on which the referee plays. Facts do without those, to stay small."""

from collections.abc import Callable
from typing import Any

import numpy as np

from fabletop.core import Move
from fabletop.games.stones.kernels import BOARD, MOST_MOVES, SIEVE, WIDEST, lay, referee
from fabletop.kit.compiled import layout
from fabletop.kit.kernels import INTERPRETED, Array, holding, kernel
from fabletop.kit.objects import OBJECT, picked

Names = tuple[Move, ...]

BENCH = layout(
    board=BOARD,
    count="i8",  # With the sieve, it is the referee's history.
    sieve=("u1", SIEVE),
    report=("u1", 2 * WIDEST**2),
    choices=("i2", MOST_MOVES),
)
KEY_BYTES = 8
PAGE_BYTES = 64 * KEY_BYTES
_BLANK = bytes(BENCH.itemsize)


class Bench:
    """It is read through memory views, and passed in an array of one: both are far sooner than a record."""

    def __init__(self, width: int) -> None:
        self._width, self._memory, area = width, bytearray(_BLANK), width**2
        self.benches = benches = np.frombuffer(self._memory, BENCH)
        self.boards, self.keys = benches["board"], np.empty(0, np.uint64)
        self.seen: bytes | None = None
        """The latest keys of the facts that stand on it."""
        self.grid, self.allowed = benches["report"][0, :area].data, benches["report"][0, area : 2 * area].data
        self.key, self.prisoners = self.boards["key"].data, self.boards["prisoners"][0].data
        self._set_out = _direct(_set_out, self.boards, benches, self.keys, 0, 0)
        self.play: Callable[..., Names] = _direct(_play, self.boards, benches, self.keys, 0, 0, ())

    def load(self, grid: bytes, prisoners: tuple[int, int], keys: bytes) -> None:
        """Set out a position, with room for the keys that fill a page and begin the next."""
        self._memory[:] = _BLANK
        self.grid[:] = grid
        self.prisoners[0], self.prisoners[1] = prisoners
        self.keys = np.frombuffer(bytearray(keys) + bytes(PAGE_BYTES + KEY_BYTES), np.uint64)
        self._set_out(self.boards, self.benches, self.keys, len(keys) // KEY_BYTES, self._width)


@kernel
def _set_out(boards: Array, benches: Array, keys: Array, count: int, width: int) -> None:
    bench = benches[0]
    bench.count = count
    lay(boards, bench.report, width)
    for index in range(count):
        bench.sieve[keys[index] % np.uint64(SIEVE)] = True


@holding
def _play(boards: Array, benches: Array, keys: Array, mover: int, move: int, names: Names) -> Names:
    """The next mover's moves, from the names of all the points and, last, of the pass."""
    bench, area, count = benches[0], boards[0].width ** 2, 0
    referee(boards, benches, keys, mover, move, bench.report)
    for point in range(area):
        bench.choices[count] = point
        count += int(bench.report[area + point])
    bench.choices[count] = area
    return picked(names, bench.choices, count + 1)  # type: ignore[no-any-return]


def _direct(function: Any, *examples: Array | int | Names) -> Any:
    """The machine code itself. Numba would spend a third of a short call on finding its arguments' types."""
    if INTERPRETED:
        return function
    kinds = (OBJECT if isinstance(it, tuple) else function.typeof_pyval(it) for it in examples)
    return function.compile(tuple(kinds))
