"""Counting move sequences. `Engine` binds a copy of this module to each game's kernels."""

from typing import Any

import numpy as np

from fabletop.kit.compiled import ONGOING
from fabletop.kit.kernels import Array, kernel

legal: Any = None
count: Any = None
play: Any = None
verdict: Any = None

NEXT, END = 0, 1


@kernel
def perft(boards: Array, moves: Array, spans: Array, depth: int) -> int:
    """From `boards[0]`, to a depth of at least one. The last ply is counted, not played."""
    total, ply = 0, 0
    while True:
        spans[ply, NEXT] = spans[ply, END] = 0
        if verdict(boards[ply]) == ONGOING:
            if ply == depth - 1:
                total += count(boards[ply], moves[ply])
            else:
                spans[ply, END] = legal(boards[ply], moves[ply])
        while spans[ply, NEXT] == spans[ply, END]:
            if ply == 0:
                return total
            ply -= 1
        boards[ply + 1] = boards[ply]
        play(boards[ply + 1], np.int64(moves[ply, spans[ply, NEXT]]))
        spans[ply, NEXT] += 1
        ply += 1
