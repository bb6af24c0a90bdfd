"""What the lab reports of a game: how often bids are missed, and by whom."""

from fabletop.core import Record
from fabletop.kit.universal.table import Table


def counts(record: Record) -> dict[str, float]:
    table: Table = record.final.facts.table
    first_dealer: int = record.at(0).facts.table.dealer
    misses = [[bid != won for bid, won in zip(it.bids, it.won, strict=True)] for it in table.results]
    dealers = sum(hand[(first_dealer + number) % len(hand)] for number, hand in enumerate(misses))
    return {
        "Hands": len(misses),
        "Hands that nobody missed": sum(not any(hand) for hand in misses),
        "Bids missed": sum(map(sum, misses)),
        "Bids missed by the dealer": dealers,
    }
