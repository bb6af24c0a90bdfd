"""What the laws share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from fabletop.core import Entry, FabletopError, State
from fabletop.core.entry import BrokenGame


class LawBroken(FabletopError):
    """A game broke one of the laws that every game obeys. Its notes say where, and how to see it again."""


@contextmanager
def located(entry: Entry, where: Callable[[], str]) -> Iterator[None]:
    """A crash in the game's code is a broken law too. `where` is asked only after a failure."""
    try:
        yield
    except LawBroken as broken:
        broken.add_note(where())
        raise
    except BrokenGame:
        raise
    except Exception as crash:
        crashed = LawBroken(entry.fault(crash))
        crashed.add_note(where())
        raise crashed from crash


def require(holds: object, law: str) -> None:
    if not holds:
        raise LawBroken(law)


def onlookers(state: State) -> list[int | None]:
    """Every seat, and a spectator."""
    return [*range(state.game.players), None]


def appearance(state: State, seat: int | None) -> tuple[object, ...]:
    """All that the seat is given after a move: its view, and its events with the moments that they show."""
    events = [(event.text, event.view and event.view.to_json()) for event in state.events(seat)]
    return state.view(seat).to_json(), *events


def appearances(state: State) -> list[tuple[object, ...]]:
    return [appearance(state, seat) for seat in onlookers(state)]
