"""A game as learners take it: one seat at a time, and one action at a time."""

from __future__ import annotations

from functools import cached_property
from operator import index
from typing import Any

import numpy as np

from fabletop.core import AnyGame, BadOption, Game, IllegalMove, Move, State, View, listed, quoted
from fabletop.kit.learning import Encoding, encoding_of
from fabletop.kit.learning.forms import Numbers
from fabletop.registry import load
from fabletop.scene.drawing import draw
from fabletop.scene.svg import to_svg
from fabletop.scene.text import to_text

RENDER_MODES = ["human", "ansi", "svg"]


def encoding_for(game: str | AnyGame, options: dict[str, Any]) -> Encoding:
    if not isinstance(game, Game):
        return encoding_of(load(game, **options))
    if options:
        raise BadOption(f"A loaded game has its options already, so it cannot take {listed(options)}.")
    return encoding_of(game)


def checked_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise BadOption(f"The render_mode is {listed(map(repr, RENDER_MODES), 'or')}, not {quoted(mode)}.")
    return mode


def rendered(view: View[Any], mode: str | None) -> str | None:
    if mode is None:
        raise BadOption(f"To render, give env a render_mode: {listed(map(repr, RENDER_MODES), 'or')}.")
    picture = (to_svg if mode == "svg" else to_text)(draw(view), view.game)
    if mode != "human":
        return picture
    print(picture)
    return None


class Episode:
    """Immutable. Seats that act at once take turns round the table, each knowing only its own view."""

    def __init__(self, encoding: Encoding, state: State, seat: int = 0, chosen: tuple[int, ...] = ()) -> None:
        self.encoding, self.state, self.chosen = encoding, state, chosen
        self.seat = next((it for it in state.to_act if it >= seat), (*state.to_act, 0)[0])
        """The seat to choose: the first that acts, from the one given."""

    @cached_property
    def view(self) -> View[Any]:
        return self.state.view(self.seat)

    @cached_property
    def choices(self) -> dict[int, Move | None]:
        return self.encoding.choices(self.view, self.chosen)

    def observe(self, seat: int) -> Numbers:
        if seat == self.seat:
            return self.encoding.observe(self.view, self.chosen)
        return self.encoding.observe(self.state.view(seat))

    def mask(self, seat: int) -> Numbers:
        mask = np.zeros(len(self.encoding.actions), np.int8)
        if seat == self.seat:
            mask[list(self.choices)] = 1
        return mask

    def action(self, given: Any) -> int:
        """An action's id as a plain number, whether or not it is legal."""
        try:
            action = index(given)
        except TypeError:
            action = -1
        if not 0 <= action < len(self.encoding.actions):
            last = len(self.encoding.actions) - 1
            raise IllegalMove(f"An action is a whole number from 0 to {last}, not {quoted(given)}.")
        return action

    def after(self, given: Any) -> Episode:
        action = self.action(given)
        if action not in self.choices:
            name = self.encoding.actions[action]
            why = "the game is over" if self.state.outcome else "the action mask shows those that are"
            raise IllegalMove(f"Action {action}, {quoted(name)}, is not legal now: {why}.")
        move = self.choices[action]
        if move is None:
            return Episode(self.encoding, self.state, self.seat, (*self.chosen, action))
        return self.played(move)

    def played(self, move: Move) -> Episode:
        return Episode(self.encoding, self.state.play(move, self.seat), self.seat + 1)

    def __deepcopy__(self, memo: object) -> Episode:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored, (self.state, self.seat, self.chosen)


def _restored(state: State, seat: int, chosen: tuple[int, ...]) -> Episode:
    return Episode(encoding_of(state.game), state, seat, chosen)
