"""Bots with human hands and heads: they take time to react, jump at nothing, miss things and forget."""

from random import Random
from typing import NamedTuple

from fabletop.core import Move, Thought, View
from fabletop.games.exploding_snap import patience, races
from fabletop.games.exploding_snap.table import Table


class Nerves(NamedTuple):
    snap: float
    """The median milliseconds to tap a match."""
    search: float
    """And the milliseconds more for each card of a ring."""
    miss: float
    """The chance of not seeing a match at all."""
    jump: float
    """The chance of a false tap."""
    memory: float
    """The chance of recalling a card that was seen."""


NERVES = {
    "easy": Nerves(880, 75, 0.22, 0.04, 0.45),
    "medium": Nerves(660, 55, 0.08, 0.02, 0.75),
    "strong": Nerves(490, 38, 0.02, 0.005, 0.97),
}
SPREAD = 0.2
"""Reaction times have a long tail of slow ones: this is the deviation of their logarithm."""


def choose(view: View[Table], thought: Thought) -> Move:
    table, nerves, rng = view.sight, NERVES[thought.level], thought.rng
    if table.stage == "try":
        return f"turn {recall(table, nerves, rng) + 1}"
    if table.stage != "race":
        return view.moves[0]
    twins, jumps = races.twins(table), rng.random() < nerves.jump
    if table.centre is None:
        taps = rng.random() >= nerves.miss if twins else jumps
        return f"tap {reaction(nerves.snap, rng)}" if taps else "wait"
    if rng.random() < nerves.miss / 3:
        return "wait"
    place = (twins[0].place + jumps * rng.choice((-1, 1))) % len(table.cards)
    return f"tap {races.LETTERS[place]} {reaction(nerves.snap + nerves.search * len(table.cards), rng)}"


def reaction(median: float, rng: Random) -> int:
    return round(median * rng.lognormvariate(0, SPREAD))


def recall(table: Table, nerves: Nerves, rng: Random) -> int:
    """The twin of the card that is up; or else a known pair, the shortest fuse first; or else a new card."""
    down = patience.face_down(table)
    known = [place for place in down if table.cards[place] is not None and rng.random() < nerves.memory]
    pictures = [table.cards[place] for place in (*known, *table.up)]
    paired = [place for place in known if pictures.count(table.cards[place]) == 2]
    if table.up:
        paired = [place for place in paired if table.cards[place] == table.cards[table.up[0]]]
    if paired:
        return min(paired, key=lambda place: table.fuses[place] or 0)
    return rng.choice([place for place in down if place not in known] or down)
