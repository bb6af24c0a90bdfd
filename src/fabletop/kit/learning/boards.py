"""An encoding that follows from a compiled game's record. It reads one board and a whole batch alike.

A game says which fields are planes, and which are `implied` by the rest or by its options. Every other field
becomes numbers, so that none can be forgotten.
"""

import sys
from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from random import Random
from types import ModuleType
from typing import Any, ClassVar, NamedTuple

import numpy as np

from fabletop.core import AnyGame, Move, State, View
from fabletop.kit.compiled import Engine, Position, layout
from fabletop.kit.grid import Grid
from fabletop.kit.kernels import Array, bound
from fabletop.kit.learning.encoding import Encoding
from fabletop.kit.learning.forms import Numbers
from fabletop.kit.rays import OFF, parts_of

OPENINGS = 64
"""How many set-ups a batch plays at random, where a game begins with one."""


def past_layout(**more: Any) -> np.dtype[Any]:
    """What a `Position` knows beyond its board: `count` keys, among which the last has `stood` so often."""
    return layout(last="i8", count="i8", stood="i8", repetitions="i8", quiet_plies="i8", **more)


class Games(NamedTuple):
    """Arrays with a row for each game."""

    boards: Array
    pasts: Array
    keys: Array


class Part(NamedTuple):
    labels: Sequence[str]
    read: Callable[[Any], Array]
    """From the fields by name, an array of games × labels, or of games × labels × squares."""


class _Fields:
    def __init__(self, games: Games) -> None:
        self._boards, self._pasts = games.boards, games.pasts
        self.read: set[str] = set()

    def __getitem__(self, name: str) -> Array:
        self.read.add(name)
        return (self._pasts if name in self._pasts.dtype.fields else self._boards)[name]


class Boards(Encoding):
    kernels: ModuleType
    past: ClassVar[np.dtype[Any]] = past_layout()
    implied: ClassVar[str] = ""
    tiers: ClassVar[Sequence[str]] = ("",)
    """Where boards are stacked, what each adds to a label."""
    hooks: ClassVar[Mapping[str, Any]] = {}
    """In place of those in `stepping`."""

    def __init__(
        self, game: AnyGame, squares: Sequence[Any], codes: Mapping[int, str], more: Iterable[str] = ()
    ) -> None:
        """`squares` numbers them by rank and file, under a tier if there are several, with OFF for a hole.

        `codes` gives the name of each move code's action. The actions that have no code are `more`.
        """
        super().__init__(game, (*codes.values(), *more))
        grid = np.array(squares)
        self.squares = grid.ravel()
        self._holes = np.flatnonzero(self.squares == OFF)
        self._marks = np.where(self.squares == OFF, OFF - 1, self.squares).astype(np.int16)
        self.ids = np.full(max(codes) + 1, len(self.actions), np.int32)
        """By move code."""
        self.ids[list(codes)] = [self._ids[name] for name in codes.values()]
        self._names = {self.spell(code): name for code, name in codes.items()}
        self._parts = list(self.parts())
        sample = _Fields(self.games(game.start(0).view(0).sight))
        values = [part.read(sample) for part in self._parts]
        for name in self.kernels.BOARD.names:
            if name not in sample.read and name not in self.implied.split():
                self._parts.append(numbers(name, sample[name][0].size))
                values.append(self._parts[-1].read(sample))
        labels, flags = ["viewer=0", "viewer=1", "to_act=0", "to_act=1"], [True] * 4
        for part, value in zip(self._parts, values, strict=True):
            labels += [
                label + tier for label in part.labels for tier in (self.tiers if value.ndim > 2 else [""])
            ]
            flags += [value.dtype == bool] * (len(labels) - len(flags))
        self._lay_out(labels, flags, grid.shape[-2:])

    # What a game gives.

    @abstractmethod
    def parts(self) -> Iterable[Part]: ...

    @property
    def engine(self) -> Engine:
        engine: Engine = self.game.engine  # type: ignore[attr-defined]
        return engine

    def spell(self, code: int) -> Move:
        return self.engine.spelled(code)

    def games(self, sight: Any) -> Games:
        """A sight as a batch of one."""
        position: Position = sight
        pasts, seen = np.zeros(1, self.past), position.seen
        pasts["last"], pasts["count"], pasts["stood"] = position.last, len(seen), seen.count(seen[-1])
        pasts["repetitions"], pasts["quiet_plies"] = self.engine.repetitions, self.engine.quiet_plies
        return Games(np.frombuffer(position.data, position.layout), pasts, np.array([seen], np.uint64))

    def is_compiled(self, state: State) -> bool:
        """Whether the kernels play on from here: not during a set-up that is in Python."""
        return True

    def starts(self, rng: Random) -> list[Games]:
        """The beginnings from which a batch draws."""
        found = []
        for _ in range(1 if self.is_compiled(self.game.start(0)) else OPENINGS):
            state = self.game.start(rng.getrandbits(64))
            while not self.is_compiled(state):
                state = state.play(rng.choice(state.moves(state.to_act[0])), state.to_act[0])
            found.append(self.games(state.view(None).sight))
        return found

    # Parts to build with.

    def on_board(self, by_square: Array) -> Array:
        """An array whose last axis is the game's own squares, with the observation's in their place."""
        found = by_square.take(self.squares, axis=-1)
        found[..., self._holes] = 0
        return found

    def marked(self, squares: Array) -> Array:
        """For each of these squares, a plane."""
        return squares[..., None].astype(np.int16) == self._marks

    def members(self, bitboards: Array) -> Array:
        """For each of these bitboards, a plane."""
        octets = np.ascontiguousarray(bitboards, "<u8")[..., None].view(np.uint8)
        return self.on_board(np.unpackbits(octets, axis=-1, bitorder="little").view(bool))

    def cells(self, field: str, names: Mapping[int, str]) -> Part:
        """A plane for each thing that a square may hold."""
        kinds = np.array(list(names), self.kernels.BOARD[field].base)[:, None]
        return Part(list(names.values()), lambda fields: self.on_board(fields[field])[:, None] == kinds)

    def last_move(self) -> list[Part]:
        """For codes made by `rays.pack`. The kind is from 1, with 0 before the first move."""

        def ends(fields: Any) -> Array:
            source, target, _ = parts_of(fields["last"])
            return self.marked(np.where(fields["last"][:, None] < 0, OFF, np.stack([source, target], 1)))

        kind = Part(["last kind"], lambda fields: np.reshape(parts_of(fields["last"])[2] + 1, (-1, 1)))
        return [Part(["last from", "last to"], ends), kind]

    # The same for every game.

    @cached_property
    def stepping(self) -> ModuleType:
        named = ("legal", "play", "verdict", "key", "adjudicate")
        rules = {name: getattr(self.kernels, name) for name in named if hasattr(self.kernels, name)}
        owner = sys.modules[type(self).__module__]
        known = sys.modules.get(f"{owner.__name__}_stepping")
        return known or bound("fabletop.kit.learning.stepping", owner, **rules, **self.hooks)

    def observe_all(self, games: Games, viewers: Array, to_act: Array) -> Numbers:
        """`viewers` and `to_act` have a flag for each game and seat."""
        count, fields = len(games.boards), _Fields(games)
        planes = np.empty((count, self.shape[0], self.shape[1] * self.shape[2]), np.float32)
        at = 0
        for value in (viewers, to_act, *(part.read(fields) for part in self._parts)):
            # Converted first, a number is spread over its plane several times sooner.
            flat = value.ndim == 2
            value = value.astype(np.float32)[..., None] if flat else value.reshape(count, -1, planes.shape[2])
            planes[:, at : at + value.shape[1]] = value
            at += value.shape[1]
        return planes.reshape(count, *self.shape)

    def _observe(self, view: View[Any], chosen: Sequence[int]) -> Numbers:
        viewers = np.array([[view.seat == 0, view.seat == 1]])
        to_act = np.array([[0 in view.to_act, 1 in view.to_act]])
        observation: Numbers = self.observe_all(self.games(view.sight), viewers, to_act)[0]
        return observation

    def _steps(self, view: View[Any], move: Move) -> tuple[str, ...]:
        return (self._names.get(move, move),)


def numbers(field: str, size: int = 1) -> Part:
    labels = [field] if size == 1 else [f"{field}[{place}]" for place in range(size)]
    return Part(labels, lambda fields: fields[field].reshape(-1, size))


def history() -> Part:
    """What the rules make of the earlier positions' keys."""
    labels = ["quiet plies", "repetitions"]
    return Part(labels, lambda fields: np.stack([fields["count"], fields["stood"]], 1) - 1)


def rows(squares: Iterable[int], width: int) -> list[list[int]]:
    listed = list(squares)
    return [listed[start : start + width] for start in range(0, len(listed), width)]


def gaps(grid: Grid, one: int, other: int) -> list[int]:
    """The files and the ranks between two squares, the fewer first."""
    return sorted(abs(a - b) for a, b in zip(grid.place(one), grid.place(other), strict=True))
