"""What the coaches of board games share: words for a stray touch, and a look one move ahead."""

from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import islice
from typing import Any

from fabletop.core import Move, View
from fabletop.kit.compiled import ONGOING, Engine, Position

NOT_YOURS = "That is your opponent's piece: touch one of your own."
MOST_DEEDS = 2


def refused(view: View[Any], move: Move) -> str | None:
    """The game's own refusal of a move that is well spelled, unless it is legal."""
    return None if view.seat is None or move in view.moves else view.game.refusal(view.sight, view.seat, move)


def picks_up(view: View[Any], choice: str) -> bool:
    """Whether it is the first of several touches, so that a move half made is dropped for another."""
    return any(len(path) > 1 and path[0] == choice for path in map(view.path, view.moves))


def stray_touch(
    view: View[Any],
    touched: tuple[str, ...],
    squares: Collection[str],
    idle: Callable[[str], str | None],
    spell: Callable[[str, str], Move] = "{}-{}".format,
) -> str | None:
    """`why_not`, where a move is a piece and then a square. `idle` says why a square begins no move."""
    *before, last = touched
    if last not in squares or len(before) > 1 or last in before or picks_up(view, last):
        return None
    return refused(view, spell(before[0], last)) if before else idle(last)


def sentence(deeds: Iterable[str]) -> str | None:
    """The first few of a move's merits, such as "takes the Tower". The rest are never worked out."""
    chief = list(islice(deeds, MOST_DEEDS))
    return f"It {', and '.join(chief)}." if chief else None


def with_mover(engine: Engine, position: Position, side: int) -> Position:
    """The same board, were it this side's move."""
    board = engine.thawed(position)
    board["mover"] = side
    return position._replace(data=board.tobytes())


def tactics(
    engine: Engine,
    before: Position,
    after: Position,
    journey: tuple[int, int],
    prey: Callable[[Position], Collection[int]],
    called: Callable[[int], str],
    worth: Callable[[int], int],
) -> Iterator[str]:
    """The best piece that a move saves from the next reply, and the best that it newly threatens.

    `journey` is where the piece that acted began and ended, and `prey` the squares of the enemies that a
    position's mover could take. A piece is `called` and has its `worth` by its square before the move.
    """
    if engine.verdict(after) != ONGOING:
        return
    mover, (source, landing) = int(before.board["mover"]), journey
    exposed, still = (prey(with_mover(engine, it, 1 - mover)) for it in (before, after))
    if saved := [it for it in sorted(exposed) if (landing if it == source else it) not in still]:
        yield f"saves your {called(max(saved, key=worth))}"
    if threatened := sorted({*prey(with_mover(engine, after, mover))} - {*prey(before)}):
        yield f"threatens the {called(max(threatened, key=worth))}"
