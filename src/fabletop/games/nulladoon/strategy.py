"""Bots for Nulladoon.

`easy` follows the rules of thumb carelessly, and `medium` follows them well. `strong` is warier, plays its
likeliest moves out on imagined cards and dice, and mixes its claims so that they cannot be read.
"""

from dataclasses import replace
from functools import partial
from random import Random

from fabletop.bots.deals import DealSearch
from fabletop.core import Move, Thought, View
from fabletop.games.nulladoon.habits import Habits
from fabletop.games.nulladoon.rules import Nulladoon, winner
from fabletop.games.nulladoon.table import Facts, Sight

CARELESSNESS = {"easy": 1.0, "medium": 0.05, "strong": 0.05}
FEAR = {"easy": 0.2, "medium": 0.35, "strong": 0.7}
USUAL_PLAYOUTS = 30
CANDIDATES = 4
DOUBT = 0.7
"""A move that looks this many points worse than the best is not worth playing out."""
TRUST = 12
"""The rules of thumb count for as much as this many playouts."""
VICTORY = 10
BLUFFS = 60


def choose(view: View[Sight], thought: Thought) -> Move:
    assert view.seat is not None and isinstance(view.game, Nulladoon)
    habits, table, seat, rng = (
        Habits(view.game, FEAR[thought.level]),
        view.sight.table,
        view.seat,
        thought.rng,
    )
    if table.stage in ("stake", "lay", "muster"):
        if thought.level == "easy":
            return rng.choice(view.moves)
        return max(view.moves, key=lambda move: habits.preparation(table, seat, move, rng))
    if table.stage == "claim" and thought.level != "easy":
        bluffs = BLUFFS if thought.level == "strong" else 3
        return view.moves[mixed(habits.verdicts(table, seat), bluffs, rng)]
    blur = CARELESSNESS[thought.level]
    worths = {
        move: worth + rng.gauss(0, blur)
        for move, worth in zip(view.moves, habits.worths(view.sight, seat, view.moves), strict=True)
    }
    ranked = sorted(worths, key=worths.__getitem__, reverse=True)
    # Playouts claim whatever is truest, so they would misjudge an argument.
    if thought.level != "strong" or table.stage == "dispute":
        return ranked[0]
    likely = {
        move: TRUST * worths[move]
        for move in ranked[:CANDIDATES]
        if worths[move] >= worths[ranked[0]] - DOUBT
    }
    last_round = table.round + (table.stage != "trick" and table.orders[seat] < 2)
    search = DealSearch(habits.habit, partial(standing, habits, seat, last_round))
    return search.choose(replace(view, moves=tuple(likely)), thought, USUAL_PLAYOUTS, head_start=likely)


def standing(habits: Habits, seat: int, last_round: int, facts: Facts) -> float | None:
    """The seat's lead once that round is played out."""
    table = facts.table
    if table.stage == "over":
        return habits.lead(table, seat) + {seat: VICTORY, 1 - seat: -VICTORY, None: 0}[winner(table)]
    return habits.lead(table, seat) if table.round > last_round else None


def mixed(verdicts: list[list[int]], depth: int, rng: Random) -> int:
    """A claim drawn by fictitious play: each side in turn gives its best reply to all the other's so far."""
    claims = range(len(verdicts))
    ours, theirs, picks = [sum(row) / len(row) for row in verdicts], [0.0 for _ in claims], []
    for _ in range(depth):
        picks.append(pick := max(claims, key=ours.__getitem__))
        theirs = [total - verdict for total, verdict in zip(theirs, verdicts[pick], strict=True)]
        reply = max(claims, key=theirs.__getitem__)
        ours = [total + row[reply] for total, row in zip(ours, verdicts, strict=True)]
    return rng.choice(picks)
