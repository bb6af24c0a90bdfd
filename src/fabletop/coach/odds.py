"""Each seat's chance of winning from a state: by the game's own search, or else by playing it out."""

from collections.abc import Callable
from random import Random
from time import monotonic
from typing import Any, TypeAlias

from fabletop.bots import bot
from fabletop.bots.appraisal import Appraisal
from fabletop.core import AnyGame, Deadline, Level, Move, Outcome, State, Thought, View
from fabletop.core.bot import USUAL_EFFORT

Chances: TypeAlias = tuple[float, ...]

_ADVISER_EFFORT = 30
_USUAL_SECONDS = 0.1
_PATIENCE = 3
_TIMINGS = 3
_FAR_TOO_SLOW = 30


class Searcher:
    """Each look takes about `seconds`. It is a fixed effort, cut short only on a slow or busy computer."""

    def __init__(self, game: AnyGame, seconds: float) -> None:
        self._appraise: Callable[[View[Any], Thought], Appraisal | None]
        self._appraise, self._seconds = game.entry.module("appraisal").appraise, seconds

    def chances(self, state: State, seed: int) -> Chances | None:
        if state.outcome:
            return shares(state.game, state.outcome)
        seat = state.to_act[0]
        found = self._opinion(state.view(seat), seed)
        return found and tuple(found.chance if it == seat else 1 - found.chance for it in range(2))

    def advice(self, view: View[Any]) -> Move | None:
        found = self._opinion(view, 0)
        return found and found.move

    def _opinion(self, view: View[Any], seed: int) -> Appraisal | None:
        deadline = Deadline.after(self._seconds * _PATIENCE)
        effort = max(1, round(USUAL_EFFORT * self._seconds / _USUAL_SECONDS))
        return self._appraise(view, Thought("strong", Random(seed), deadline, effort))


class Playouts:
    """Each look is one game between quick bots, who see only their own views."""

    def __init__(self, level: Level) -> None:
        self._level = level

    def chances(self, state: State, seed: int) -> Chances:
        state, player = state.reseeded(seed), bot(self._level, seed, effort=1)
        while not state.outcome:
            seat = state.to_act[0]
            state = state.play(player.choose(state.view(seat)), seat)
        return shares(state.game, state.outcome)

    def advice(self, view: View[Any]) -> Move:
        return bot("strong", 0, effort=_ADVISER_EFFORT).choose(view)


def shares(game: AnyGame, outcome: Outcome) -> Chances:
    if outcome.is_draw:
        return (1 / max(2, len(game.teams)),) * game.players
    return tuple(float(seat in outcome.winners) for seat in range(game.players))


def affordable(state: State, seconds: float) -> tuple[Playouts, float]:
    """The better players if a playout of theirs takes no longer than this, and what one does take."""
    costs = []
    for judge in (Playouts("medium"), Playouts("easy")):
        judge.chances(state, 0)  # untimed, since it may load tables
        began = monotonic()
        for timed in range(1, _TIMINGS + 1):
            judge.chances(state, timed)
            if monotonic() - began > _FAR_TOO_SLOW * seconds:
                break
        costs.append((judge, max(1e-6, (monotonic() - began) / timed)))
        if costs[0][1] <= seconds:
            break
    return costs[-1] if 2 * costs[-1][1] < costs[0][1] else costs[0]
