"""What the lab reports of Nulladoon, beside the usual."""

from collections.abc import Iterator
from typing import cast

from fabletop.core import Record
from fabletop.games.nulladoon.rules import Nulladoon
from fabletop.games.nulladoon.table import SEATS, Table


def parts(record: Record) -> Iterator[tuple[int, str, str]]:
    """The units that a side bought, and the cards that it played."""
    box = cast(Nulladoon, record.game).box
    for seat, move, *_ in record.steps:
        verb, _, said = move.partition(" ")
        if verb == "buy":
            yield seat, "unit", box.kinds[said[:-3]].name
        elif verb == "play":
            yield seat, "card", box.cards[said].name


def counts(record: Record) -> dict[str, float]:
    attacks = sum("x" in move for move in record.moves if " " not in move)
    rounds = record.final.facts.table.round
    return {"rounds": rounds, "attacks": attacks, "arguments": record.moves.count("argue")}


def limited(record: Record) -> bool:
    """The rounds ran out, with both armies standing and neither far enough ahead."""
    table: Table = record.final.facts.table
    options, lead = cast(Nulladoon, record.game).options, abs(table.points[0] - table.points[1])
    return table.stage == "over" and all(map(table.army, SEATS)) and lead < options.rout
