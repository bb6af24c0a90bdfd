"""The bots that the server's command line named. A page knows them by short names, and can add none."""

import asyncio
import re
from collections.abc import Sequence
from itertools import count
from time import monotonic

from fabletop.bots.entrants import Entrant
from fabletop.core import LEVELS, Move, State, nearest, quoted
from fabletop.hall import limits
from fabletop.hall.booth import Booth
from fabletop.hall.refusal import Refused
from fabletop.hall.words import tidy
from fabletop.hall.workers import IDLE_SECONDS

MOST_BOOTHS = 16
SECONDS = 1.0
"""Offered to a bot that takes `seconds`."""

_TAKEN = ("me", "open", *LEVELS)


class OwnBots:
    def __init__(self, entrants: Sequence[Entrant] = ()) -> None:
        self.offered: dict[str, Entrant] = {}
        for entrant in {entrant.name: entrant for entrant in entrants}.values():
            short = _short(entrant.name)
            names = (f"{short} {number}" if number > 1 else short for number in count(1))
            self.offered[next(it for it in names if it not in (*_TAKEN, *self.offered))] = entrant
        self._booths: dict[tuple[str, int], Booth] = {}
        self._closing: set[asyncio.Task[None]] = set()

    def require(self, level: str | None, field: str) -> None:
        known = (*LEVELS, *self.offered)
        if level is not None and level not in known:
            cause = f"there is no bot {quoted(level)} here. {nearest(level, known)}"
            raise Refused("invalid", f"{field!r} is wrong: {cause}")

    async def choose(self, table: str, name: str, state: State, seat: int) -> Move:
        """A legal move, or `Forfeit`. With every booth in use, the bot that has waited longest gives way."""
        while (table, seat) not in self._booths:
            if len(self._booths) < MOST_BOOTHS:
                self._booths[table, seat] = Booth(self.offered[name], None, None, SECONDS)
            elif idle := [key for key, booth in self._booths.items() if not booth.busy]:
                self._close(min(idle, key=lambda key: self._booths[key].used))
            else:
                await asyncio.sleep(0.1)
        return await self._booths[table, seat].choose(state, seat)

    def release(self, table: str) -> None:
        for key in [key for key in self._booths if key[0] == table]:
            self._close(key)

    def retire(self) -> None:
        for key, booth in list(self._booths.items()):
            if not booth.busy and booth.used + IDLE_SECONDS <= monotonic():
                self._close(key)

    async def close(self) -> None:
        for key in list(self._booths):
            self._close(key)
        await asyncio.gather(*self._closing, return_exceptions=True)

    def _close(self, key: tuple[str, int]) -> None:
        task = asyncio.create_task(self._booths.pop(key).close())
        self._closing.add(task)
        task.add_done_callback(self._closing.discard)


def _short(name: str) -> str:
    """The class, or the program. Guests are not told the folders or the arguments."""
    kind, _, rest = name.partition(":")
    where, _, last = name.rpartition(":")
    word = last if where.endswith(".py") else "".join(rest.split()[:1])
    return tidy(re.split(r"[/\\]", word)[-1].strip("\"'"))[: limits.NAME_LETTERS] or kind
