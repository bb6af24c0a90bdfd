"""A file of several games, in any format, within the limits that `docs/records.md` states."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from fabletop.core.errors import BadRecord, FabletopError
from fabletop.core.record import Record
from fabletop.core.record_file import MAX_MOVES

MAX_GAMES = 2_000
MAX_FILE_MOVES = 100_000

T = TypeVar("T")


def records(games: Iterable[T], length: Callable[[T], int], replay: Callable[[T], Record]) -> list[Record]:
    """A record of each game. All are measured before any is replayed, and a fault names its game."""
    kept: list[T] = []
    moves = 0
    for game in games:
        kept.append(game)
        require_few(len(kept))
        if (own := length(game)) > MAX_MOVES:
            raise BadRecord(f"Game {len(kept)} is too long: the limit is {MAX_MOVES:,} moves.")
        if (moves := moves + own) > MAX_FILE_MOVES:
            raise BadRecord(
                f"The file holds over {MAX_FILE_MOVES:,} moves. Split it before game {len(kept)}."
            )
    replayed = []
    for number, game in enumerate(kept, 1):
        try:
            replayed.append(replay(game))
        except FabletopError as error:
            raise BadRecord(f"Game {number}: {error}" if len(kept) > 1 else str(error)) from None
    return replayed


def require_few(games: int) -> None:
    if games > MAX_GAMES:
        raise BadRecord(f"The file holds over {MAX_GAMES:,} games. Split it.")
