"""A shot as a move: a line and a strength from a grid, a little wobble, and a bot's way of choosing one.

`L3 7` is three notches left of straight ahead, at the seventh strength; `C` is straight ahead.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from fabletop.core import Move, Thought, UnreadableMove, quoted

_SPREAD = 50
_SIMULATIONS = 40
"""For the usual effort."""


class Stroke(NamedTuple):
    notch: int
    """Below 0 to the left."""
    strength: int
    """From 1."""

    def __str__(self) -> str:
        return f"{line_name(self.notch)} {self.strength}"


class Hand(NamedTuple):
    """How many shots a bot pictures, and by how many notches and strengths it strays from the best."""

    pictures: int | None
    notches: float
    strengths: float


HANDS = {"easy": Hand(6, 1.8, 0.9), "medium": Hand(30, 0.6, 0.35), "strong": Hand(None, 0, 0)}


def line_name(notch: int) -> str:
    return f"{'L' if notch < 0 else 'R'}{abs(notch)}" if notch else "C"


def read_stroke(text: str) -> Stroke:
    found = re.fullmatch(r"(?:C|([LR]) ?([0-9]{1,3})) ([0-9]{1,3})", text.upper())
    if not found:
        raise UnreadableMove(f"A shot is a line and a strength, such as 'L3 7' or 'C 5', not {quoted(text)}.")
    return Stroke(int(found[2] or 0) * (-1 if found[1] == "L" else 1), int(found[3]))


@dataclass(frozen=True)
class StrokeGrid:
    notches: int
    """To each side."""
    step: float
    """Degrees between notches."""
    speeds: tuple[float, ...]
    wobble: float
    """The most that the hardest shot strays, in notches. The gentlest strays half as much."""

    @property
    def lines(self) -> range:
        return range(-self.notches, self.notches + 1)

    @property
    def strengths(self) -> range:
        return range(1, len(self.speeds) + 1)

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        return tuple(str(Stroke(notch, strength)) for notch in self.lines for strength in self.strengths)

    def refusal(self, move: Move) -> str:
        if read_stroke(move).notch not in self.lines:
            return f"That line is too wide: they run from L{self.notches} to R{self.notches}."
        return f"Strengths run from 1 to {len(self.speeds)}."

    def nearest(self, notch: float, strength: float) -> Stroke:
        return Stroke(
            max(-self.notches, min(self.notches, round(notch))),
            max(1, min(len(self.speeds), round(strength))),
        )

    def release(self, stroke: Stroke, below: Callable[[int], int]) -> tuple[float, float]:
        """The degrees off straight ahead, and the speed, with which the stroke really leaves the hand."""
        aside, ahead = (_tremor(below) * self.wobble for _ in range(2))
        haste = 0.5 + 0.5 * stroke.strength / len(self.speeds)
        speed = self.speeds[stroke.strength - 1] * (1 + 0.03 * ahead)
        return round(self.step * (stroke.notch + haste * aside), 3), round(speed, 1)


def steady(below: int) -> int:
    """Stands in for chance, for a hand that does not wobble at all."""
    return 0


def _tremor(below: Callable[[int], int]) -> float:
    """From −1 to 1, and most often near 0."""
    first, second = divmod(below(_SPREAD**2), _SPREAD)
    return (first - second) / (_SPREAD - 1)


def choose_stroke(
    grid: StrokeGrid, ideas: Iterable[Stroke], worth: Callable[[Stroke], float], thought: Thought
) -> Move:
    """Picture the ideas in turn, and between them the best so far again, since a lucky wobble flatters.

    `worth` simulates the stroke once, with a wobble of its own.
    """
    hand, rng = HANDS[thought.level], thought.rng
    fresh = iter(dict.fromkeys(ideas))
    tried: dict[Stroke, list[float]] = {}
    usual = 0.0

    def promise(stroke: Stroke) -> float:
        results: Sequence[float] = tried[stroke]
        return (sum(results) + usual) / (len(results) + 1)

    for count in thought.rounds(_SIMULATIONS, hand.pictures):
        stroke = next(fresh, None) if count % 3 < 2 else None
        if stroke is None:
            stroke = min(sorted(tried, key=promise)[-4:], key=lambda it: (len(tried[it]), -promise(it)))
        tried.setdefault(stroke, []).append(worth(stroke))
        usual = fmean(results[0] for results in tried.values())
    best = max(tried, key=promise)
    return str(grid.nearest(rng.gauss(best.notch, hand.notches), rng.gauss(best.strength, hand.strengths)))
