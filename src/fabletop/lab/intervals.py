"""Confidence intervals from running sums. `docs/lab.md` gives the methods.

Games on one seed are not independent, so each *block* of them is one observation: a total and a count.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from math import sqrt
from typing import NamedTuple

from scipy.special import ndtri, stdtrit

RISK = 0.05


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def excludes(self, value: float) -> bool:
        return not self.low <= value <= self.high


@dataclass(slots=True)
class Sums:
    """The first and second moments of pairs (y, n)."""

    blocks: int = 0
    y: float = 0.0
    n: float = 0.0
    yy: float = 0.0
    yn: float = 0.0
    nn: float = 0.0

    def add(self, y: float, n: float) -> None:
        self.blocks += 1
        self.y += y
        self.n += n
        self.yy += y * y
        self.yn += y * n
        self.nn += n * n

    @property
    def ratio(self) -> float:
        return self.y / self.n if self.n else 0.0

    @property
    def variance(self) -> float:
        """Of the ratio."""
        if self.blocks < 2:
            return 0.0
        squares = self.yy - 2 * self.ratio * self.yn + self.ratio**2 * self.nn
        return max(squares, 0.0) * self.blocks / (self.blocks - 1) / self.n**2

    def correlation(self, of_rates: bool) -> float:
        """Of y with n. For rates it has Newcombe's correction, lest a few agreeing pairs prove too much."""
        if self.blocks < 2:
            return 0.0
        spread = (self.yy - self.y**2 / self.blocks) * (self.nn - self.n**2 / self.blocks)
        together = self.yn - self.y * self.n / self.blocks
        if of_rates and together > 0:
            together = max(together - 0.5, 0.0)
        return max(-1.0, min(1.0, together / sqrt(spread))) if spread > 1e-12 else 0.0


def rate(sums: Sums, claims: int = 1) -> Estimate:
    """Wilson's interval, for as many independent games as the blocks are worth.

    With several `claims`, it is widened so that all of them hold together (Bonferroni).
    """
    if not sums.n:
        return Estimate(0.0, 0.0, 1.0)
    share = min(1.0, max(0.0, sums.ratio))
    noise = share * (1 - share)
    if noise < 1e-12 or sums.blocks < 2:
        games = float(sums.blocks)
    else:
        games = max(sums.blocks, min(sums.n, noise / sums.variance)) if sums.variance else sums.n
    z = float(ndtri(1 - RISK / claims / 2))
    centre, spread = share + z**2 / (2 * games), z * sqrt(noise / games + z**2 / (4 * games**2))
    scale = 1 + z**2 / games
    low, high = max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)
    return Estimate(share, min(low, share), max(high, share))


def mean(sums: Sums, claims: int = 1) -> Estimate | None:
    """Student's interval. One block gives none."""
    if sums.blocks < 2:
        return None
    spread = float(stdtrit(sums.blocks - 1, 1 - RISK / claims / 2)) * sqrt(sums.variance)
    return Estimate(sums.ratio, sums.ratio - spread, sums.ratio + spread)


def lead(sums: Sums, claims: int = 1) -> Estimate:
    """For a difference between two players' results in the same games, which lies from −1 to 1.

    Two made-up wins and two losses (Agresti and Coull) keep a short run of one result from looking certain.
    """
    padded = replace(sums)
    for result in (-1, -1, 1, 1):
        padded.add(result, 1)
    spread = float(ndtri(1 - RISK / claims / 2)) * sqrt(padded.variance)
    low, high = max(-1.0, padded.ratio - spread), min(1.0, padded.ratio + spread)
    return Estimate(sums.ratio, min(low, sums.ratio), max(high, sums.ratio))


def difference(new: Estimate, old: Estimate, correlation: float) -> Estimate:
    """New less old, from their own intervals (Newcombe's method for paired data)."""

    def joint(one: float, other: float) -> float:
        return sqrt(max(0.0, one**2 + other**2 - 2 * correlation * one * other))

    change = new.value - old.value
    below = joint(new.value - new.low, old.high - old.value)
    above = joint(new.high - new.value, old.value - old.low)
    return Estimate(change, change - below, change + above)
