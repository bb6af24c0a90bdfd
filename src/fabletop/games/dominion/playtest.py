"""What the lab reports of a game: the pieces that each blind opening sent to the centre."""

from collections import Counter
from collections.abc import Iterator

from fabletop.core import Record, counted
from fabletop.games.dominion.field import TITLES, Field, side_of
from fabletop.games.dominion.kernels import IS_CENTRAL
from fabletop.kit.compiled import MOVE_LIMIT


def parts(record: Record) -> Iterator[tuple[int, str, str]]:
    """The armies are alike, so what tells them apart is where they stand as the battle begins."""
    battles = (record.at(moves).facts.battle for moves in range(len(record.moves) + 1))
    if (first := next(filter(None, battles), None)) is None:
        return
    central = Counter(
        piece for piece, inside in zip(Field.of(first).cells, IS_CENTRAL, strict=True) if inside
    )
    for piece, title in TITLES.items():
        yield side_of(piece), "opening", f"{counted(central[piece], title)} in the centre"


def limited(record: Record) -> bool:
    """The count after the last turn stops a game as a move limit does."""
    outcome = record.final.outcome
    return outcome is not None and outcome.reason in ("most pieces", "equal pieces", MOVE_LIMIT)
