"""What a bot is, and what a game gives so that bots can play it well."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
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


@dataclass(frozen=True, slots=True)
class Thought:
    """The terms of one decision. Exactly one of `deadline` and `effort` is set."""

    level: Level
    rng: Random
    deadline: float | None = None
    """On the clock of `time.monotonic`."""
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
            if done == limit or (self.deadline is not None and monotonic() >= self.deadline):
                return


class Strategy(Protocol):
    def __call__(self, view: View[Any], thought: Thought, /) -> Move:
        """A game's choice at `easy`, `medium` or `strong`, made from the view and `thought.rng` alone."""
