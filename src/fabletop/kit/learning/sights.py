"""An encoding that follows from the type of a game's sight, so that no field can be forgotten."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, is_dataclass, replace
from dataclasses import fields as fields_of
from enum import Enum
from functools import lru_cache
from operator import attrgetter, itemgetter
from types import NoneType, UnionType
from typing import Any, Literal, Self, TypeAlias, Union, get_args, get_origin, get_type_hints

import numpy as np

from fabletop.core import AnyGame, BadOption, Game, Move, View, listed, quoted
from fabletop.kit.learning.codecs import Codec, Declared, OneOf, Row
from fabletop.kit.learning.encoding import Encoding
from fabletop.kit.learning.forms import NOTHING, BadEncoding, Form, Numbers, joined, number, optional

Steps: TypeAlias = Callable[[View[Any], Move], tuple[str, ...]]


@lru_cache(maxsize=64)
def encoding_of(game: AnyGame) -> Encoding:
    """What the game's learning.py declares. Raises `BadEncoding`, which says what is missing."""
    if not isinstance(game, Game):
        raise BadOption(f"This takes a game, such as fabletop.load('tak'), not {quoted(game)}.")
    if game.entry.has("learning"):
        encoding: Encoding = game.entry.module("learning").encoding(game)
        return encoding
    state, survey = game.start(0), _Survey({}, None)
    _Site("sight", type(state.view(0).sight), survey).form(None)
    moves = ", ".join(map(quoted, state.moves(state.to_act[0])[:2]))
    raise BadEncoding(
        f"{game.entry.title} cannot be learnt until {game.entry.package} has a learning.py, whose function "
        f"encoding(game) returns fabletop.kit.learning.derived(game, actions, fields). "
        f"The actions are every move that there could be: [{moves}, ...]. "
        + (f"The fields declare {listed(survey.missing)}." if survey.missing else "It needs no fields.")
    )


def derived(
    game: AnyGame,
    actions: Iterable[str],
    fields: Mapping[str, Declared] | None = None,
    *,
    board: tuple[int, int] | None = None,
    steps: Steps | None = None,
    longest: int = 1,
) -> Encoding:
    """The encoding of a game whose sight is made of named tuples, dataclasses, tuples and plain values.

    actions: every action's name, in an order that never changes.
    fields: a codec for each field whose type does not say enough. A key is one or more names, parted by
        spaces; "bout.defender" is narrower than "defender", and "sight" is the whole.
    board: the rows and columns, to make the observation a stack of planes.
    steps: the actions that make a move, if not the move's own name. `View.path` is one such function.
    longest: the most actions that a move takes. Those so far are the field "chosen".
    """
    return _Derived(game, actions, fields or {}, board, steps, longest)


class _Derived(Encoding):
    def __init__(
        self,
        game: AnyGame,
        actions: Iterable[str],
        fields: Mapping[str, Declared],
        board: tuple[int, int] | None,
        steps: Steps | None,
        longest: int,
    ) -> None:
        super().__init__(game, actions)
        self._path, self._longest = steps, longest
        survey = _Survey({name: it for names, it in fields.items() for name in names.split()}, board)
        seats, sight = range(game.players), _Site("sight", type(game.start(0).view(0).sight), survey)
        parts: list[tuple[str, Callable[[Any], Any], Form]] = [
            ("viewer", lambda seen: seen[0].seat, _Site("viewer", int, survey).form(OneOf(seats))),
            *((f"to_act={seat}", _acts(seat), number("to_act", flag=True)) for seat in seats),
            ("", lambda seen: seen[0].sight, sight.form(survey.declared_for("sight"))),
        ]
        if longest > 1:
            chosen = survey.declared_for("chosen") or Row(longest - 1, OneOf(self.actions))
            parts.append(("chosen", itemgetter(1), _Site("chosen", Any, survey).form(chosen)))
        survey.close(game.entry.title)
        self._form = joined(parts)
        labels, flags, sources = zip(*self._form.slots, strict=True)
        self._lay_out([label.removeprefix(".") or "sight" for label in labels], flags, board or ())
        spread = [np.broadcast_to(it, board[0] * board[1]) for it in sources] if board else sources
        self._sources = np.array(spread).reshape(self.shape)

    def _observe(self, view: View[Any], chosen: Sequence[int]) -> Numbers:
        numbers = np.zeros(self._form.size, np.float32)
        self._form.write((view, [self.actions[it] for it in chosen]), numbers, 0)
        observation: Numbers = numbers[self._sources]
        return observation

    def _steps(self, view: View[Any], move: Move) -> tuple[str, ...]:
        steps = self._path(view, move) if self._path else (move,)
        if len(steps) > self._longest:
            raise BadEncoding(f"{quoted(move)} takes {len(steps)} actions, but longest is {self._longest}.")
        return steps


def _acts(seat: int) -> Callable[[Any], bool]:
    return lambda seen: seat in seen[0].to_act


@dataclass
class _Survey:
    """The declarations, and what is found wanting as they are matched to the fields."""

    declared: Mapping[str, Declared]
    board: tuple[int, int] | None
    used: set[str] = field(default_factory=set)
    missing: list[str] = field(default_factory=list)

    def declared_for(self, path: str) -> Declared:
        name = max((it for it in self.declared if f".{path}".endswith(f".{it}")), key=len, default="")
        self.used.add(name)
        return self.declared.get(name)

    def close(self, title: str) -> None:
        if self.missing:
            raise BadEncoding(f"{title}'s learning.py must declare {listed(self.missing)}.")
        if unused := [repr(name) for name in self.declared if name not in self.used]:
            raise BadEncoding(f"{title}'s learning.py declares {listed(unused)}, but no field is called so.")


@dataclass(frozen=True)
class _Site:
    path: str
    kind: Any
    survey: _Survey

    def squares(self) -> int:
        if self.survey.board is None:
            raise BadEncoding(f"{self.path} is declared as planes, which need board=(rows, columns).")
        return self.survey.board[0] * self.survey.board[1]

    def typed(self, kind: Any) -> Self:
        return replace(self, kind=kind)

    def item(self) -> Self:
        return self.typed(str if self.kind is str else next(iter(get_args(self.kind)), Any))

    def form(self, declared: Declared) -> Form:
        if get_origin(self.kind) in (Union, UnionType) and NoneType in get_args(self.kind):
            first, *others = (it for it in get_args(self.kind) if it is not NoneType)
            present = self.typed(Any if others else first)
            declared = declared or present._choice()
            form = present.form(declared)
            return form if isinstance(declared, Codec) and declared.blank_for_none else optional(form)
        declared = declared or self._choice()
        if isinstance(declared, Codec):
            return declared.form(self)
        if isinstance(declared, tuple):
            return self._tuple(declared)
        if declared is not None:
            raise BadEncoding(f"{self.path} is declared as {quoted(declared)}, which is no codec.")
        return self._by_type()

    def _choice(self) -> Codec | None:
        if get_origin(self.kind) is Literal:
            return OneOf(get_args(self.kind))
        return OneOf(self.kind) if isinstance(self.kind, type) and issubclass(self.kind, Enum) else None

    def _by_type(self) -> Form:
        kind, origin = self.kind, get_origin(self.kind) or self.kind
        if kind in (bool, int, float):
            return number(self.path, flag=kind is bool)
        if is_dataclass(kind) or hasattr(kind, "_fields"):
            return self._record([it.name for it in fields_of(kind)] if is_dataclass(kind) else kind._fields)
        if origin is tuple and get_args(kind) and ... not in get_args(kind):
            return self._tuple((None,) * len(get_args(kind)))
        advice = {str: "OneOf", tuple: "Row or Bag", list: "Row or Bag", frozenset: "Bag", set: "Bag"}
        self.survey.missing.append(f"{self.path} (by {advice.get(origin, 'OneOf or Shown')})")
        return NOTHING

    def _record(self, names: Sequence[str]) -> Form:
        kinds = get_type_hints(self.kind)
        sites = {name: _Site(f"{self.path}.{name}", kinds.get(name, Any), self.survey) for name in names}
        return joined(
            (f".{name}", attrgetter(name), site.form(self.survey.declared_for(site.path)))
            for name, site in sites.items()
        )

    def _tuple(self, items: tuple[Declared, ...]) -> Form:
        kinds = get_args(self.kind)
        if ... in kinds or len(kinds) != len(items):
            kinds = (self.item().kind,) * len(items)
        return joined(
            (f"[{place}]", itemgetter(place), self.typed(kind).form(item))
            for place, (kind, item) in enumerate(zip(kinds, items, strict=True))
        )
