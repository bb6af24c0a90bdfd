"""Each seat's chance of winning from a state: by the game's own search, or else by playing it out."""

from collections.abc import Callable
from random import Random
from typing import Any, TypeAlias

from fabletop.bots import bot
from fabletop.bots.appraisal import Appraisal
from fabletop.core import AnyGame, Move, Outcome, State, Thought, View

Chances: TypeAlias = tuple[float, ...]

_ADVISER_EFFORT = 50


class Searcher:
    """One look is as good as many."""

    def __init__(self, game: AnyGame, effort: int) -> None:
        self._appraise: Callable[[View[Any], Thought], Appraisal | None]
        self._appraise, self._effort = game.entry.module("appraisal").appraise, effort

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
        return self._appraise(view, Thought("strong", Random(seed), effort=self._effort))


class Playouts:
    """Each look is one game between quick bots, who see only their own views."""

    def chances(self, state: State, seed: int) -> Chances:
        state, player = state.reseeded(seed), bot("medium", seed, effort=1)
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
