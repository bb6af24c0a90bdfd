"""Search over imagined deals, for games of hidden hands.

Each round imagines a deal that fits the view, tries every move on that same deal, and plays on by rules of
thumb. Each imagined player sees only their own cards, so no plan can rest on knowing the others'.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import dist
from typing import Any, Generic, TypeVar

from fabletop.core import Move, Thought, Turn, View

Facts = TypeVar("Facts")
Sight = TypeVar("Sight")

MOST_DOUBTS = 8
"""Deals to throw back before settling for one: the others may not play as we would."""
MOST_DEALS = 4096
SIFTINGS = frozenset(2**power for power in range(4, 12))
"""After so many deals, the moves that are plainly worse are tried no more."""
PLAINLY = 3.0
"""In standard errors."""
ALIKE = 128
"""Two moves that have made no difference in so many deals are as good as one."""


@dataclass(frozen=True, slots=True)
class DealSearch(Generic[Facts, Sight]):
    habit: Callable[[Sight, int, Sequence[Move]], Move]
    """A seat's quick choice among its legal moves."""
    worth: Callable[[Facts], float | None]
    """What the searcher has come away with, or None while the play must go on."""
    credence: Callable[[Facts], float] | None = None
    """From 0 to 1, how well a deal fits the way that the others have bid and played."""
    loyalty: float = 0
    """The standard errors by which another move must beat the habitual one, or the best starter."""

    def choose(
        self,
        view: View[Sight],
        thought: Thought,
        usual: int,
        most: int | None = None,
        head_start: Mapping[Move, float] | None = None,
    ) -> Move:
        """The move that does best over at most `most` deals. The usual effort buys `usual` playouts.

        A head start is added to a move's total, so that a few lucky deals do not overrule a sound judgement.
        """
        assert view.seat is not None, "a spectator has no moves"
        if len(view.moves) == 1:
            return view.moves[0]
        # The habitual move comes first, and so wins a tie.
        totals = dict.fromkeys((self.habit(view.sight, view.seat, view.moves), *view.moves), 0.0)
        totals.update(head_start or {})
        favourite = max(totals, key=totals.__getitem__)
        results: dict[Move, list[float]] = {move: [] for move in totals}
        for done in thought.rounds(usual // len(totals), most or MOST_DEALS):
            facts, key = self._imagine(view, thought), thought.rng.randbytes(32)
            for move, past in results.items():
                past.append(self._play_out(view, facts, move, Turn(key)))
                totals[move] += past[-1]
            if done + 1 in SIFTINGS and len(results := _sifted(results, totals)) == 1:
                break
        # The distance between two lists of results is about the standard error of their totals' difference.
        usual_results = results.get(favourite)
        doubts = {move: dist(past, usual_results or past) for move, past in results.items()}
        return max(results, key=lambda move: totals[move] - self.loyalty * doubts[move])

    def _imagine(self, view: View[Sight], thought: Thought) -> Any:
        for _ in range(MOST_DOUBTS):
            facts = view.game.suppose(view.sight, view.seat, thought.rng)
            if self.credence is None or thought.rng.random() < self.credence(facts):
                break
        return facts

    def _play_out(self, view: View[Sight], facts: Facts, move: Move, turn: Turn) -> float:
        game, seat = view.game, view.seat or 0
        while (worth := self.worth(facts := game.apply(facts, seat, move, turn))) is None:
            seat = game.acting(facts)[0]
            sight = game.sight(facts, seat)
            moves = game.legal(sight, seat)
            move = moves[0] if len(moves) == 1 else self.habit(sight, seat, moves)
        return worth


def _sifted(results: dict[Move, list[float]], totals: Mapping[Move, float]) -> dict[Move, list[float]]:
    """A head start may make a leader, but only the deals can rule a move out."""
    leader = max(results, key=totals.__getitem__)
    best = results[leader]

    def in_the_running(past: list[float]) -> bool:
        error = dist(past, best)
        return sum(best) - sum(past) <= PLAINLY * error if error else len(past) < ALIKE

    return {move: past for move, past in results.items() if move == leader or in_the_running(past)}
