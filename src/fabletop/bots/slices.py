"""Compiled work, cut up so that the clock and Ctrl-C are heard."""

from collections.abc import Iterator
from time import monotonic

from fabletop.core import Deadline

SLICE_SECONDS = 0.008


def slices(first: int, total: int | None, deadline: Deadline | None) -> Iterator[int]:
    """How much to do next, at least once, until the total is done or the deadline has passed."""
    size, done = first, 0
    while True:
        size = size if total is None else min(size, total - done)
        began = monotonic()
        yield size
        done, now = done + size, monotonic()
        if done == total or (deadline and deadline.passed):
            return
        size = max(first, int(size * min(4, SLICE_SECONDS / max(now - began, 1e-6))))
