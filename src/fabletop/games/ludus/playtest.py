"""What the lab reports of Ludus: the pieces that scored and the pieces that captured."""

from collections.abc import Iterator

from fabletop.core import Record
from fabletop.games.ludus.board import FIRST_LORD, KIND, TITLES, ZENITH
from fabletop.kit.from_to import STEP
from fabletop.kit.rays import parts_of


def parts(record: Record) -> Iterator[tuple[int, str, str]]:
    """The blow that takes a First Lord is left out, since it always goes with winning."""
    before = record.at(0).facts.board
    for number, step in enumerate(record.steps, 1):
        after, other = record.at(number).facts, 1 - step.seat
        (source, target, deed), cells = parts_of(after.last), before["cells"]
        if deed != STEP and KIND[cells[target]] != FIRST_LORD:
            yield step.seat, "capture", f"{TITLES[KIND[cells[source]]]} captures"
        if after.board["points"][other] > before["points"][other]:
            yield other, "scorer", f"{TITLES[KIND[cells[ZENITH]]]} scores"
        before = after.board
