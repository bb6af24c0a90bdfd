"""Advice for Unity, where every trick is welcome except to a player who bid zero."""

from fabletop.core import Move, View
from fabletop.kit.universal import coach
from fabletop.kit.universal.table import Sight, Table

why_not = coach.why_not


def reason(view: View[Sight], move: Move) -> str | None:
    table, options = view.sight.table, view.game.options
    if move == "look":
        return f"A single trick would turn a blind zero into a loss of {options.blind_zero}."
    if move == "blind":
        behind = max(table.points) - table.points[table.side(table.seat)]
        return f"You are {behind} behind, and a blind zero wins {options.blind_zero}."
    partner = table.partner(table.seat)
    if table.trick and partner is not None and _keeps_zero(table, partner):
        holder, best = table.order.winning(table.trick)
        if holder == partner:
            return "It saves your partner's zero from this trick." if table.order.beats(move, best) else None
    return coach.reason(view, move, wants_tricks=not _keeps_zero(table, table.seat))


def _keeps_zero(table: Table, seat: int) -> bool:
    return table.bids[seat] == table.won[seat] == 0
