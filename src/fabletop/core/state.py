"""One moment of a game. States are immutable; each remembers the one before, so a take-back is free."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from operator import index
from typing import TYPE_CHECKING, Any, SupportsIndex, TypeAlias

from fabletop.core.chance import make_key
from fabletop.core.errors import BadOption, BadPosition, BadRecord, IllegalMove, quoted
from fabletop.core.names import listed, named
from fabletop.core.outcome import Outcome
from fabletop.core.record import Ending, Record, Source, Step
from fabletop.core.record_file import REASON_LETTERS
from fabletop.core.turn import Move, Telling, Timer, Told, Turn
from fabletop.core.view import Event, View

if TYPE_CHECKING:
    from fabletop.core.game import AnyGame

_StepFields: TypeAlias = tuple[int, Move, tuple[Any, ...], bool]
"""A `Step`, until it is asked for. A plain tuple is made sooner, and costs the garbage collector less."""


class State:
    """Made by `game.start`, `game.imagine`, `state.play` and records; never directly."""

    __slots__ = (
        "_before", "_draws", "_facts", "_game", "_key", "_moves", "_moves_by_seat", "_outcome", "_source",
        "_step", "_tellings", "_to_act",
    )  # fmt: skip

    def __init__(
        self,
        game: AnyGame,
        facts: Any,
        key: bytes,
        draws: int,
        source: Source | None,
        before: State | None,
        step: _StepFields | Ending | None,
        tellings: tuple[Telling, ...],
        outcome: Outcome | None,
    ) -> None:
        self._game = game
        self._facts = facts
        self._key = key
        self._draws = draws
        self._source = source
        self._before = before
        self._step = step
        self._tellings = tellings
        self._outcome = outcome or game.judge(facts)
        self._to_act = () if self._outcome else game.acting(facts)
        # Moves are listed once, when first wanted: a lone actor's here, and by seat where several act.
        self._moves: tuple[Move, ...] = ()
        self._moves_by_seat: dict[int, tuple[Move, ...]] | None = None

    @classmethod
    def first(
        cls, game: AnyGame, key: bytes, position: str | None, script: Iterator[Any] | None = None
    ) -> State:
        turn = Turn(key, 0, script)
        if position is not None and not isinstance(position, str):
            raise BadPosition(f"A position is text, not {quoted(position)}.")
        facts = game.setup(turn) if position is None else game.read_position(position.strip())
        source = Source(position, turn.drawn)
        return cls(game, facts, key, turn.count, source, None, None, turn.tellings, None)

    @classmethod
    def imagined(cls, game: AnyGame, facts: Any, key: bytes, outcome: Outcome | None = None) -> State:
        """A state with these facts and no past. Tests use it to lay out a position."""
        return cls(game, facts, key, 0, None, None, None, (), outcome)

    @property
    def game(self) -> AnyGame:
        return self._game

    @property
    def facts(self) -> Any:
        """The whole truth, secrets included, in the game's own type."""
        return self._facts

    @property
    def to_act(self) -> tuple[int, ...]:
        return self._to_act

    @property
    def outcome(self) -> Outcome | None:
        return self._outcome

    @property
    def position(self) -> str | None:
        """TPS, FEN or the like. It may hold secrets."""
        return self._game.write_position(self._facts)

    @property
    def timer(self) -> Timer | None:
        return None if self._outcome else self._game.timer(self._facts)

    @property
    def previous(self) -> State | None:
        """The state before the last move or ending."""
        return self._before

    @property
    def step(self) -> Step | Ending | None:
        """What led here from `previous`."""
        step = self._step
        if not (step is None or isinstance(step, (Step, Ending))):
            step = self._step = Step(*step)
        return step

    @property
    def revealed(self) -> bool:
        """Whether the last move drew on chance or brought something hidden to light."""
        step = self.step
        return (isinstance(step, Step) and bool(step.chance)) or any(it.reveals for it in self._told())

    def moves(self, seat: int | None = None) -> tuple[Move, ...]:
        """The seat's legal moves; none for a seat that waits. The seat is optional when one acts."""
        game, to_act = self._game, self._to_act
        if seat is not None and (type(seat) is not int or seat not in to_act):
            seat = self._check_seat(seat)
            if seat not in to_act:
                return ()
        if len(to_act) == 1:
            if not self._moves:
                self._moves = tuple(game.legal(game.sight(self._facts, to_act[0]), to_act[0]))
            return self._moves
        if not to_act:
            return ()
        seat = self._only_actor() if seat is None else seat
        known = self._moves_by_seat = self._moves_by_seat or {}
        if seat not in known:
            known[seat] = tuple(game.legal(game.sight(self._facts, seat), seat))
        return known[seat]

    def play(self, move: Move, seat: int | None = None) -> State:
        """The state after a move. Raises `IllegalMove`, which says why."""
        if seat is None and type(move) is str and move in self._moves:
            seat = self._to_act[0]
        else:
            seat, move = self._accept(move, seat)
        return self._after(seat, move, Turn(self._key, self._draws))

    def replay(
        self, move: Move, seat: int | None = None, chance: Iterator[Any] | None = None, imported: bool = False
    ) -> State:
        """Play a move from a record: on its recorded chance, and if imported, by its own house's rules."""
        if imported and isinstance(self.step, Step) and not self.step.imported:
            raise BadRecord("An imported move cannot follow one that was played here.")
        allowed = self._game.foreign(self._facts, seat, move) if imported else None
        seat, move = allowed or self._accept(move, seat)
        return self._after(seat, move, Turn(self._key, self._draws, chance, imported))

    def end(self, reason: str, losers: Iterable[int] = ()) -> State:
        """End the game off the board. The losers' teams lose and the rest win; with none it is a draw."""
        if self._outcome:
            raise IllegalMove("The game is over already.")
        if not isinstance(reason, str) or len(reason) > REASON_LETTERS:
            raise BadOption(f"A reason is text of up to {REASON_LETTERS} characters, not {quoted(reason)}.")
        if not isinstance(losers, Iterable):
            raise BadOption(f"The losers are a tuple of seats, such as (1,), not {quoted(losers)}.")
        game, lost = self._game, tuple(sorted({self._check_seat(seat) for seat in losers}))
        scores = game.scores(self._facts)
        winners = [seat for team in game.teams if not set(team) & set(lost) for seat in team]
        outcome = (
            Outcome.won(winners, game.players, reason, scores)
            if lost
            else Outcome.drawn(game.players, reason, scores)
        )
        ending = Ending(reason, lost)
        return State(game, self._facts, self._key, self._draws, self._source, self, ending, (), outcome)

    def view(self, seat: int | None = None) -> View[Any]:
        """What the seat knows. None is a spectator."""
        seat = None if seat is None else self._check_seat(seat)
        moves = () if seat is None else self.moves(seat)
        timer = self.timer
        if timer:
            own = {actor: move for actor, move in timer.defaults.items() if actor == seat}
            timer = Timer(timer.seconds, own, timer.strict)
        sight = self._game.sight(self._facts, seat)
        return View(self._game, seat, sight, self._to_act, moves, self._outcome, timer)

    def events(self, seat: int | None = None, names: Sequence[str] | None = None) -> tuple[Event, ...]:
        """What the last move showed that seat, with the players called by `names`."""
        seat = None if seat is None else self._check_seat(seat)
        game, events = self._game, []
        for told in self._told():
            words = told.text if told.to is None or seat in told.to else told.others
            if words is not None:
                text = named(words() if callable(words) else words, names or game.seat_names)
                view = None if told.show is None else View(game, seat, game.sight(told.show, seat))
                events.append(Event(text, told.reveals, view, told.hold if view else 0.0))
        return tuple(events)

    def record(self) -> Record:
        """The game so far, with every secret."""
        if self._source is None:
            raise BadRecord("An imagined state has no past, so it has no record.")
        return Record(self, self._source, self._key)

    def reseeded(self, seed: int | None = None) -> State:
        """The same game so far, with fresh chance from here on."""
        return self.rebased(make_key(seed), self._source)

    def rebased(self, key: bytes, source: Source | None) -> State:
        """The same moment under another key or source. Records use it to hand theirs to earlier states."""
        # A record knows its last step by identity, so both states must have the same one.
        past = self._before, self.step, self._tellings
        return State(self._game, self._facts, key, self._draws, source, *past, self._outcome)

    def _accept(self, move: Move, seat: int | None) -> tuple[int, Move]:
        game = self._game
        if self._outcome:
            raise IllegalMove(
                f"The game is over ({self._outcome.reason}), so {quoted(move)} cannot be played."
            )
        if seat is None:
            seat = self._only_actor()
        elif type(seat) is not int or seat not in self._to_act:
            seat = self._check_seat(seat, IllegalMove)
            if seat not in self._to_act:
                acting = listed(game.seat_names[actor] for actor in self._to_act)
                raise IllegalMove(f"It is not {game.seat_names[seat]}'s turn: the game waits for {acting}.")
        legal = self.moves(seat)
        if type(move) is str and move in legal:
            return seat, move
        try:
            return seat, str(game.accept(game.sight(self._facts, seat), seat, move, legal))
        except IllegalMove as error:
            raise type(error)(named(str(error), game.seat_names)) from None

    def _after(self, seat: int, move: Move, turn: Turn) -> State:
        facts = self._game.apply(self._facts, seat, move, turn)
        step = seat, move, turn.drawn, turn.imported
        return State(self._game, facts, self._key, turn.count, self._source, self, step, turn.tellings, None)

    def _told(self) -> Iterator[Told]:
        return map(Told._make, self._tellings)

    def _only_actor(self) -> int:
        if len(self._to_act) > 1:
            raise IllegalMove(f"Seats {listed(map(str, self._to_act))} act at once: say which seat.")
        return self._to_act[0]

    def _check_seat(self, seat: object, error: type[Exception] = BadOption) -> int:
        if isinstance(seat, _WHOLE_NUMBER) and 0 <= index(seat) < self._game.players:
            return index(seat)
        raise error(f"There is no seat {quoted(seat)}: they run from 0 to {self._game.players - 1}.")

    def __copy__(self) -> State:
        return self

    def __deepcopy__(self, memo: object) -> State:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        # Through the record: a long chain of states would overflow pickle's stack.
        if self._source is None:
            no_past = None, None, None, ()
            return State, (self._game, self._facts, self._key, self._draws, *no_past, self._outcome)
        return _replayed, (self._game, self.record().to_data())

    def __str__(self) -> str:
        """What a spectator sees. So too in Jupyter, where `state.view(seat)` shows a hand."""
        return str(self.view())

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def _repr_svg_(self) -> str | None:
        return self.view()._repr_svg_()

    def __repr__(self) -> str:
        status = self._outcome.reason if self._outcome else f"to_act={self._to_act}"
        return f"<State of {self._game.name}, {status}>"


# With int first, the usual seat is spared the protocol's check, which takes tens of microseconds.
_WHOLE_NUMBER = (int, SupportsIndex)


def _replayed(game: AnyGame, data: dict[str, Any]) -> State:
    return Record.from_data(game, data).final
