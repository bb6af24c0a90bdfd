"""The review of a finished game: who was winning, where that changed, and what would have been better.

Chances are judged with every secret open. A better move is found, and tested, from its player's view alone.
"""

from collections.abc import Callable, Iterable
from itertools import count, pairwise
from math import sqrt
from statistics import fmean, stdev
from time import monotonic
from typing import Any, NamedTuple

from fabletop.coach.advice import Hint, explained
from fabletop.coach.odds import Chances, Playouts, Searcher, affordable
from fabletop.core import Ending, Move, State, Step, View

SECONDS = 15.0
"""About the time that the chart takes. The turning points take up to as long again."""
MOST_TURNS = 4
LEAST_SWING = 0.15
LEAST_GAIN = 0.05
FEWEST_SEARCHES, MOST_SEARCHES = 100, 300
"""A shorter game is reviewed sooner, and a longer one at intervals."""
FEWEST_POINTS, MOST_POINTS = 6, 40
USUAL_PLAYOUTS, MOST_PLAYOUTS = 64, 400
_CHANCE_SEARCHES = 8
_MOST_SUSPECTS = 6
_CORE = 0.6
"""A swing is narrowed to a half of its moves that holds this much of it."""


class Better(NamedTuple):
    moment: int
    played: Move
    hint: Hint
    sure: bool
    """It did clearly better than the move played. Otherwise it is a strong bot's choice, and did no worse."""


class Turn(NamedTuple):
    """A seat's chance fell between two moments. A moment is the number of moves made."""

    start: int
    end: int
    seat: int
    before: float
    after: float
    better: Better | None = None


class Review(NamedTuple):
    progress: float
    chances: dict[int, Chances]
    playouts: int
    """Behind each of the chances; 0 where they come from a search."""
    turns: tuple[Turn, ...] = ()


def review(final: State, seconds: float = SECONDS, tell: Callable[[Any], None] = lambda _: None) -> Review:
    """`tell` hears the review as it grows."""
    reviewer = _Reviewer(final, seconds)
    reviewer.chart(lambda done: tell(reviewer.so_far(0.6 * done)))
    swings, turns = reviewer.swings(), list[Turn]()
    for swing in swings:
        tell(reviewer.so_far(0.6 + 0.4 * len(turns) / len(swings), turns))
        turns.append(reviewer.second_guessed(reviewer.narrowed(swing)))
    return reviewer.so_far(1, turns)


class _Reviewer:
    def __init__(self, final: State, seconds: float) -> None:
        states = [final.previous if isinstance(final.step, Ending) and final.previous else final]
        while states[-1].previous:
            states.append(states[-1].previous)
        self.states, self.game, self.seconds = states[::-1], final.game, seconds
        self.searching = self.game.entry.has("appraisal")
        self.judge: Searcher | Playouts
        if self.searching:
            searches = max(FEWEST_SEARCHES, min(len(states), MOST_SEARCHES))
            self.judge, self.points = Searcher(self.game, seconds / searches), searches
        else:
            self.judge, each = affordable(states[len(states) // 2], seconds / (MOST_POINTS * USUAL_PLAYOUTS))
            self.points = max(FEWEST_POINTS, min(MOST_POINTS, int(seconds / (each * USUAL_PLAYOUTS))))
        self.looks: dict[int, list[Chances]] = {}
        self.rounds = 0

    def so_far(self, progress: float, turns: Iterable[Turn] = ()) -> Review:
        return Review(progress, self._chances(), 0 if self.searching else self.rounds, tuple(sorted(turns)))

    def chart(self, tell: Callable[[float], None]) -> None:
        last = len(self.states) - 1
        points = sorted({round(last * point / (self.points - 1)) for point in range(self.points)})
        if self.searching:
            self.rounds = 1
            for done, moment in enumerate(points, 1):
                self._look(moment)
                if done % 8 == 0:
                    tell(done / len(points))
            return
        began, told = monotonic(), 0.0
        for self.rounds in range(1, MOST_PLAYOUTS + 1):
            for moment in points:
                self._look(moment)
            done = max((monotonic() - began) / self.seconds, self.rounds / MOST_PLAYOUTS)
            if done >= 1:
                return
            if done > told + 0.1:
                tell(told := done)

    def swings(self) -> list[Turn]:
        # Two points of playouts differ by chance alone with a deviation of up to √(1 / 2n).
        least = LEAST_SWING if self.searching else max(LEAST_SWING, 2 * sqrt(0.5 / self.rounds))
        chances = self._chances()
        falls = [_fall(chances, start, end) for start, end in pairwise(chances)]
        clear = [it for it in falls if it.before - it.after >= least]
        return sorted(clear, key=lambda it: it.after - it.before)[:MOST_TURNS]

    def narrowed(self, turn: Turn) -> Turn:
        while turn.end - turn.start > 1:
            middle = (turn.start + turn.end) // 2
            if not self._look(middle):
                break
            ends = pairwise((turn.start, middle, turn.end))
            halves = [_fall(self._chances(), start, end, turn.seat) for start, end in ends]
            half = max(halves, key=lambda it: it.before - it.after)
            if half.before - half.after < max(LEAST_SWING, _CORE * (turn.before - turn.after)):
                break
            turn = half
        return turn

    def second_guessed(self, turn: Turn) -> Turn:
        """With the best alternative to one of the falling side's last decisions, if there is one."""
        side, best = next(team for team in self.game.teams if turn.seat in team), 0.0
        decisions = [moment for moment in range(turn.end) if self._decider(moment) in side]
        suspects = [moment for moment in decisions if moment >= turn.start] or decisions[-1:]
        for moment in suspects[-_MOST_SUSPECTS:]:
            step = self.states[moment + 1].step
            assert isinstance(step, Step)
            view = self.states[moment].view(step.seat)
            other = self.judge.advice(view)
            if other is None or other == step.move or other not in view.moves:
                continue
            gain, doubt = self._gain(view, other, step.move)
            if gain > best and (gain >= LEAST_GAIN or not self.searching):
                better = Better(moment, step.move, explained(view, other), gain > max(LEAST_GAIN, 2 * doubt))
                best, turn = gain, turn._replace(seat=step.seat, better=better)
        return turn

    def _gain(self, view: View[Any], move: Move, played: Move) -> tuple[float, float]:
        """How much more the move wins, over presents that fit the view; and the standard error of that."""
        assert view.seat is not None
        lucky = self.game.entry.chance
        most = MOST_PLAYOUTS if not self.searching else _CHANCE_SEARCHES if lucky else 1
        until, gains = monotonic() + self.seconds / (3 * MOST_TURNS), list[float]()
        for seed in count():
            present = self.game.imagine(view, seed)
            ours, theirs = (self.judge.chances(present.play(it, view.seat), seed) for it in (move, played))
            gains.append(ours[view.seat] - theirs[view.seat] if ours and theirs else 0.0)
            if len(gains) == most or (len(gains) >= _CHANCE_SEARCHES and monotonic() > until):
                break
        return fmean(gains), stdev(gains) / sqrt(len(gains)) if len(gains) > 1 else 0.0

    def _decider(self, moment: int) -> int | None:
        """The seat that moved, if it chose among listed moves."""
        step = self.states[moment + 1].step
        if not isinstance(step, Step):
            return None
        moves = self.states[moment].moves(step.seat)
        return step.seat if len(moves) > 1 and step.move in moves else None

    def _look(self, moment: int) -> bool:
        """Bring a moment up to the present number of rounds. False if nothing can be said of it."""
        looks = self.looks.get(moment, [])
        for seed in range(len(looks), self.rounds):
            found = self.judge.chances(self.states[moment], seed)
            if found is None:
                return False
            looks.append(found)
        self.looks[moment] = looks
        return True

    def _chances(self) -> dict[int, Chances]:
        means = {at: tuple(map(fmean, zip(*self.looks[at], strict=True))) for at in sorted(self.looks)}
        if self.searching:
            # A mover stood at least as well as the move that they then found, unless luck did it.
            for moment in reversed(means):
                step = self.states[moment + 1].step if moment + 1 in means else None
                if isinstance(step, Step) and not step.chance:
                    means[moment] = max(means[moment], means[moment + 1], key=lambda it: it[step.seat])
        return means


def _fall(chances: dict[int, Chances], start: int, end: int, seat: int | None = None) -> Turn:
    """Of the seat, or of whichever lost most."""
    before, after = chances[start], chances[end]
    if seat is None:
        seat = max(range(len(before)), key=lambda it: before[it] - after[it])
    return Turn(start, end, seat, before[seat], after[seat])
