"""Why a move is not legal."""

import re

from fabletop.core import Move, nearest, quoted
from fabletop.games.nulladoon import battle, muster
from fabletop.games.nulladoon.argument import CLAIMS
from fabletop.games.nulladoon.box import Box
from fabletop.games.nulladoon.land import DISTANCE, NAMES, WATER
from fabletop.games.nulladoon.options import NulladoonOptions
from fabletop.games.nulladoon.table import Sight, Table
from fabletop.games.nulladoon.words import spoken

_PLACING = re.compile(r"(lay|buy) (.+) ([a-h][1-8])")
_ORDER = re.compile(r"[a-h][1-8](-[a-h][1-8])?(x[a-h][1-8])?")
_TASKS = {
    "stake": "First name the nulla that you stake, as in 'stake a healing', or say 'stake nothing'.",
    "lay": "The tiles are still being laid: say 'lay water c4' or 'lay elevation c4'.",
    "muster": "The armies are still mustering: say 'buy', a unit and a square on your home rank.",
    "trick": "The round opens with a trick: say 'play', a suit and a rank.",
    "dispute": "The dice have gone against you: 'accept' them or 'argue'.",
    "claim": f"An argument is under way: say 'claim' and one of {', '.join(CLAIMS)}.",
}


def refusal(box: Box, options: NulladoonOptions, sight: Sight, seat: int, move: Move) -> str | None:
    table, card = sight.table, move.removeprefix("play ")
    if placing := _PLACING.fullmatch(move):
        verb, word, square = placing[1], placing[2], NAMES.index(placing[3])
        if (verb, table.stage) == ("lay", "lay") and word in muster.LAID:
            return muster.bad_tile(table.land, muster.LAID[word], square) or f"No {word} is left to lay."
        if (verb, table.stage) == ("buy", "muster"):
            if word not in box.kinds:
                return f"There is no unit {quoted(word)}. {nearest(word, box.kinds)}"
            return (
                muster.bad_buy(box, options, table, seat, word)
                or "A new unit needs a free square on your home rank."
            )
    if table.stage == "trick" and card in box.cards and card != move:
        if card not in sight.hand:
            return f"You do not hold {spoken(box, card)}."
        return f"You must follow {box.suit_of(table.trick[0][1]).name}, since you can."
    if table.stage in _TASKS:
        return _TASKS[table.stage]
    if move == "argue":
        return "You may argue only when your attack misses, or your unit is about to be destroyed."
    return _bad_order(box, table, seat, move) if _ORDER.fullmatch(move) else None


def _bad_order(box: Box, table: Table, seat: int, move: Move) -> str | None:
    start, end, target = battle.order_of(move)
    unit = table.unit_on(start)
    if unit is None or unit.seat != seat:
        return f"You have no unit on {NAMES[start]}."
    kind, steps = box.kinds[unit.kind], battle.pace(box, table, unit)
    if table.stage == "withdraw":
        if start != table.fight.attacker.square or target is not None:
            return "The unit that has just attacked may only move again, or 'stay'."
        steps = kind.knack("withdraw")
    elif unit.spent:
        return f"Your {kind.name} on {NAMES[start]} had an order already this round."
    if end != start and end not in battle.destinations(box, table, unit, steps):
        if table.unit_on(end):
            return f"There is a unit on {NAMES[end]} already."
        if table.land[end] == WATER and "fly" not in kind.traits:
            return f"{kind.name} cannot cross water."
        return f"{kind.name} cannot reach {NAMES[end]} with a move of {steps}."
    if target is None:
        return None
    if (foe := table.unit_on(target)) is None or foe.seat == seat:
        return f"There is no enemy on {NAMES[target]}."
    if DISTANCE[end][target] > kind.range:
        return f"{NAMES[target]} is beyond the range of {kind.name}, which is {kind.range}."
    return f"{kind.name} cannot attack over water."
