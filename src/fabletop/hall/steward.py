"""Carries out a table's duties: bots' turns, timers and flag falls.

Any number of processes may try the same duty. Each goes to the store under the decision's token and the
table's version, so exactly one lands.
"""

import asyncio
import logging
import random
from collections.abc import Awaitable, Callable
from contextlib import suppress
from time import time
from weakref import WeakValueDictionary

from fabletop.core import FabletopError, IllegalMove, Move
from fabletop.hall import limits, log, play, worker
from fabletop.hall.change import Change
from fabletop.hall.duties import Duty, duties
from fabletop.hall.pace import BOT_PAUSE, paced
from fabletop.hall.refusal import Refused
from fabletop.hall.table import Table
from fabletop.hall.workers import Lane, WorkerFailed, Workers

THINKING = {"random": 0.1, "easy": 0.3, "medium": 0.6, "strong": 1.0}
RETRY_SECONDS = 1.0
THINKS_A_HOST = 2
"""At once in a lane, so that one host's many tables queue behind each other and not ahead of the rest."""


class Steward:
    def __init__(
        self, workers: Workers, change: Callable[[Table, Callable[[], Change]], Awaitable[None]]
    ) -> None:
        self._workers = workers
        self._change = change
        self._shares = WeakValueDictionary[tuple[str, Lane], asyncio.Semaphore]()

    def review(self, table: Table, standby: float = 0.0) -> None:
        """Match the table's tasks to its duties. With `standby`, another process gets that long first."""
        wanted = duties(table.room, table.now)
        for duty in [duty for duty in table.tasks if duty not in wanted]:
            table.tasks.pop(duty).cancel()
        for duty in wanted:
            if duty not in table.tasks:
                table.tasks[duty] = asyncio.create_task(self._carry_out(table, duty, standby))

    def dismiss(self, table: Table) -> None:
        while table.tasks:
            table.tasks.popitem()[1].cancel()

    async def _carry_out(self, table: Table, duty: Duty, standby: float) -> None:
        if duty.kind != "bot":
            await _until(duty.when)
        elif standby:
            await _until(duty.when + standby)
        while duty in table.tasks:
            try:
                await self._attempt(table, duty)
                return
            except Refused:
                await asyncio.sleep(RETRY_SECONDS)
            except Exception as error:
                log.failure("duty_failed", error, table=table.id, game=table.room.game, duty=duty.kind)
                with suppress(Refused):
                    await self._notify(table, "The rules failed on a move that the table tried to make.")
                return

    async def _attempt(self, table: Table, duty: Duty) -> None:
        state = table.playing().now.state
        if duty.kind == "flag":
            await self._land(table, duty, lambda: play.end(table, "out of time", [duty.seat]))
        elif duty.kind != "bot" and state.timer:
            await self._move(table, duty, state.timer.defaults[duty.seat])
        else:
            await self._think(table, duty)

    async def _think(self, table: Table, duty: Duty) -> None:
        asked = table.playing().now
        view, timer = asked.state.view(duty.seat), asked.state.timer
        lane: Lane = "quick" if duty.level in ("random", "easy") else "deep"
        seconds = min(THINKING[duty.level], timer.seconds / 2) if timer else THINKING[duty.level]
        try:
            async with self._shares.setdefault((table.room.host, lane), asyncio.Semaphore(THINKS_A_HOST)):
                move = await self._workers.run(
                    lane, limits.BOT_SECONDS, worker.think, view, duty.level, seconds, game=view.game
                )
            after = asked.state.play(move, duty.seat)
        except (WorkerFailed, FabletopError) as error:
            cause = str(error) if isinstance(error, WorkerFailed) else type(error).__name__
            log.event("bot_failed", logging.ERROR, table=table.id, game=table.room.game, cause=cause)
            await self._notify(
                table, f"The bot for {table.room.names[duty.seat]} failed, and moved at random."
            )
            move = random.choice(view.moves)
            after = asked.state.play(move, duty.seat)
        alone = len(view.to_act) == 1 and not timer
        pause = paced(BOT_PAUSE) if duty.kind == "bot" and alone and after.events(None) else 0.0
        await _until(duty.when + pause)
        try:
            await self._move(table, duty, move)
        except IllegalMove:
            # Another seat's move in the same decision has spoiled this one.
            await self._think(table, duty)

    async def _move(self, table: Table, duty: Duty, move: Move) -> None:
        await self._land(table, duty, lambda: play.play(table, duty.seat, duty.token, move, by=duty.kind))

    async def _land(self, table: Table, duty: Duty, decide: Callable[[], Change]) -> None:
        await self._change(table, lambda: decide() if duty in duties(table.room, table.now) else Change())

    async def _notify(self, table: Table, text: str) -> None:
        def decide() -> Change:
            room = table.room.draft()
            room.notice(text)
            return Change() if text in table.room.notices else Change(room)

        await self._change(table, decide)


async def _until(when: float) -> None:
    """By the wall clock, which goes on while a laptop sleeps."""
    while (left := when - time()) > 0:
        await asyncio.sleep(min(left + 0.001, 30))
