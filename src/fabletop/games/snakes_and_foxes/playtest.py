"""What the lab reports of a game: how far the discs got, and the words that it took."""

from fabletop.core import Record
from fabletop.games.snakes_and_foxes.rules import TOO_LONG
from fabletop.games.snakes_and_foxes.table import Table


def counts(record: Record) -> dict[str, float]:
    """A touched disc forgets its journey, so every turn is looked at."""
    tables: list[Table] = [record.at(moves).facts for moves in range(len(record.moves) + 1)]
    turned = {at for table in tables for at, disc in enumerate(table.discs) if disc.homeward}
    return {
        "Turns": tables[-1].turns,
        "Discs that held the rim": len(turned),
        "Words spoken": len(tables[-1].spoken),
    }


def limited(record: Record) -> bool:
    outcome = record.final.outcome
    return bool(outcome and outcome.reason == TOO_LONG)
