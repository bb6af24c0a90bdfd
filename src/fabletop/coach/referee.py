"""Judges a move in a puzzle by proof, and plays the other side. Importing this module imports Numba.

Every search is bounded by nodes and not by time, so a move gets the same ruling on any computer.
"""

from collections import Counter
from contextlib import suppress
from typing import Any, Literal, NamedTuple, cast

from fabletop.bots import bot
from fabletop.bots.proof import DEEPEST, OutOfNodes, Prover
from fabletop.coach.puzzles import futures
from fabletop.core import Move, State
from fabletop.kit.compiled import Position

NODES = 6_000_000
"""The usual allowance for one search: under a second."""
READING_BACK = 8
"""Allowances for finding the moves of a proof again, though most of it is still in the table."""
PLAIN_LOSS = 3
"""Plies. A loss so near is cheaper to look for than a slower win."""
MAIN_THREATS = 4
REPLY_EFFORT = 20


class Ruling(NamedTuple):
    verdict: Literal["wins", "loses", "draws", "unproved"]
    states: list[State]
    """After the move, and after what answers it: the defence, or all of a loss."""
    plies: int
    """After the move, until the win or the loss; if `unproved`, within which there is surely no win."""


def position_of(state: State) -> Position:
    """A compiled game's facts are a `Position`, or hold one."""
    facts = state.facts
    return next(it for it in (facts, *facts) if isinstance(it, Position))


class Referee:
    """For the states of one game as it is played."""

    def __init__(self, state: State, nodes: int | None = None) -> None:
        self._nodes = nodes or NODES
        self.engine = cast(Any, state.game).engine
        self.prover = Prover(self.engine, self._nodes)

    def judge(self, state: State, move: Move, pace: int) -> Ruling:
        """`pace` is the plies that should be enough after a right move. They are searched first."""
        seat, afters = state.to_act[0], futures(state, move)
        if outcome := afters[0].outcome:
            return Ruling(
                "wins" if seat in outcome.winners else "loses" if outcome.winners else "draws", afters, 0
            )
        # A draw that loses on the spot settles every depth at once.
        afters.sort(key=lambda it: not self.prover.wins(position_of(it), 1 - seat, 1))
        held, safe = Ruling("unproved", afters[:1], 0), 0
        for most, share, foes_most, foes_share in (
            (pace, 3.0, PLAIN_LOSS, 1.0),
            (DEEPEST, 1.0, DEEPEST, 0.2),
        ):
            self._allow(share)
            with suppress(OutOfNodes):
                for plies in range(held.plies + 1, most + 1):
                    if not (escape := self._escape(afters, seat, plies)):
                        return self._won(afters, seat, plies)
                    held = Ruling("unproved", escape, plies)
            self._allow(foes_share)
            with suppress(OutOfNodes):
                for plies in range(safe + 1, foes_most + 1):
                    if self._all_won(afters, 1 - seat, plies):
                        return self._lost(afters, 1 - seat, plies)
                    safe = plies
        return self._made_natural(held, seat, pace)

    def solve(self, state: State) -> list[State]:
        """The states of the mover's quickest win against the longest defence; none if none is found."""
        seat = state.to_act[0]
        self._allow(READING_BACK)
        with suppress(OutOfNodes):
            if plies := self.prover.quickest(position_of(state), seat, DEEPEST):
                return self.line(state, seat, plies)
        return []

    def line(self, state: State, seat: int, plies: int) -> list[State]:
        """The states that follow one which the seat wins in exactly so many plies."""
        states = [state]
        for left in range(plies, 0, -1):
            states.append(self._onward(states[-1], seat, left))
        return states[1:]

    def _won(self, afters: list[State], seat: int, plies: int) -> Ruling:
        self._allow(READING_BACK)
        after = self._slowest(afters, seat, plies)
        return Ruling("wins", [after, self._onward(after, seat, plies)], plies)

    def _lost(self, afters: list[State], foe: int, plies: int) -> Ruling:
        self._allow(READING_BACK)
        after = self._slowest(afters, foe, plies)
        return Ruling("loses", [after, *self.line(after, foe, plies)], plies)

    def _onward(self, state: State, seat: int, plies: int) -> State:
        if state.to_act != (seat,):
            return self._defence(state, seat, plies)
        move = self.engine.spelled(self.prover.decisive(position_of(state), seat, plies))
        return self._slowest(futures(state, move), seat, plies - 1)

    def _slowest(self, states: list[State], seat: int, plies: int) -> State:
        """Chance sides with the defence. One of the states is known to take the seat at least so long."""
        slow = (it for it in states[:-1] if not self.prover.wins(position_of(it), seat, plies - 1))
        return next(slow, states[-1])

    def _defence(self, state: State, seat: int, plies: int) -> State:
        """A reply that holds out longest, and the most stubborn of those if that is soon told."""
        prover = self.prover
        if plies > 1:
            holdout = prover.decisive(position_of(state), seat, plies - 1)
        else:
            holdout = self.engine.codes(position_of(state))[0]
        reply = self._slowest(futures(state, self.engine.spelled(holdout)), seat, plies - 1)
        kept = max(0, prover.nodes - self._nodes // 4)
        prover.nodes -= kept
        with suppress(OutOfNodes):
            reply = self._stubbornest(state, seat, plies)
        prover.nodes += kept
        return reply

    def _stubbornest(self, state: State, seat: int, plies: int) -> State:
        """Of the replies that hold out longest, the one that parries most of what wins against the rest."""
        prover, engine, position = self.prover, self.engine, position_of(state)
        longest = [
            self._slowest(futures(state, engine.spelled(code)), seat, plies - 1)
            for code in engine.codes(position)
            if not prover.wins(engine.play(position, code), seat, plies - 2)
        ]
        answers = Counter(prover.decisive(position_of(it), seat, plies - 1) for it in longest)

        def unparried(reply: State) -> int:
            after = position_of(reply)
            legal = [] if reply.outcome else engine.codes(after)
            return sum(
                times
                for answer, times in answers.most_common(MAIN_THREATS)
                if answer in legal and prover.wins(engine.play(after, answer), seat, plies - 2)
            )

        return min(longest, key=unparried)

    def _escape(self, afters: list[State], seat: int, plies: int) -> list[State] | None:
        """A state and its reply, between them leaving the seat no win within so many plies."""
        for after in afters:
            if (code := self.prover.decisive(position_of(after), seat, plies)) is not None:
                return [after, self._slowest(futures(after, self.engine.spelled(code)), seat, plies)]
        return None

    def _made_natural(self, held: Ruling, seat: int, pace: int) -> Ruling:
        """The proof's reply is the first that will do, however odd. A bot's is shown if it holds too."""
        after = held.states[0]
        self._allow(0.4)
        if self.prover.wins(position_of(after), 1 - seat, 1):
            return held._replace(states=[after, *self.line(after, 1 - seat, 1)])
        replies = futures(after, bot("strong", seed=0, effort=REPLY_EFFORT).choose(after.view(1 - seat)))
        ruling = held
        with suppress(OutOfNodes):
            for plies in range(max(pace, held.plies - 2, 1), held.plies + 1):
                if self._all_won(replies, seat, plies - 1):
                    return held
                ruling = Ruling("unproved", [after, self._slowest(replies, seat, plies)], plies)
        return ruling

    def _all_won(self, states: list[State], seat: int, plies: int) -> bool:
        return all(self.prover.wins(position_of(it), seat, plies) for it in states)

    def _allow(self, share: float) -> None:
        self.prover.nodes = int(share * self._nodes)
