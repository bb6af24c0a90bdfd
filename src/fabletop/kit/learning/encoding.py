"""A game's moves as action ids, and its views as arrays."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from fabletop.core import AnyGame, BadOption, Move, View, quoted
from fabletop.core.view import require_view
from fabletop.kit.learning.forms import LARGEST, BadEncoding, Numbers


class Encoding(ABC):
    """For one game under one set of options. `chosen` is always the actions so far of an unfinished move."""

    labels: tuple[str, ...]
    """What each number of an observation is, or each plane."""
    shape: tuple[int, ...]
    low: Numbers
    high: Numbers

    def __init__(self, game: AnyGame, actions: Iterable[str]) -> None:
        self.game = game
        self.actions = tuple(dict.fromkeys(actions))
        """Each action's name, by its id."""
        self._ids = {name: action for action, name in enumerate(self.actions)}

    def observe(self, view: View[Any], chosen: Sequence[int] = ()) -> Numbers:
        """A new float32 array."""
        self._require_ours(view)
        return self._observe(view, chosen)

    def choices(self, view: View[Any], chosen: Sequence[int] = ()) -> dict[int, Move | None]:
        """The legal actions, each with the move that it makes, or None if it needs another after it."""
        self._require_ours(view)
        begun, depth = tuple(self.actions[it] for it in chosen), len(chosen)
        found: dict[int, Move | None] = {}
        for move in view.moves:
            steps = self._steps(view, move)
            if depth and steps[:depth] != begun:
                continue
            action, made = self._ids.get(steps[depth]), move if len(steps) == depth + 1 else None
            if action is None:
                raise BadEncoding(f"{self.game.entry.title}'s actions lack {quoted(steps[depth])}.")
            if found.setdefault(action, made) != made:
                raise BadEncoding(f"The action {quoted(steps[depth])} makes {quoted(move)} and another move.")
        return found

    @abstractmethod
    def _observe(self, view: View[Any], chosen: Sequence[int]) -> Numbers: ...

    @abstractmethod
    def _steps(self, view: View[Any], move: Move) -> tuple[str, ...]:
        """The names of the actions that make a legal move."""

    def _lay_out(self, labels: Sequence[str], flags: Sequence[bool], board: tuple[int, ...]) -> None:
        self.labels, self.shape = tuple(labels), (len(labels), *board)
        flagged = np.array(flags).reshape(-1, *[1] * len(board))
        self.low = np.broadcast_to(np.where(flagged, 0, -LARGEST).astype(np.float32), self.shape)
        self.high = np.broadcast_to(np.where(flagged, 1, LARGEST).astype(np.float32), self.shape)

    def _require_ours(self, view: View[Any]) -> None:
        require_view(view)
        if view.game is not self.game and view.game != self.game:
            raise BadOption(f"That is a view of {view.game!r}, not of {self.game!r}.")

    def __deepcopy__(self, memo: object) -> "Encoding":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return self.game.entry.module("learning").encoding, (self.game,)

    def __repr__(self) -> str:
        return f"<Encoding of {self.game.name}: {len(self.actions)} actions, observations of {self.shape}>"
