"""How a game ended."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True, slots=True)
class Outcome:
    """A winner's payoff is 1 and a loser's is −1; in a draw all get 0. `scores` are the game's own points."""

    winners: tuple[int, ...]
    payoffs: tuple[float, ...]
    reason: str
    scores: tuple[float, ...] | None = None

    @classmethod
    def won(
        cls, winners: Iterable[int], players: int, reason: str, scores: Iterable[float] | None = None
    ) -> Self:
        """These seats win and the rest lose. With no winners, all have lost together."""
        seats = tuple(sorted(set(winners)))
        payoffs = tuple(1.0 if seat in seats else -1.0 for seat in range(players))
        return cls(seats, payoffs, reason, None if scores is None else tuple(scores))

    @classmethod
    def drawn(cls, players: int, reason: str, scores: Iterable[float] | None = None) -> Self:
        return cls((), (0.0,) * players, reason, None if scores is None else tuple(scores))

    @property
    def is_draw(self) -> bool:
        return not any(self.payoffs)
