"""The bots: a whole opening in one move, then alpha-beta search."""

from random import Random
from typing import cast

from fabletop.bots.alphabeta import Search
from fabletop.core import Move, Thought, View
from fabletop.games.dominion import evaluation, kernels
from fabletop.games.dominion.field import Field
from fabletop.games.dominion.kernels import AMBER
from fabletop.games.dominion.rules import Dominion, Plan, Table, written
from fabletop.kit.rays import parts_of

SEARCH = Search(kernels, evaluation, usual_nodes=120_000)
prepare = SEARCH.prepare

WHIMS = {"easy": 45.0, "medium": 14.0, "strong": 18.0}
"""How far an order's worth may be misjudged. Even the strongest must not be predictable."""
RIVALS = 4
TRIAL_NODES = 2_000
USUAL_TRIALS = 10

_PLACED: list[list[int]] = abs(evaluation.PLACED).tolist()


def choose(view: View[Table], thought: Thought) -> Move:
    game = cast(Dominion, view.game)
    if view.sight.battle:
        return SEARCH.choose(game.engine, view.sight.battle, thought)
    assert view.seat is not None
    if thought.level == "strong":
        return written(_tried(game, view.seat, thought))
    return written(_sketched(game, view.seat, thought.rng, WHIMS[thought.level]))


def _sketched(game: Dominion, seat: int, rng: Random, whim: float) -> Plan:
    """A plan that brings pieces towards the centre, one order at a time."""
    plan: Plan = ()
    for _ in range(game.options.opening_moves):
        cells, gains = Field().marched(plan).cells, {}
        for code in game.orders(seat, plan):
            source, target, _ = parts_of(code)
            gains[code] = (
                _PLACED[target][cells[source]] - _PLACED[source][cells[source]] + rng.uniform(0, whim)
            )
        plan += (max(gains, key=gains.__getitem__),)
    return plan


def _tried(game: Dominion, seat: int, thought: Thought) -> Plan:
    """The sketch that stands best against some that the enemy might have made."""
    rng, whim = thought.rng, WHIMS[thought.level]
    rivals = [_sketched(game, 1 - seat, rng, whim) for _ in range(RIVALS)]
    worth: dict[Plan, int] = {}
    for _ in thought.rounds(USUAL_TRIALS):
        plan = _sketched(game, seat, rng, whim)
        battles = (game.joined((plan, rival)) for rival in rivals)
        lead = sum(SEARCH.think(game.engine, battle, rng, nodes=TRIAL_NODES).score for battle in battles)
        worth[plan] = lead if seat == AMBER else -lead
    return max(worth, key=worth.__getitem__)
