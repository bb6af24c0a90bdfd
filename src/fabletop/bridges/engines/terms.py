"""What our engines share: the terms that they are started on, and reading what they are told."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, BinaryIO

from fabletop.core import Deadline, Level, Thought

LONGEST_LINE = 1 << 20
USUAL_SECONDS = 1.0
LAG_SECONDS = 0.05
"""Kept back from a clock, for the answer's journey."""


@dataclass(frozen=True)
class Terms:
    level: Level = "strong"
    seconds: float | None = None
    effort: int | None = None
    rng: Random = field(default_factory=Random)
    options: Mapping[str, Any] = field(default_factory=dict)

    def thought(self, granted: float | None) -> Thought:
        """For one move, of which the other program's clock grants so many seconds, if it keeps one."""
        limits = [it for it in (granted, self.seconds) if it is not None]
        if not limits and self.effort:
            return Thought(self.level, self.rng, effort=self.effort)
        return Thought(self.level, self.rng, Deadline.after(min(limits, default=USUAL_SECONDS)), self.effort)


def share(left: float, moves: int, increment: float = 0) -> float:
    """The seconds for one move, with so many left for so many moves."""
    return max(0.0, min(left / max(1, moves) + 0.8 * increment, 0.8 * left) - LAG_SECONDS)


def lines(stream: BinaryIO) -> Iterator[str | None]:
    """Each line as it arrives, whatever its bytes. None stands for one that was too long."""
    while line := stream.readline(LONGEST_LINE):
        if len(line) < LONGEST_LINE or line.endswith(b"\n"):
            yield line.decode("utf-8-sig", errors="replace")
            continue
        while (rest := stream.readline(LONGEST_LINE)) and not rest.endswith(b"\n"):
            pass
        yield None
