"""The bots of Stones. The search picks a stone; when to pass, and what is dead, is settled here."""

from collections.abc import Collection
from typing import cast

import numpy as np

from fabletop.bots.mcts import Search
from fabletop.core import Move, Thought, View
from fabletop.games.stones import count, kernels, notation, playouts
from fabletop.games.stones.kernels import BLACK, NOWHERE
from fabletop.games.stones.notation import PASS
from fabletop.games.stones.points import points_of
from fabletop.games.stones.referee import MARKING, Facts, laid
from fabletop.games.stones.rules import Stones, proposed
from fabletop.kit.kernels import Board

SEARCH = Search(kernels, playouts)
USUAL_SIMULATIONS = 2500
"""On 9×9, and in proportion fewer on more points."""
MOST_SIMULATIONS = {"easy": 40, "medium": 700}
FEWEST_SIMULATIONS = 16
LESSER_SHARE = 0.25
"""How much of an effort the lesser levels use, so that they stay below `strong` on a small budget."""
SURE = 0.75
"""A point whose outlook is beyond this is no longer in doubt."""
DECIDED = 0.88
SLACK = 0.06
"""How much of a decided game's worth a bot will give up to finish it tidily."""


def choose(view: View[Facts], thought: Thought) -> Move:
    game, facts = cast(Stones, view.game), view.sight
    if facts.ending.stage == MARKING:
        return _marks(facts)
    # Once play has resumed, the other player cannot be trusted to agree on anything.
    agreeing = game.options.dead_stones == "agree" and not facts.ending.resumed
    dead = count.likely_dead(facts.grid) if agreeing else frozenset()
    standing = _standing(game, facts, dead)
    board, codes = _board(game, facts), game.points.codes
    moves = np.empty(kernels.MOST_MOVES, np.int32)
    worthwhile = set(moves[: playouts.candidates(board, moves)].tolist())
    sensible = [point for point, free in enumerate(facts.allowed) if free and codes[point] in worthwhile]
    if not sensible or (facts.passes and standing == 1 and not agreeing):
        return PASS

    unsettled = {codes[point] for point in _unsettled(facts, sensible, dead)}
    names = {codes[point]: game.points.names[point] for point in sensible}
    if standing > 0 and len(unsettled) <= playouts.FEW_MOVES:
        names[kernels.PASS] = PASS
    prospects = SEARCH.think(board, list(names), thought.rng, _simulations(facts, thought), thought.deadline)
    hope = sum(it.worth * it.visits for it in prospects) / sum(it.visits for it in prospects)
    decided = not 1 - DECIDED < hope < DECIDED
    as_good_as_playing = standing >= hope - 2 * SLACK
    if as_good_as_playing and (not unsettled or (facts.passes and decided)):
        return PASS
    best = prospects[0]
    if decided:
        best = next((it for it in prospects if it.code in unsettled and it.worth >= hope - SLACK), best)
    return names[best.code]


def _simulations(facts: Facts, thought: Thought) -> int | None:
    share = 1 if thought.level == "strong" else LESSER_SHARE
    bought = thought.allowance(int(share * USUAL_SIMULATIONS * 81 / len(facts.grid)))
    limits = [it for it in (bought, MOST_SIMULATIONS.get(thought.level)) if it is not None]
    return max(min(limits), FEWEST_SIMULATIONS) if limits else None


def _standing(game: Stones, facts: Facts, dead: Collection[int]) -> float:
    """What the mover would get if the game were counted now: 1, a half or 0."""
    scores = count.scores(facts, game.options, dead)
    own, other = scores[facts.mover], scores[1 - facts.mover]
    return 0.5 if own == other else float(own > other)


def _unsettled(facts: Facts, places: Collection[int], dead: Collection[int]) -> list[int]:
    """Those of these points that are neither safely the mover's territory nor past hope."""
    outlook, owners = count.outlook(facts.grid), count.owners(facts.grid, dead)
    sign, colour = 1 - 2 * facts.mover, BLACK + facts.mover
    return [
        point
        for point in places
        if sign * outlook[point] > -SURE and (owners[point] != colour or sign * outlook[point] < SURE)
    ]


def _board(game: Stones, facts: Facts) -> Board:
    board, limit = laid(facts.grid)[0], game.move_limit
    board["mover"], board["prisoners"] = facts.mover, facts.prisoners
    board["last"] = NOWHERE if facts.last is None else game.points.codes[facts.last]
    board["komi"], board["for_captures"] = game.options.komi, game.options.scoring == "captures"
    board["moves_left"] = max(1, limit - facts.ply) if limit else 3 * len(facts.grid)
    return board


def _marks(facts: Facts) -> Move:
    """Accept the other's marks, unless they plainly wrong the mover."""
    grid, offered = facts.grid, proposed(facts)
    for chain in points_of(grid).chains(grid):
        own, hold = grid[min(chain)] == BLACK + facts.mover, count.hold(grid, chain)
        if (own and hold > 0) if chain <= offered else (not own and hold < 2 * count.DOOMED):
            return notation.write_marks(grid, count.likely_dead(grid))
    return notation.write_marks(grid, offered)
