"""The review of a finished game: who was winning, where that changed, and what would have been better.

A chart of many rough points always has some steep falls, so each is tested again before it is called a
turning point. A better move is found, and tested, from its player's view alone.
"""

from collections.abc import Callable, Iterable
from itertools import count, pairwise
from math import inf, sqrt
from statistics import fmean, stdev
from time import monotonic
from typing import Any, NamedTuple

from fabletop.coach.advice import Hint, explained
from fabletop.coach.chart import MOST_PLAYOUTS, Chart
from fabletop.coach.odds import Chances
from fabletop.core import Ending, Move, State, Step, View

SECONDS = 15.0
"""About the time that the chart takes. The turning points take up to as long again."""
MOST_TURNS = 4
LEAST_SWING = 0.15
LEAST_GAIN = 0.05
CLEAR = 2.5
"""Standard errors. Luck alone passes about one test in 160, and a review makes a dozen or so."""
_MOST_SWINGS = 8
_MOST_SUSPECTS = 6
_FEWEST_SEARCHES, _CHANCE_SEARCHES = 3, 8
_CORE = 0.6
"""The share of a swing that must be left when it is narrowed, or taken with its neighbours."""


class Better(NamedTuple):
    moment: int
    played: Move
    hint: Hint
    sure: bool
    """It did clearly better than the move played. Otherwise a strong bot chose it, and nothing is proved."""


class Turn(NamedTuple):
    """A seat's chance fell between two moments. A moment is the number of moves made."""

    start: int
    end: int
    seat: int
    before: float
    after: float
    better: Better | None = None

    @property
    def fall(self) -> float:
        return self.before - self.after


class Review(NamedTuple):
    progress: float
    chances: dict[int, Chances]
    playouts: int
    """The fewest behind any of the chances; 0 where they come from a search."""
    turns: tuple[Turn, ...] = ()


def review(final: State, seconds: float = SECONDS, tell: Callable[[Any], None] = lambda _: None) -> Review:
    """`tell` hears the review as it grows."""
    states = [final.previous if isinstance(final.step, Ending) and final.previous else final]
    while states[-1].previous:
        states.append(states[-1].previous)
    if len(states) == 1:
        return Review(1, {}, 0)
    chart = Chart(states[::-1], seconds)
    chart.draw(lambda done: tell(_so_far(chart, 0.6 * done)))
    reviewer = _Reviewer(chart, seconds)
    swings = reviewer.swings()
    for tried, swing in enumerate(swings):
        tell(_so_far(chart, 0.6 + 0.4 * tried / len(swings), reviewer.turns))
        reviewer.examine(swing)
    return _so_far(chart, 1, reviewer.turns)


def _so_far(chart: Chart, progress: float, turns: Iterable[Turn] = ()) -> Review:
    chances = chart.chances()
    charted = (_fall(chances, it.start, it.end, it.seat)._replace(better=it.better) for it in turns)
    playouts = 0 if chart.searching else chart.rounds
    return Review(progress, chances, playouts, tuple(sorted(charted, key=lambda it: it.start)))


class _Reviewer:
    def __init__(self, chart: Chart, seconds: float) -> None:
        self.chart, self.states, self.game = chart, chart.states, chart.states[0].game
        self.turns: list[Turn] = []
        self._seconds = seconds
        # A search minds its own time. A playout cannot, and one of skittles takes seconds.
        self._deadline = inf if chart.searching else monotonic() + seconds
        self._fresh_seeds = count(MOST_PLAYOUTS)

    def swings(self) -> list[Turn]:
        """The falls that are worth a test, the steepest first."""
        chances = self.chart.chances()
        falls = [_fall(chances, start, end) for start, end in pairwise(chances)]
        if self.chart.searching:
            falls = [it for it in falls if it.end - it.start > 1 or _lasts(chances, it)]
        # Two points of playouts differ by chance alone with a deviation of up to √(1 / 2n).
        least = max(LEAST_SWING, 0 if self.chart.searching else 1.5 * sqrt(0.5 / self.chart.rounds))
        return sorted((it for it in falls if it.fall >= least), key=lambda it: -it.fall)[:_MOST_SWINGS]

    def examine(self, swing: Turn) -> None:
        if len(self.turns) == MOST_TURNS:
            return
        for turn in dict.fromkeys((self._narrowed(swing), swing)):
            if self._holds(turn):
                self.turns.append(self._second_guessed(turn))
                return

    def _narrowed(self, turn: Turn) -> Turn:
        while turn.end - turn.start > 1 and monotonic() < self._deadline:
            middle = (turn.start + turn.end) // 2
            if not self.chart.cover(middle):
                break
            chances, ends = self.chart.chances(), pairwise((turn.start, middle, turn.end))
            half = max((_fall(chances, start, end, turn.seat) for start, end in ends), key=lambda it: it.fall)
            if half.fall < max(LEAST_SWING, _CORE * turn.fall):
                break
            turn = half
        return turn

    def _holds(self, turn: Turn) -> bool:
        """Whether the fall is still there on looks that had no part in picking it out."""
        chart, (start, end, seat, *_) = self.chart, turn
        if chart.searching:
            for moment in {max(0, start - 1), start, end, min(end + 1, len(self.states) - 1)}:
                chart.cover(moment, 2)
            clear = _lasts(chart.chances(), turn)
        else:
            fall, doubt = self._measure(seat, lambda seed: (chart.look(start, seed), chart.look(end, seed)))
            clear = fall > CLEAR * doubt
        return clear and _fall(chart.chances(), start, end, seat).fall >= LEAST_SWING

    def _second_guessed(self, turn: Turn) -> Turn:
        """With the best alternative to one of the falling side's last decisions, if there is one."""
        side = next(team for team in self.game.teams if turn.seat in team)
        if isinstance(last := self.states[turn.end].step, Step) and last.seat in side:
            turn = turn._replace(seat=last.seat)
        decisions = [moment for moment in range(turn.end) if self._decider(moment) in side]
        suspects = [moment for moment in decisions if moment >= turn.start] or decisions[-1:]
        blamed, best = {it.better.moment for it in self.turns if it.better}, (False, LEAST_GAIN)
        for moment in reversed(suspects[-_MOST_SUSPECTS:]):
            if moment in blamed or monotonic() > self._deadline:
                continue
            step = self.states[moment + 1].step
            assert isinstance(step, Step)
            view = self.states[moment].view(step.seat)
            other = self.chart.judge.advice(view)
            if other is None or other == step.move or other not in view.moves:
                continue
            gain, doubt = self._gain(view, other, step.move)
            sure = gain > max(LEAST_GAIN, CLEAR * doubt)
            if (sure, gain) > best:
                better = Better(moment, step.move, explained(view, other), sure)
                best, turn = (sure, gain), turn._replace(seat=step.seat, better=better)
        return turn

    def _gain(self, view: View[Any], move: Move, played: Move) -> tuple[float, float]:
        """How much more the move wins, over presents that fit the view."""

        def trial(seed: int) -> Iterable[Chances | None]:
            present = self.game.imagine(view, seed)
            return [self.chart.judge.chances(present.play(it, view.seat), seed) for it in (move, played)]

        assert view.seat is not None
        return self._measure(view.seat, trial)

    def _measure(self, seat: int, trial: Callable[[int], Iterable[Chances | None]]) -> tuple[float, float]:
        """By how much the seat does better in the first of a trial's two looks, and the standard error."""
        if self.chart.searching:
            trials = _CHANCE_SEARCHES if self.game.entry.chance else _FEWEST_SEARCHES
            gaps, until = list[float](), inf
        else:
            # A trial each way is counted in, so that a few that happen to agree prove nothing.
            gaps, trials = [1.0, -1.0], MOST_PLAYOUTS
            until = min(self._deadline, monotonic() + self._seconds / (2 * MOST_TURNS))
        for _ in range(trials):
            if monotonic() > until:
                break
            first, second = trial(next(self._fresh_seeds))
            gaps.append(first[seat] - second[seat] if first and second else 0.0)
        return fmean(gaps), stdev(gaps) / sqrt(len(gaps))

    def _decider(self, moment: int) -> int | None:
        """The seat that moved, if it chose among listed moves."""
        step = self.states[moment + 1].step
        if not isinstance(step, Step):
            return None
        moves = self.states[moment].moves(step.seat)
        return step.seat if len(moves) > 1 and step.move in moves else None


def _fall(chances: dict[int, Chances], start: int, end: int, seat: int | None = None) -> Turn:
    """Of the seat, or of whichever lost most."""
    before, after = chances[start], chances[end]
    if seat is None:
        seat = max(range(len(before)), key=lambda it: before[it] - after[it])
    return Turn(start, end, seat, before[seat], after[seat])


def _lasts(chances: dict[int, Chances], turn: Turn) -> bool:
    """A search that flatters whoever is to move draws a saw, whose teeth cancel over two moves."""
    spans = [it for it in ((turn.start - 1, turn.end), (turn.start, turn.end + 1)) if {*it} <= chances.keys()]
    falls = [_fall(chances, start, end, turn.seat).fall for start, end in spans]
    return not falls or fmean(falls) >= _CORE * LEAST_SWING
