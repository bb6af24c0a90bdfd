"""What the lab reports of Cyvasse. The coin evens the seats, so only this shows a first turn's edge."""

from collections.abc import Iterator

from fabletop.core import Record
from fabletop.games.cyvasse.board import FORTRESS, KING
from fabletop.games.cyvasse.field import Field
from fabletop.games.cyvasse.notation import Order


def parts(record: Record) -> Iterator[tuple[int, str, str]]:
    """Who started, and the pieces that captured. Taking the King is left out: it always goes with winning."""
    started = False
    for number, step in enumerate(record.steps):
        if not (battle := record.at(number).facts.battle):
            continue
        if not started:
            started = True
            yield step.seat, "coin", "Starts"
            yield 1 - step.seat, "coin", "Follows"
        if order := Order.read(step.move):
            field = Field.of(battle)
            victim = field.pieces.get(order.target)
            if victim and victim.kind != KING and field.tiles[order.target] != FORTRESS:
                yield step.seat, "capture", f"{field.pieces[order.source].title} captures"
