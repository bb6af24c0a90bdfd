"""Who has each seat, and how a bot is asked for its move."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple, Self

from fabletop.bots import bot
from fabletop.bots.entrants import Entrant
from fabletop.core import LEVELS, Bot, Move, State
from fabletop.hall.booth import Booth

ME = "me"


class Terms(NamedTuple):
    seed: int | None
    effort: int | None
    seconds: float | None

    def checked(self) -> Self:
        bot("random", self.seed, self.seconds, self.effort)
        return self._replace(seconds=1.0) if self.effort is None and self.seconds is None else self


class Players:
    """Our levels think in this process. Any other bot has a booth, as at the server."""

    def __init__(self, seats: Sequence[Entrant | None], terms: Terms) -> None:
        self.names = [entrant.name if entrant else ME for entrant in seats]
        self.people = [seat for seat, entrant in enumerate(seats) if entrant is None]
        self._runner = asyncio.Runner()
        self._bots: dict[int, Bot | Booth] = {}
        for seat, entrant in enumerate(seats):
            own = terms._replace(seed=None if terms.seed is None else terms.seed * len(seats) + seat)
            if entrant:
                self._bots[seat] = entrant.bot(*own) if entrant.name in LEVELS else Booth(entrant, *own)

    def choose(self, state: State, seat: int) -> Move:
        """A legal move, or `Forfeit`."""
        player = self._bots[seat]
        if isinstance(player, Booth):
            return self._runner.run(player.choose(state, seat))
        return player.choose(state.view(seat))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._runner:
            for player in self._bots.values():
                if isinstance(player, Booth):
                    self._runner.run(player.close())
