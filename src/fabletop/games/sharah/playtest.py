"""What the lab reports of Sha'rah: who claimed the Fisher first, with what, and how bloody the game was."""

from collections.abc import Iterator

from fabletop.core import Record
from fabletop.games.sharah.board import KIND, TITLES
from fabletop.games.sharah.kernels import CLAIM
from fabletop.kit.from_to import TAKE
from fabletop.kit.rays import parts_of


def parts(record: Record) -> Iterator[tuple[int, str, str]]:
    claims = list(_deeds(record, CLAIM))
    if claims:
        first = claims[0][0]
        yield first, "opening", "Claims first"
        yield 1 - first, "opening", "Holds back"
    for seat, kind in claims:
        yield seat, "claim", f"{TITLES[kind]} claims"


def counts(record: Record) -> dict[str, float]:
    return {"Claims": len(list(_deeds(record, CLAIM))), "Pieces taken": len(list(_deeds(record, TAKE)))}


def _deeds(record: Record, wanted: int) -> Iterator[tuple[int, int]]:
    """The seat and the kind of piece, for each move of that sort."""
    for number, step in enumerate(record.steps):
        source, _, deed = parts_of(record.at(number + 1).facts.last)
        if deed == wanted:
            yield step.seat, int(KIND[record.at(number).facts.board["cells"][source]])
