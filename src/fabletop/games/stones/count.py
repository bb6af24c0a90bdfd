"""Territory and the score, and an opinion on which stones are dead."""

from collections.abc import Collection
from functools import lru_cache

import numpy as np

from fabletop.games.stones import kernels, playouts
from fabletop.games.stones.kernels import BLACK, EMPTY, WHITE
from fabletop.games.stones.options import StonesOptions
from fabletop.games.stones.points import painted, points_of
from fabletop.games.stones.referee import Facts, laid

SURVEYED_POINTS = 16_000
"""A survey plays as many games as have this many points between them: 197 on 9×9, 44 on 19×19."""
DOOMED = -0.3
"""A chain is thought dead if its owner's hold on its points is below this."""


def owners(grid: bytes, dead: Collection[int] = ()) -> bytes:
    """By point, whose area it is once the dead are gone: BLACK, WHITE, or EMPTY for neither."""
    board = laid(painted(grid, dead, EMPTY))[0]
    kernels.claim(board)
    return bytes(board["owner"][points_of(grid).codes])


def scores(facts: Facts, options: StonesOptions, dead: Collection[int] = ()) -> tuple[float, float]:
    if options.scoring == "captures":
        fallen = [facts.grid[point] for point in dead]
        return float(facts.prisoners[0] + fallen.count(WHITE)), float(
            facts.prisoners[1] + fallen.count(BLACK)
        )
    area = owners(facts.grid, dead)
    return float(area.count(BLACK)), area.count(WHITE) + options.komi


@lru_cache(maxsize=256)
def outlook(grid: bytes) -> tuple[float, ...]:
    """By point, from 1 if it is sure to end as Black's to −1 if as White's. One grid has one answer."""
    boards, tally = np.zeros(2, kernels.BOARD), np.zeros(kernels.POINTS, np.int64)
    boards[:1] = laid(grid)
    boards["moves_left"], games = 3 * len(grid), SURVEYED_POINTS // len(grid)
    playouts.survey(boards, games, 0, tally)
    return tuple((tally[points_of(grid).codes] / games).tolist())


def hold(grid: bytes, chain: Collection[int]) -> float:
    """From 1 if a chain is sure to live to −1 if it is sure to die."""
    blacks = sum(outlook(grid)[stone] for stone in chain) / len(chain)
    return blacks if grid[min(chain)] == BLACK else -blacks


def likely_dead(grid: bytes) -> frozenset[int]:
    doomed = (chain for chain in points_of(grid).chains(grid) if hold(grid, chain) < DOOMED)
    return frozenset(stone for chain in doomed for stone in chain)
