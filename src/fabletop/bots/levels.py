"""The four levels that every game offers."""

from dataclasses import replace
from math import isfinite
from numbers import Integral, Real
from typing import Any

from fabletop.bots import ismcts
from fabletop.core import (
    LEVELS,
    BadOption,
    Deadline,
    IllegalMove,
    Level,
    Move,
    Thought,
    View,
    nearest,
    quoted,
)
from fabletop.core.chance import make_stream
from fabletop.core.view import require_view

USUAL_SECONDS = 1.0
PARTS = {"easy": 20, "medium": 4}
"""For `by_level`: a level is given one part in so many of an effort."""

_NUMBER = (float, int, Real)
_WHOLE_NUMBER = (int, Integral)


class LevelBot:
    """Plays any game, through that game's strategy. It has its own stream of chance."""

    def __init__(self, level: Level, seed: int | None, seconds: float, effort: int | None) -> None:
        self.level = level
        self._rng = make_stream(seed)
        self._seconds = seconds
        self._effort = effort
        self._deadline = Deadline()

    def choose(self, view: View[Any]) -> Move:
        require_view(view)
        if not view.moves:
            raise IllegalMove("The game is over." if view.outcome else "That seat has no move to make now.")
        if self.level == "random":
            return self._rng.choice(view.moves)
        # The clock starts first, since a game's strategy is imported when it is first asked for.
        self._deadline = Deadline.after(self._seconds) if self._effort is None else Deadline()
        strategy = view.game.strategy or ismcts.choose
        return strategy(view, Thought(self.level, self._rng, self._deadline, self._effort))

    def cancel(self) -> None:
        """From another thread: make the `choose` that is under way answer now, with its best so far."""
        self._deadline.cancel()

    def __repr__(self) -> str:
        return f"fabletop.bot({self.level!r})"


def by_level(thought: Thought) -> Thought:
    """A lower level takes a small part of its time, so it is given a small part of an effort too.

    This is for games whose rounds of thought are so dear that an effort would leave the levels alike.
    """
    if thought.effort is None:
        return thought
    return replace(thought, effort=max(1, thought.effort // PARTS.get(thought.level, 1)))


def bot(
    level: str, seed: int | None = None, seconds: float | None = None, effort: int | None = None
) -> LevelBot:
    """A bot that thinks for at most `seconds` a move (1 by default), or by a repeatable `effort`."""
    known = next((name for name in LEVELS if name == level), None)
    if known is None:
        raise BadOption(f"There is no bot level {quoted(level)}. {nearest(str(level), LEVELS)}")
    if seconds is not None and effort is not None:
        raise BadOption("Give a bot seconds or effort, not both.")
    if seconds is not None and not (isinstance(seconds, _NUMBER) and isfinite(seconds) and seconds > 0):
        raise BadOption(f"A bot's seconds must be a number above 0, not {quoted(seconds)}.")
    if effort is not None and not (isinstance(effort, _WHOLE_NUMBER) and effort >= 1):
        raise BadOption(f"A bot's effort must be a whole number from 1, not {quoted(effort)}.")
    return LevelBot(known, seed, float(seconds or USUAL_SECONDS), None if effort is None else int(effort))
