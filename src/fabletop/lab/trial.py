"""One game of a playtest, played to its end and reduced to a row."""

import traceback
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any, NamedTuple

from fabletop.bots import ismcts
from fabletop.bots.entrants import Forfeit, dismiss
from fabletop.bots.levels import LevelBot
from fabletop.core import Bot, Entry, Move, Record, State, Thought, View, named, quoted
from fabletop.core.record_file import REASON_LETTERS
from fabletop.lab.plan import USUAL_EFFORT, Plan, Trial, hashed

MOST_MOVES = 50_000
RECORDS_KEPT = 12


class Row(NamedTuple):
    """All of it is JSON's own types, for the journal."""

    number: int
    arm: int
    probe: bool
    seed: int
    seating: tuple[int, ...]
    moves: int = 0
    payoffs: tuple[float, ...] = ()
    winners: tuple[int, ...] = ()
    reason: str = ""
    scores: tuple[float, ...] | None = None
    limited: bool = False
    """It was stopped by a move limit."""
    parts: tuple[tuple[int, str, str], ...] = ()
    """Seat, kind and name of each card or unit that a seat used."""
    counts: tuple[tuple[str, float], ...] = ()
    course: int = 0
    """A hash of the moves and the chance, to notice games that repeat."""
    stand_ins: int = 0
    """Moves made by the general search, because the game's own did not know a subclass's rule."""
    crash: str | None = None
    record: dict[str, Any] | None = None
    """Of the first few games, and of every crash."""


def blank_row(plan: Plan, trial: Trial) -> Row:
    plan = plan.probe if trial.probe and plan.probe else plan
    return Row(*trial, plan.seed_of(trial), plan.seating(trial))


def play(plan: Plan, trial: Trial) -> Row:
    row = blank_row(plan, trial)
    table = _Table(plan.probe if trial.probe and plan.probe else plan, row)
    try:
        return _finished(row, table.play_out().record(), table.stand_ins)
    except Exception as error:  # the rules or a bot may be anyone's, and the other games go on
        record = table.state.record() if table.state else None
        place = traceback.extract_tb(error.__traceback__)[-1]
        cause = f"{type(error).__name__}: {error} ({Path(place.filename).name}, line {place.lineno})"
        crash = f"{table.doing}: {cause}"
        return row._replace(crash=crash, moves=table.moves, record=record.to_data() if record else None)


class _Table:
    def __init__(self, plan: Plan, row: Row) -> None:
        self._plan, self._row, self._arm = plan, row, plan.arms[row.arm]
        self._subclassed = self._arm.subclassed
        self._rng = Random(hashed(row.seed, "table"))
        self._seat: int | None = None
        self._move: Move | None = None
        self.state: State | None = None
        self.moves = self.stand_ins = 0

    @property
    def doing(self) -> str:
        if self.state is None or self._seat is None:
            return "Setting up"
        if self.state.outcome:
            return "Counting the finished game"
        name = self._plan.bots[self._row.seating[self._seat]].name
        deed = "choosing" if self._move is None else f"playing {quoted(self._move)}"
        return f"Move {self.moves + 1}, with {name} in seat {self._seat} {deed}"

    def play_out(self) -> State:
        plan, row = self._plan, self._row
        state = self.state = self._arm.game.start(row.seed)
        with ExitStack() as stack:
            bots = []
            for seat, index in enumerate(row.seating):
                bots.append(plan.bots[index].bot(hashed(row.seed, seat), plan.effort, plan.seconds))
                stack.callback(dismiss, bots[-1])
            while state.to_act:
                if self.moves == MOST_MOVES:
                    raise RuntimeError(f"the game has not ended after {MOST_MOVES} moves")
                # Where several act at once, none is always first to a thing that only one can have.
                seat = self._seat = self._rng.choice(state.to_act) if state.to_act[1:] else state.to_act[0]
                self._move = None
                try:
                    self._move = self._choose(bots[seat], state, seat)
                except Forfeit as forfeit:
                    return state.end(f"forfeit: {forfeit}"[:REASON_LETTERS], (seat,))
                state = self.state = state.play(self._move, seat)
                self.moves += 1
        return state

    def _choose(self, player: Bot, state: State, seat: int) -> Move:
        view = state.view(seat)
        if self.moves < self._plan.opening:
            return self._rng.choice(view.moves)
        if not (self._subclassed and isinstance(player, LevelBot)):
            return player.choose(view)
        try:
            move = player.choose(view)
            state.play(move, seat)
        except Exception:  # a fault in the rules themselves comes back in the search, or in the move
            return self._stand_in(player, view)
        return move

    def _stand_in(self, player: LevelBot, view: View[Any]) -> Move:
        self.stand_ins += 1
        if player.level == "random":
            return self._rng.choice(view.moves)
        return ismcts.choose(view, Thought(player.level, self._rng, effort=self._plan.effort or USUAL_EFFORT))


def _finished(row: Row, record: Record, stand_ins: int) -> Row:
    outcome, hooks = record.final.outcome, _hooks(record.game.entry)
    assert outcome, "a game in which nobody acts has an outcome"
    own = not row.probe and hooks is not None
    parts = getattr(hooks, "parts", None) if own else None
    counts = getattr(hooks, "counts", None) if own else None
    limited = getattr(hooks, "limited", None)
    return row._replace(
        moves=len(record.moves),
        payoffs=tuple(map(float, outcome.payoffs)),
        winners=tuple(map(int, outcome.winners)),
        reason=named(outcome.reason, record.game.seat_names),
        scores=None if outcome.scores is None else tuple(map(float, outcome.scores)),
        limited=bool(limited(record)) if limited else "move limit" in outcome.reason,
        parts=tuple(sorted(set(parts(record)))) if parts else (),
        counts=tuple((name, float(count)) for name, count in counts(record).items()) if counts else (),
        course=hashed(record.source.chance, record.steps),
        stand_ins=stand_ins,
        record=record.to_data() if row.number < RECORDS_KEPT and not row.probe else None,
    )


@cache
def _hooks(entry: Entry) -> ModuleType | None:
    return entry.module("playtest") if entry.has("playtest") else None
