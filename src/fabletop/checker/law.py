"""What the laws share."""

from fabletop.core import FabletopError, State


class LawBroken(FabletopError):
    """A game broke one of the laws that every game obeys."""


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
