"""Dominion as numbers. `Lc1-Lc2` is a move, an order or a capture, and `Lc1-Lc2+` spends an extra move."""

from collections.abc import Iterator
from itertools import chain, product
from typing import Any

import numpy as np

from fabletop.core import State
from fabletop.games.dominion import kernels
from fabletop.games.dominion.field import SIDES, TIER_NAMES, TITLES, Field, side_of
from fabletop.games.dominion.kernels import (
    CAPTURE,
    EXTRA,
    FLAT,
    LINES,
    PLAIN,
    SIZE,
    SQUARES,
    STEPS,
    TIERS,
    WAYS,
)
from fabletop.games.dominion.notation import spell
from fabletop.games.dominion.rules import Dominion, Table
from fabletop.kit.compiled import NO_MOVE
from fabletop.kit.kernels import Array
from fabletop.kit.learning.boards import Boards, Games, Part, history, numbers, past_layout
from fabletop.kit.rays import OFF, code_of, parts_of

MOST_ORDERS = 12


class DominionBoards(Boards):
    game: Dominion
    kernels = kernels
    past = past_layout(battle="?", plans=("i4", (2, MOST_ORDERS)))
    implied = """ending winner landed blows pieces held key
        truce beast_reach centre_squares centre_tiers fewest_pieces endgame_from last_turn"""
    tiers = tuple(f" on {name}" for name in TIER_NAMES)

    def __init__(self, game: Dominion) -> None:
        names = {
            code_of(*ends, kind): spell(code_of(*ends, EXTRA if kind == EXTRA else PLAIN))
            for kind, ends in product((PLAIN, CAPTURE, EXTRA), list(_runs()))
        }
        super().__init__(game, np.arange(SQUARES).reshape(TIERS, SIZE, SIZE).tolist(), names)

    def parts(self) -> Iterator[Part]:
        yield self.cells("cells", {cell: f"{SIDES[side_of(cell)]} {title}" for cell, title in TITLES.items()})
        yield Part([f"order {number + 1}" for number in range(self.game.options.opening_moves)], self.orders)
        yield from (numbers("battle"), *self.last_move(), history())

    def orders(self, fields: Any) -> Array:
        """Until the battle's first move, −1 where each known order begins and 1 where it ends."""
        plans = fields["plans"][:, :, : self.game.options.opening_moves]
        found = np.zeros((len(plans), plans.shape[2], SQUARES), np.int8)
        games, _, turns = given = np.nonzero(plans * (fields["last"] == NO_MOVE)[:, None, None])
        source, target, _ = parts_of(plans[given])
        found[games, turns, source], found[games, turns, target] = -1, 1
        return found

    def games(self, sight: Table) -> Games:
        """In the blind opening, the board is as the seat's own orders would leave it."""
        plans = [plan or () for plan in sight.plans]
        games = super().games(
            sight.battle or Field().marched(chain(*plans)).position(self.engine, self.game.options)
        )
        games.pasts["battle"] = bool(sight.battle)
        for seat, plan in enumerate(plans):
            games.pasts["plans"][0, seat, : len(plan)] = plan
        return games

    def is_compiled(self, state: State) -> bool:
        return bool(state.facts.battle)


def _runs() -> Iterator[tuple[int, int]]:
    """To the edge along a tier, so that no reach changes the ids; or one step to another tier."""
    for source, way in product(range(SQUARES), range(WAYS)):
        target = int(STEPS[source, way])
        while target != OFF:
            yield source, target
            target = OFF if FLAT <= way < LINES else int(STEPS[target, way])


encoding = DominionBoards
