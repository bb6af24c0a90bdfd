"""The rules of a game: the one class that a game's author writes.

A game keeps the whole truth of a moment in immutable *facts*, and builds from them a *sight* for each
seat. Whatever a seat is offered or told (legal moves, refusals, scenes, bots) is made from its sight.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar, cast

from fabletop.core.bot import Strategy
from fabletop.core.chance import make_key, make_stream
from fabletop.core.entry import Entry
from fabletop.core.errors import BadOption, BadPosition, IllegalMove, quoted
from fabletop.core.names import listed
from fabletop.core.options import Options
from fabletop.core.outcome import Outcome
from fabletop.core.state import State
from fabletop.core.turn import Move, Timer, Turn
from fabletop.core.view import View, require_view

OptionsT = TypeVar("OptionsT", bound=Options)
Facts = TypeVar("Facts")
Sight = TypeVar("Sight")


class Game(ABC, Generic[OptionsT, Facts, Sight]):
    options_type: ClassVar[type[Options]] = Options
    rules_version: ClassVar[int] = 1

    def __init__(self, entry: Entry, /, **options: Any) -> None:
        self.entry = entry
        self.name = entry.name
        self.options = cast(OptionsT, self.options_type.checked(entry, options))
        self.players = self.options.players

    # What users call.

    def start(self, seed: int | None = None, position: str | None = None) -> State:
        """The first state. Without a seed its chance cannot be guessed."""
        return State.first(self, make_key(seed), position)

    def restart(self, key: bytes, position: str | None, chance: Iterator[Any] | None) -> State:
        """The first state of a recorded game, on its recorded chance."""
        return State.first(self, key, position, chance)

    def imagine(self, view: View[Sight], seed: int | None = None) -> State:
        """A whole state that fits the view, with fresh chance. It has no past and no record."""
        require_view(view)
        if view.game is not self and view.game != self:
            raise BadOption(f"That is a view of {view.game!r}, not of {self!r}.")
        rng = make_stream(seed)
        return State.imagined(self, self.suppose(view.sight, view.seat, rng), rng.randbytes(32), view.outcome)

    # What every game gives.

    @abstractmethod
    def setup(self, turn: Turn) -> Facts:
        """The facts at the start."""

    @abstractmethod
    def acting(self, facts: Facts) -> tuple[int, ...]:
        """The seats with a decision to make, in rising order, by public facts alone. Not asked once over."""

    @abstractmethod
    def sight(self, facts: Facts, seat: int | None) -> Sight:
        """What the seat knows, built up from nothing. None is a spectator."""

    @abstractmethod
    def legal(self, sight: Sight, seat: int) -> Sequence[Move]:
        """An acting seat's moves, at least one, in a stable order."""

    @abstractmethod
    def apply(self, facts: Facts, seat: int, move: Move, turn: Turn) -> Facts:
        """The facts after a legal move. Every seat whose view this changes must be told something."""

    @abstractmethod
    def judge(self, facts: Facts) -> Outcome | None:
        """The outcome, or None while the game goes on."""

    @abstractmethod
    def suppose(self, sight: Sight, seat: int | None, rng: Random) -> Facts:
        """Facts, chosen at random, of which the seat would have exactly this sight."""

    # What a game may give.

    @property
    def seat_names(self) -> tuple[str, ...]:
        return tuple(f"Player {seat + 1}" for seat in range(self.players))

    @property
    def teams(self) -> tuple[tuple[int, ...], ...]:
        """The seats that win and lose together."""
        return tuple((seat,) for seat in range(self.players))

    def scores(self, facts: Facts) -> Sequence[float] | None:
        """Each seat's public score so far, for an outcome that the board did not reach."""
        return None

    def path(self, sight: Sight, seat: int, move: Move) -> tuple[str, ...]:
        """The choices that a player touches to make the move. No move's path may begin another's."""
        return (move,)

    def respell(self, text: str) -> Move:
        """Another spelling of a move, as `legal` would spell it. May raise `UnreadableMove`.

        Stray spaces are gone already, and letter case is forgiven afterwards.
        """
        return text

    def open_form(self, sight: Sight, seat: int, text: str) -> Move | None:
        """A move that `legal` cannot list, such as a typed guess, as the record should spell it.

        None if the text is no open form. Raises `IllegalMove` if it is one but breaks a rule.
        """
        return None

    def refusal(self, sight: Sight, seat: int, move: Move) -> str:
        """Why a move is not legal, as a sentence in the game's own words."""
        legal = self.legal(sight, seat)
        some = listed(map(repr, legal[:6]), "or")
        return f"{quoted(move)} is not a move here. Try {some}{', among others' if len(legal) > 6 else ''}."

    def foreign(self, facts: Facts, seat: int | None, text: str) -> tuple[int, Move] | None:
        """The seat and spelling of an imported move that only another house's rules allow (a ko, say)."""
        return None

    def timer(self, facts: Facts) -> Timer | None:
        """A limit on the pending decisions, by public facts alone."""
        return None

    def phase(self, facts: Facts) -> Hashable:
        """A public label for games in which several seats act at once.

        When it changes, every pending decision lapses and is asked anew. While it stays the same, and is
        not None, the timer keeps running through moves.
        """
        return None

    def keepsake(self, facts: Facts, seat: int) -> str | None:
        """What the seat's player carries from this finished game into their next. None keeps the old."""
        return None

    def keepsake_options(self, seat: int, keepsake: str | None) -> Mapping[str, Any]:
        """The options by which a player's keepsake enters a new game, and so its record.

        None is a player without one, or a bot. Give the options then too, since a rematch starts from the
        last game's. Everyone at a table sees its options, so a keepsake is no secret.
        """
        return {}

    def read_position(self, text: str) -> Facts:
        """The facts that position text describes. Raises `BadPosition`."""
        raise BadPosition(f"{self.entry.title} has no position text.")

    def write_position(self, facts: Facts) -> str | None:
        return None

    def result(self, outcome: Outcome) -> str:
        """The outcome as the game's own records write it."""
        return outcome.reason

    def publish(self, sight: Sight) -> object:
        """The whole sight in types that `View.to_json` can write."""
        return sight

    def perft(self, state: State, depth: int) -> int:
        """The number of move sequences of exactly this length, on the state's own chance."""
        if depth == 0 or not state.to_act:
            return int(depth == 0)
        seat = state.to_act[0]
        if depth == 1:
            return len(state.moves(seat))
        return sum(self.perft(state.play(move, seat), depth - 1) for move in state.moves(seat))

    def prepare(self, progress: Callable[[float], None]) -> None:
        """Compile now, reporting from 0 to 1, what the first move and the first bot would otherwise wait for.

        Importing the rules and constructing a game compile nothing.
        """
        progress(1.0)

    @cached_property
    def strategy(self) -> Strategy | None:
        """The function `choose` in the game's strategy.py. Without one, bots use a general search."""
        return self.entry.module("strategy").choose if self.entry.has("strategy") else None

    # The same for every game.

    def accept(self, sight: Sight, seat: int, text: object, legal: Sequence[Move]) -> Move:
        """The move that some unlisted text means, or an `IllegalMove` that says why it means none."""
        if not isinstance(text, str):
            raise IllegalMove(f"A move is text, such as {legal[0]!r}, not {quoted(text)}.")
        text = " ".join(text.split())
        opened = self.open_form(sight, seat, text)
        if opened is not None:
            return opened
        move = self.respell(text)
        if move in legal:
            return move
        alike = [listed_move for listed_move in legal if listed_move.lower() == move.lower()]
        if len(alike) == 1:
            return alike[0]
        raise IllegalMove(self.refusal(sight, seat, move))

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and (self.name, self.options) == (other.name, other.options)

    def __hash__(self) -> int:
        return hash((self.name, self.players))

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuild, (type(self), self.entry, dict(self.options))

    def __repr__(self) -> str:
        changed = self.options.model_dump(exclude_defaults=True)
        return f"fabletop.load({', '.join([repr(self.name), *(f'{k}={v!r}' for k, v in changed.items())])})"


class OpenGame(Game[OptionsT, Facts, Facts]):
    """A game with nothing hidden: every seat's sight is the facts themselves."""

    def sight(self, facts: Facts, seat: int | None) -> Facts:
        return facts

    def suppose(self, sight: Facts, seat: int | None, rng: Random) -> Facts:
        return sight


AnyGame: TypeAlias = Game[Any, Any, Any]


def _rebuild(rules: type[AnyGame], entry: Entry, options: dict[str, Any]) -> AnyGame:
    return rules(entry, **options)
