"""Bots for Unity, who leave a partner's trick alone and shield a partner's zero."""

from functools import partial

from fabletop.bots.bidding import Bidder
from fabletop.core import Move, Thought, View
from fabletop.games.unity.rules import UnityOptions
from fabletop.kit.universal.table import Sight, Table

GOOD_HAND = 6
"""The tricks that a side may hope to bid and make."""


def choose(view: View[Sight], thought: Thought) -> Move:
    return Bidder(exact=False, desperate=partial(desperate, view.game.options)).choose(view, thought)


def desperate(options: UnityOptions, table: Table) -> bool:
    """A blind zero usually fails, so one partner tries it only when the leaders are a hand from home."""
    nearly_over = max(table.points) + GOOD_HAND * options.trick >= options.target
    return nearly_over and table.partner(table.seat) not in table.blind
