"""What the lab reports of a game: the luck of the purse."""

from collections import Counter
from collections.abc import Iterator

from fabletop.core import Record
from fabletop.games.farseer_stones.kernels import BLACK


def parts(record: Record) -> Iterator[tuple[int, str, str]]:
    """Who drew more of the strongest stones, in the rounds in which both played one."""
    boards = (record.at(moves).facts.board for moves in range(len(record.moves) // 2 * 2))
    black = Counter(int(board["mover"]) for board in boards if board["hand"] == BLACK)
    for seat in (0, 1):
        lead = black[seat] - black[1 - seat]
        yield seat, "draw", f"{'More' if lead > 0 else 'Fewer' if lead < 0 else 'As many'} black stones"
