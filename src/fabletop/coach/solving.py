"""What a solver is told of each try. The answers that need a search import Numba, and belong in a worker."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from fabletop.coach import puzzles
from fabletop.coach.puzzles import Puzzle, move_of, moves_in, step_to
from fabletop.core import Entry, IllegalMove, Move, State, counted

if TYPE_CHECKING:
    from fabletop.coach.referee import Referee


class Answer(NamedTuple):
    verdict: Literal["solved", "right", "slower", "lost", "drawn", "unproved"]
    steps: tuple[str, ...]
    """The move and what follows it. After `right` and `slower` the solver is to move again."""
    say: str
    within: int | None = None
    """The plies that the win now takes."""


class Try(NamedTuple):
    """A puzzle in hand, on the solver's turn."""

    entry: Entry
    puzzle: Puzzle
    steps: tuple[str, ...]
    within: int | None = None
    """From the last answer."""

    def state(self) -> State:
        states = puzzles.follow(puzzles.start(self.entry, self.puzzle), self.steps)
        if states[-1].outcome:
            raise IllegalMove("The game is over. Take a move back, or begin again.")
        if states[-1].to_act != states[0].to_act:
            raise IllegalMove("It is not the solver's turn.")
        return states[-1]

    @property
    def plies(self) -> int:
        return self.within or max(1, len(self.puzzle.solution) - len(self.steps))

    def known_solution(self) -> tuple[str, ...] | None:
        """The rest of the stored one, if the solver has kept to it."""
        solution, done = self.puzzle.solution, len(self.steps)
        return solution[done:] if solution[:done] == self.steps else None

    def known_answer(self, move: Move) -> Answer | None:
        """None where it takes a search."""
        state = self.state()
        after, rest = state.play(move), self.known_solution()
        if after.outcome:
            return self._told(state, [after], 0)
        if rest and move_of(rest[0]) == move_of(step_to(after)):
            return self._told(state, puzzles.follow(state, rest[:2])[1:], len(rest) - 1, wins=True)
        return None

    def answer(self, move: Move) -> Answer:
        state = self.state()
        ruling = _referee(state).judge(state, move, self.plies - 1)
        return self._told(
            state, ruling.states, ruling.plies, ruling.verdict == "wins", ruling.verdict == "loses"
        )

    def solution(self) -> tuple[str, ...]:
        """Empty if no win is found."""
        state = self.state()
        return tuple(map(step_to, _referee(state).solve(state)))

    def _told(
        self, state: State, line: Sequence[State], plies: int, wins: bool = False, loses: bool = False
    ) -> Answer:
        steps, outcome = tuple(map(step_to, line)), line[-1].outcome
        reply = move_of(steps[1]) if len(steps) > 1 else None
        if outcome and state.to_act[0] in outcome.winners and (wins or not reply):
            return Answer("solved", steps, "Solved.")
        if wins:
            left, enough = moves_in(plies - 1), moves_in(self.plies) - 1
            more = counted(left, "more move")
            if left <= enough:
                return Answer("right", steps, f"Right. It takes {more}.", plies - 1)
            quicker = f"{enough} would have done" if enough else "another wins at once"
            return Answer("slower", steps, f"That still wins, in {more}; {quicker}.", plies - 1)
        if not outcome:
            soon = counted(plies // 2, "more move")
            return Answer(
                "unproved", steps, f"After {reply} there is no forced win in {soon}. Find a surer way."
            )
        if not outcome.winners:
            return Answer("drawn", steps, f"That {'lets ' + reply + ' draw' if reply else 'draws'} the game.")
        if not reply:
            return Answer("lost", steps, f"That loses the game: {outcome.reason}.")
        if not loses:
            return Answer("lost", steps, f"That is a gamble: with this draw, it loses to {reply}.")
        force = f"by force, beginning with {reply}" if len(steps) > 2 else f"to {reply}"
        return Answer("lost", steps, f"That loses {force}.")


def prepare(entry: Entry) -> None:
    """Compile the proof search."""
    puzzle = puzzles.puzzles_of(entry)[0]
    Try(entry, puzzle, puzzle.solution[:-1]).solution()


def _referee(state: State) -> "Referee":
    from fabletop.coach.referee import Referee

    return Referee(state)
