"""What one seat knows. A view holds no path back to the state that it came from."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, fields, is_dataclass
from enum import Enum
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from pydantic import BaseModel

from fabletop.core.errors import BadOption, quoted
from fabletop.core.outcome import Outcome
from fabletop.core.turn import Move, Timer

if TYPE_CHECKING:
    from fabletop.core.game import AnyGame

S = TypeVar("S", covariant=True)


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class View(Generic[S]):
    game: AnyGame
    seat: int | None
    """None for a spectator."""
    sight: S
    """What the seat knows, in the game's own type."""
    to_act: tuple[int, ...] = ()
    moves: tuple[Move, ...] = ()
    outcome: Outcome | None = None
    timer: Timer | None = None
    """With this seat's default move alone."""

    def to_json(self) -> str:
        data = {
            "game": self.game.name,
            "seat": self.seat,
            "to_act": self.to_act,
            "moves": self.moves,
            "outcome": self.outcome,
            "timer": self.timer,
            "sight": self.game.publish(self.sight),
        }
        return json.dumps(plain(data), separators=(",", ":"))

    def path(self, move: Move) -> tuple[str, ...]:
        """The choices that make up one of this view's moves."""
        assert self.seat is not None, "a spectator has no moves"
        return self.game.path(self.sight, self.seat, move)

    def __str__(self) -> str:
        """The seat's scene as text."""
        text: str = _drawings().text(self)
        return text

    def __repr__(self) -> str:
        return f"<View of {self.game.name}, seat={self.seat}>"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def _repr_svg_(self) -> str | None:
        picture: str | None = _drawings().picture(self)
        return picture

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self.game == other.game and self.to_json() == other.to_json()

    def __hash__(self) -> int:
        return hash(self.to_json())


@dataclass(frozen=True, slots=True)
class Event:
    """Something that a move showed a seat."""

    text: str
    reveals: bool = False
    view: View[Any] | None = None
    """The table at that moment, to be shown for `hold` seconds before the move's result."""
    hold: float = 0.0

    def __str__(self) -> str:
        return self.text


def _drawings() -> Any:
    """Scenes are made from views, so they are found by name and only when wanted, as a game's modules are."""
    return import_module("fabletop.scene.notebook")


def require_view(view: object) -> None:
    if not isinstance(view, View):
        raise BadOption(f"This takes a view, such as state.view(seat), not {quoted(view)}.")


def plain(value: Any) -> Any:
    """Named tuples, dataclasses, models, enums and sets as JSON's own types, in a stable order."""
    if isinstance(value, Enum):
        return value.value
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        return {name: plain(item) for name, item in zip(value._fields, value, strict=True)}
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    if isinstance(value, Mapping):
        return dict(sorted((str(key), plain(item)) for key, item in value.items()))
    if isinstance(value, frozenset | set):
        return sorted((plain(item) for item in value), key=repr)
    if isinstance(value, BaseModel):
        return value.model_dump(mode="json")
    if is_dataclass(value):
        return {field.name: plain(getattr(value, field.name)) for field in fields(value)}
    raise TypeError(f"A view cannot hold a {type(value).__name__}; convert it in the game's `publish`.")
