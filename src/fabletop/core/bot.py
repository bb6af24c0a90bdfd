"""What a bot is, and what a game gives so that bots can play it well."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import inf
from random import Random
from time import monotonic
from typing import Any, Literal, Protocol, TypeAlias, get_args

from fabletop.core.turn import Move
from fabletop.core.view import View

Level: TypeAlias = Literal["random", "easy", "medium", "strong"]
LEVELS: tuple[Level, ...] = get_args(Level)
USUAL_EFFORT = 100


class Bot(Protocol):
    def choose(self, view: View[Any]) -> Move:
        """One of `view.moves`, or an open form."""


@dataclass(slots=True)
class Deadline:
    """When thinking must stop. Another thread may bring it forward."""

    at: float = inf
    """On the clock of `time.monotonic`."""

    @classmethod
    def after(cls, seconds: float) -> Deadline:
        return cls(monotonic() + seconds)

    @property
    def passed(self) -> bool:
        return monotonic() >= self.at

    def cancel(self) -> None:
        self.at = -inf


@dataclass(frozen=True, slots=True)
class Thought:
    """The terms of one decision. With an `effort`, the deadline passes only if the bot is cancelled."""

    level: Level
    rng: Random
    deadline: Deadline = field(default_factory=Deadline)
    effort: int | None = None
    """A budget that gives the same move on any computer. The usual 100 is about a tenth of a second."""

    def allowance(self, usual: int) -> int | None:
        """The units of work that the effort buys, where the usual effort buys `usual`. None if timed."""
        return None if self.effort is None else max(1, usual * self.effort // USUAL_EFFORT)

    def rounds(self, usual: int, most: int | None = None) -> Iterator[int]:
        """Count rounds of work, at least one, until the effort or the time is spent, or `most` are done."""
        limit = min((bound for bound in (self.allowance(usual), most) if bound is not None), default=None)
        done = 0
        while True:
            yield done
            done += 1
            if done == limit or self.deadline.passed:
                return


class Strategy(Protocol):
    def __call__(self, view: View[Any], thought: Thought, /) -> Move:
        """A game's choice at `easy`, `medium` or `strong`, made from the view and `thought.rng` alone."""
