"""Each seat's chance of winning along a game, judged with every secret open."""

from collections.abc import Callable
from statistics import fmean
from time import monotonic

from fabletop.coach.odds import Chances, Playouts, Searcher, affordable
from fabletop.core import State, Step

FEWEST_SEARCHES, MOST_SEARCHES = 100, 300
"""A shorter game is charted sooner, and a longer one at intervals."""
FEWEST_POINTS, MOST_POINTS = 6, 40
USUAL_PLAYOUTS, MOST_PLAYOUTS = 64, 400


class Chart:
    """A moment is the number of moves made. A look at one is a search or a playout."""

    def __init__(self, states: list[State], seconds: float) -> None:
        self.states, self._seconds, game = states, seconds, states[0].game
        self.searching = game.entry.has("appraisal")
        self.judge: Searcher | Playouts
        if self.searching:
            points = max(FEWEST_SEARCHES, min(len(states), MOST_SEARCHES))
            self.judge = Searcher(game, seconds / points)
        else:
            self.judge, each = affordable(states[len(states) // 2], seconds / (MOST_POINTS * USUAL_PLAYOUTS))
            points = max(FEWEST_POINTS, min(MOST_POINTS, int(seconds / (each * USUAL_PLAYOUTS))))
        self._points = sorted({round((len(states) - 1) * point / (points - 1)) for point in range(points)})
        self._looks: dict[int, list[Chances]] = {}
        self.rounds = 0
        """Every moment on the chart has had at least this many looks."""

    def draw(self, tell: Callable[[float], None]) -> None:
        if self.searching:
            self.rounds = 1
            for covered, moment in enumerate(self._points, 1):
                self.cover(moment)
                if covered % 8 == 0:
                    tell(covered / len(self._points))
            return
        began, told = monotonic(), 0.0
        for self.rounds in range(1, MOST_PLAYOUTS + 1):
            for moment in self._points:
                self.cover(moment)
            done = max((monotonic() - began) / self._seconds, self.rounds / MOST_PLAYOUTS)
            if done >= 1:
                return
            if done > told + 0.1:
                tell(told := done)

    def cover(self, moment: int, looks: int = 0) -> bool:
        """Bring a moment up to this many looks, or to the others'. False if nothing can be said of it."""
        seeds = range(len(self._looks.get(moment, ())), looks or self.rounds)
        return all(self.look(moment, seed) for seed in seeds)

    def look(self, moment: int, seed: int) -> Chances | None:
        if found := self.judge.chances(self.states[moment], seed):
            self._looks.setdefault(moment, []).append(found)
        return found

    def chances(self) -> dict[int, Chances]:
        means = {at: tuple(map(fmean, zip(*self._looks[at], strict=True))) for at in sorted(self._looks)}
        if self.searching:
            # A mover stood at least as well as the move that they then found, unless luck did it.
            for moment in reversed(means):
                step = self.states[moment + 1].step if moment + 1 in means else None
                if isinstance(step, Step) and not step.chance:
                    means[moment] = max(means[moment], means[moment + 1], key=lambda it: it[step.seat])
        return means
