"""Many games of one compiled kind, stepped together over NumPy arrays. It needs no extra."""

from collections.abc import Iterable
from copy import deepcopy
from random import Random
from typing import Any, NamedTuple, Self

import numpy as np

from fabletop.bridges.episode import encoding_for
from fabletop.core import AnyGame, BadOption, IllegalMove, State, listed, quoted
from fabletop.core.chance import make_stream
from fabletop.core.errors import whole
from fabletop.kit.compiled import DRAWN, NO_MOVE, ONGOING
from fabletop.kit.learning.boards import Boards, Games
from fabletop.kit.learning.forms import Numbers
from fabletop.registry import catalogue

__all__ = ["Batch", "Step"]

_PAYOFFS = np.zeros((4, 2), np.float32)
_PAYOFFS[[0, 1, DRAWN, ONGOING]] = (1, -1), (-1, 1), (0, 0), (0, 0)


class Step(NamedTuple):
    """New arrays, with a row for each game. Where one is `done`, the first three are of the next game."""

    observations: Numbers
    masks: Numbers
    seats: Numbers
    """The seat to move, whose observation and mask those are."""
    rewards: Numbers
    """Each seat's payoff from a game that has just ended."""
    done: Numbers


class Batch:
    """Its actions and observations are those of the game's environments. Each game begins from one of the
    `starts`, if there are any.
    """

    def __init__(
        self,
        game: str | AnyGame,
        count: int,
        /,
        seed: int | None = None,
        starts: Iterable[State] | None = None,
        **options: Any,
    ) -> None:
        encoding = encoding_for(game, options)
        if not isinstance(encoding, Boards):
            compiled = listed(entry.name for entry in catalogue() if entry.compiled)
            raise BadOption(f"{encoding.game.entry.title} has no batches. Only {compiled} are compiled.")
        if whole(count, "A batch's count") < 1:
            raise BadOption(f"A batch has at least one game, not {count}.")
        self.encoding, rng = encoding, make_stream(seed)
        self._starts = _gathered(self._beginnings(starts, rng))
        self._rng = np.random.default_rng(rng.getrandbits(128))
        self._games = Games(*(np.zeros((count, *it.shape[1:]), it.dtype) for it in self._starts))
        self._moves = np.zeros((count, min(encoding.kernels.MOST_MOVES, len(encoding.actions))), np.int32)
        self._counts = np.zeros(count, np.int64)

    def reset(self) -> Step:
        """Begin every game."""
        return self._advance(np.full(len(self._counts), NO_MOVE, np.int64))

    def step(self, actions: Any) -> Step:
        """One action in each game. If any is illegal it raises `IllegalMove`, and no game moves."""
        if not self._counts[0]:
            raise BadOption("No game has begun: call reset() first.")
        encoding, count, given = self.encoding, len(self._counts), np.asarray(actions)
        if given.shape != (count,) or given.dtype.kind not in "iu":
            raise IllegalMove(f"This takes {count} whole numbers, not {given.dtype} of shape {given.shape}.")
        codes = np.empty(count, np.int64)
        encoding.stepping.find(encoding.ids, self._moves, self._counts, given.astype(np.int64), codes)
        if codes[game := codes.argmin()] == NO_MOVE:
            raise IllegalMove(f"Action {given[game]} is not legal in game {game}: its mask shows which are.")
        return self._advance(codes)

    def _advance(self, codes: Numbers) -> Step:
        encoding, games, count = self.encoding, self._games, len(codes)
        if games.pasts["count"].max() >= games.keys.shape[1]:
            games = self._games = games._replace(keys=np.hstack([games.keys, games.keys]))
        masks, ends = np.zeros((count, len(encoding.actions)), bool), np.empty(count, np.int64)
        luck, offers = self._rng.random((count, 2)), (encoding.ids, self._moves, self._counts, masks)
        encoding.stepping.step(tuple(games), tuple(self._starts), codes, luck, offers, ends)
        seats = games.boards["mover"].astype(np.int64)
        movers = seats[:, None] == (0, 1)
        observations = encoding.observe_all(games, movers, movers)
        return Step(observations, masks, seats, _PAYOFFS[ends], ends != ONGOING)

    def _beginnings(self, states: Iterable[State] | None, rng: Random) -> list[Games]:
        encoding = self.encoding
        if states is None:
            return encoding.starts(rng)
        states = list(states) if isinstance(states, Iterable) else []
        if not states:
            raise BadOption(f"The starts are states of {encoding.game!r}, in a list of at least one.")
        for state in states:
            if not isinstance(state, State) or state.game != encoding.game:
                raise BadOption(f"The starts are states of {encoding.game!r}, not {quoted(state)}.")
            if state.outcome or not encoding.is_compiled(state):
                raise BadOption("A batch cannot start from a game that is over, or is still being set up.")
        return [encoding.games(state.view(None).sight) for state in states]

    def __copy__(self) -> Self:
        return deepcopy(self)


def _gathered(singles: list[Games]) -> Games:
    first, width = singles[0], max(it.keys.shape[1] for it in singles)
    games = Games(
        np.zeros(len(singles), first.boards.dtype),
        np.zeros(len(singles), first.pasts.dtype),
        np.zeros((len(singles), width), np.uint64),
    )
    for row, (boards, pasts, keys) in enumerate(singles):
        games.boards[row], games.pasts[row], games.keys[row, : keys.shape[1]] = boards[0], pasts[0], keys[0]
    return games
