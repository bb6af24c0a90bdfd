"""A table's game, moment by moment: what each seat has heard, who is asked to decide, and since when.

All of it follows from the table's journal, so every process, and the next one after a crash, works out
the same revisions, tokens and deadlines. A journal entry is one of these, each with the time `at`:

    {"begin": a record}    {"seat", "move", "chance"?, "by"?}    {"end": reason, "losers"}    {"back": index}
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Hashable
from typing import Any, NamedTuple, TypeAlias

from fabletop.core import AnyGame, Ending, Record, State, Step, who
from fabletop.hall.pace import paced
from fabletop.hall.refusal import Refused
from fabletop.hall.room import Clock
from fabletop.scene import verdict

Entry: TypeAlias = dict[str, Any]


class Decision(NamedTuple):
    token: str
    since: float
    """When the seat's time starts: after the holds of the move that asked it."""


class Moment(NamedTuple):
    """`heard` and `revisions` have an item for each seat, and the spectators' last."""

    number: int
    state: State
    heard: tuple[tuple[str, ...], ...]
    revisions: tuple[int, ...]
    shows: bool
    """Whether some seat is shown an interlude."""
    era: int
    """How many take-backs came before, so that no token is given twice."""
    asked: tuple[int, ...]
    decisions: dict[int, Decision]
    phase: Hashable
    timer_since: float
    clocks: tuple[float, ...]
    """What each seat had left when its decision began."""
    undo: tuple[int | None, ...]
    """For each seat, the moment before its last move, unless something has been revealed since."""

    def revision(self, seat: int | None) -> int:
        return self.revisions[-1 if seat is None else seat]

    def told(self, seat: int | None) -> tuple[str, ...]:
        return self.heard[-1 if seat is None else seat]


class History:
    def __init__(self, state: State, clock: Clock | None = None, at: float = 0.0) -> None:
        self.game = game = state.game
        self._clock = clock if clock and clock.seconds else None
        self._audience = (*range(game.players), None)
        self._marks = [who(seat) for seat in range(game.players)]
        self.moments: list[Moment] = []
        states = [state]
        while states[-1].previous is not None:
            states.append(states[-1].previous)
        for state in reversed(states):
            self.keep(self.after(state, at, charged=False))
        self.keep(self.now._replace(undo=(None,) * game.players))

    @classmethod
    def begun(cls, game: AnyGame, clock: Clock | None, begin: Entry) -> History:
        return cls(Record.from_data(game, begin["begin"]).final, clock, begin["at"])

    @property
    def now(self) -> Moment:
        return self.moments[-1]

    def keep(self, moment: Moment) -> None:
        self.moments[moment.number :] = [moment]

    def at(self, seat: int | None, revision: int) -> Moment:
        last = self.now.revision(seat)
        if revision > last:
            raise Refused("invalid", f"There is no revision {revision}: they run from 0 to {last}.")
        return self.moments[bisect_left(self.moments, revision, key=lambda moment: moment.revision(seat))]

    def follow(self, entry: Entry) -> Moment:
        """The moment that a journal entry leads to."""
        state = self.now.state
        if "back" in entry:
            return self._back(self.moments[entry["back"]], entry["at"])
        if "end" in entry:
            return self.after(state.end(entry["end"], entry["losers"]), entry["at"])
        played = state.replay(entry["move"], entry["seat"], iter(entry.get("chance", ())))
        return self.after(played, entry["at"], charged="by" not in entry)

    def after(self, state: State, at: float, charged: bool = True) -> Moment:
        """The moment at which the game reaches this state, one step on from now."""
        heard, shows, hold = self._hear(state)
        last = self.now if self.moments else self._blank(state)
        mover = state.step.seat if isinstance(state.step, Step) else None
        phase = None if state.outcome else self.game.phase(state.facts)
        since, asked, decisions = at + paced(hold), list(last.asked), {}
        for seat in state.to_act:
            if seat != mover and phase == last.phase and seat in last.decisions:
                decisions[seat] = last.decisions[seat]
            else:
                asked[seat] += 1
                decisions[seat] = Decision(f"{last.era}.{seat}.{asked[seat]}", since)
        undo = tuple(last.number if seat == mover else it for seat, it in enumerate(last.undo))
        # An increment for an unseen move would betray it.
        earner = mover if heard[-1] else None
        counted = zip(last.revisions, heard, strict=True)
        return Moment(
            number=last.number + 1,
            state=state,
            heard=heard,
            revisions=tuple(count + bool(told and self.moments) for count, told in counted),
            shows=shows,
            era=last.era,
            asked=tuple(asked),
            decisions=decisions,
            phase=phase,
            timer_since=last.timer_since if _timer_runs_on(last, phase) else since,
            clocks=self._charge(last, decisions, earner, at) if charged else last.clocks,
            undo=(None,) * len(undo) if state.revealed else undo,
        )

    def _hear(self, state: State) -> tuple[tuple[tuple[str, ...], ...], bool, float]:
        if isinstance(state.step, Ending) and state.outcome:
            return ((verdict(state.outcome),),) * len(self._audience), False, 0.0
        events = [state.events(seat, self._marks) for seat in self._audience]
        # Everyone is shown the timers, so only what everyone saw may delay them.
        hold = sum(event.hold for event in events[-1])
        shows = any(event.view for told in events for event in told)
        return tuple(tuple(event.text for event in told) for told in events), shows, hold

    def _charge(
        self, last: Moment, decisions: dict[int, Decision], earner: int | None, at: float
    ) -> tuple[float, ...]:
        if not self._clock:
            return ()
        clocks = list(last.clocks)
        for seat, decision in last.decisions.items():
            if decisions.get(seat) != decision:
                clocks[seat] = max(0.0, clocks[seat] - max(0.0, at - decision.since))
        if earner is not None:
            clocks[earner] += self._clock.increment
        return tuple(clocks)

    def _back(self, then: Moment, at: float) -> Moment:
        era = self.now.era + 1
        decisions = {seat: Decision(f"{era}.{seat}.{then.asked[seat]}", at) for seat in then.decisions}
        clocks = self._charge(self.now, decisions, None, at)
        return then._replace(era=era, decisions=decisions, timer_since=at, clocks=clocks)

    def _blank(self, state: State) -> Moment:
        players = self.game.players
        clocks = (self._clock.seconds or 0.0,) * players if self._clock else ()
        zeros = (0,) * players
        return Moment(-1, state, (), (*zeros, 0), False, 0, zeros, {}, None, 0.0, clocks, (None,) * players)


def _timer_runs_on(last: Moment, phase: Hashable) -> bool:
    return phase is not None and phase == last.phase and last.state.timer is not None
