"""Advice for Elements, where a trick beyond the bid is as bad as one too few."""

from fabletop.core import Move, View
from fabletop.kit.universal import coach
from fabletop.kit.universal.table import Sight

why_not = coach.why_not


def reason(view: View[Sight], move: Move) -> str | None:
    table = view.sight.table
    # Once over the bid there is nothing left to lose, and tricks spoil the others' bids.
    return coach.reason(view, move, wants_tricks=table.won[table.seat] != table.bids[table.seat])
