"""A user's own bot, in a process of its own for one game, so that whatever it does ends there."""

import asyncio
import os
import signal
import sys
from asyncio.subprocess import Process
from contextlib import suppress
from time import monotonic
from typing import Any

from fabletop.bots.entrants import Entrant, Forfeit
from fabletop.core import IllegalMove, Move, State, quoted
from fabletop.core.record_file import REASON_LETTERS
from fabletop.hall import limits, worker
from fabletop.hall.words import tidy
from fabletop.hall.workers import Call, converse, spawn, stop

CLOSING_SECONDS = 3.0


class Booth:
    """The bot is made at its first move. Once it has failed, it forfeits whatever it is asked."""

    def __init__(self, entrant: Entrant, seed: int | None, effort: int | None, seconds: float | None) -> None:
        self.used = monotonic()
        self._terms = (entrant, seed, effort, seconds)
        self._limit = max(limits.BOT_SECONDS, 2 * (seconds or 0))
        self._process: Process | None = None
        self._thinking: asyncio.Task[Move] | None = None
        self._fault: Forfeit | None = None
        self._waiting = 0

    @property
    def busy(self) -> bool:
        return bool(self._thinking or self._waiting)

    async def choose(self, state: State, seat: int) -> Move:
        """A legal move, or `Forfeit`. The bot is sent the seat's view and nothing else."""
        # A take-back or a timer can leave it thinking about a decision that has passed.
        self._waiting += 1
        try:
            while self._thinking:
                await asyncio.wait([self._thinking])
        finally:
            self._waiting -= 1
        if self._fault is None:
            self._thinking = asyncio.create_task(self._think(state, seat))
            move = await asyncio.shield(self._thinking)
        if self._fault:
            raise self._fault
        try:
            state.play(move, seat)
        except IllegalMove as error:
            forfeit = Forfeit(f"the bot played {quoted(move)}, which is illegal")
            forfeit.add_note(str(error))
            raise forfeit from None
        return move

    async def close(self) -> None:
        """Let the bot close what it holds, if it will, and then end it with all that it started."""
        try:
            if self._thinking:
                await asyncio.wait([self._thinking], timeout=CLOSING_SECONDS)
            if self._thinking:
                self._thinking.cancel()
                await asyncio.wait([self._thinking])
            elif self._process:
                with suppress(OSError, EOFError, RuntimeError):
                    await self._call(CLOSING_SECONDS, worker.dismiss_own)
        finally:
            await self._end()

    async def _think(self, state: State, seat: int) -> Move:
        """A failure is kept and not raised, since whoever asked may have stopped listening."""
        try:
            self._process = self._process or await spawn(own_group=True)
            kind, value = await self._call(
                self._limit, worker.think_own, state.view(seat), *self._terms, game=state.game
            )
            if kind == "done":
                return str(value)
            self._fault = value if isinstance(value, Forfeit) else Forfeit("the bot could not be loaded")
        except (OSError, EOFError, RuntimeError) as error:
            late = f"the bot made no move in {self._limit:g} seconds"
            self._fault = Forfeit(late if isinstance(error, TimeoutError) else "the bot's process died")
            await self._end()
        finally:
            self.used, self._thinking = monotonic(), None
        return ""

    async def _call(self, limit: float, function: Any, *args: Any, game: Any = None) -> tuple[str, Any]:
        assert self._process
        call = Call(worker.framed((function, args, game, False)), limit, None, asyncio.Event())
        async with asyncio.timeout(limits.COMPILE_SECONDS if game else limit) as timeout:
            return await converse(self._process, call, timeout)

    async def _end(self) -> None:
        process, self._process = self._process, None
        if process:
            if sys.platform != "win32":
                with suppress(OSError):
                    os.killpg(process.pid, signal.SIGKILL)
            await stop(process)


def reason_for(forfeit: Forfeit) -> str:
    """As an outcome gives it."""
    return f"forfeit: {tidy(str(forfeit)).rstrip('.') or 'the bot gave up'}"[:REASON_LETTERS]
