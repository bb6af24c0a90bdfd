"""What the games' coaches share: words for a touch that makes no move, and for a move's merits."""

from collections.abc import Callable, Collection, Iterable
from itertools import islice
from typing import Any

from fabletop.core import Move, View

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
