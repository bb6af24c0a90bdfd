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

from fabletop.bots.entrants import Forfeit
from fabletop.core import LEVELS, FabletopError, IllegalMove, Move, State
from fabletop.hall import limits, log, play, worker
from fabletop.hall.booth import reason_for
from fabletop.hall.change import Change
from fabletop.hall.duties import Duty, duties
from fabletop.hall.own_bots import MOST_BOOTHS, OwnBots
from fabletop.hall.pace import BOT_PAUSE, paced
from fabletop.hall.refusal import Refused
from fabletop.hall.table import Table
from fabletop.hall.workers import Lane, WorkerFailed, Workers

THINKING = {"random": 0.1, "easy": 0.3, "medium": 0.6, "strong": 1.0}
STAND_IN = "medium"
"""For a stored table's bot that the command line no longer names."""
RETRY_SECONDS = 1.0
THINKS_A_HOST = 2
"""At once in a lane, so that one host's many tables queue behind each other and not ahead of the rest."""


class Steward:
    def __init__(
        self,
        workers: Workers,
        bots: OwnBots,
        change: Callable[[Table, Callable[[], Change]], Awaitable[None]],
    ) -> None:
        self._workers = workers
        self._bots = bots
        self._change = change
        self._shares = WeakValueDictionary[tuple[str, str], asyncio.Semaphore]()

    def review(self, table: Table, standby: float = 0.0) -> None:
        """Match the table's tasks to its duties. With `standby`, another process gets that long first."""
        wanted = duties(table.room, table.now)
        for duty in [duty for duty in table.tasks if duty not in wanted]:
            table.tasks.pop(duty).cancel()
        for duty in wanted:
            if duty not in table.tasks:
                table.tasks[duty] = asyncio.create_task(self._carry_out(table, duty, standby))
        if table.room.status == "over":
            self._bots.release(table.id)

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
        asked = table.playing().now.state
        if duty.level not in self._bots.offered:
            move, after = await self._ask_level(table, duty, asked)
        else:
            try:
                async with self._share(table, "own", MOST_BOOTHS // 2):
                    move = await self._bots.choose(table.id, duty.level, asked, duty.seat)
            except Forfeit as forfeit:
                reason = reason_for(forfeit)
                log.event("bot_forfeited", logging.WARNING, table=table.id, game=table.room.game)
                await self._land(table, duty, lambda: play.end(table, reason, [duty.seat]))
                return
            after = asked.play(move, duty.seat)
        alone = len(asked.to_act) == 1 and not asked.timer
        pause = paced(BOT_PAUSE) if duty.kind == "bot" and alone and after.events(None) else 0.0
        await _until(duty.when + pause)
        try:
            await self._move(table, duty, move)
        except IllegalMove:
            # Another seat's move in the same decision has spoiled this one.
            await self._think(table, duty)

    async def _ask_level(self, table: Table, duty: Duty, asked: State) -> tuple[Move, State]:
        level, view, timer = duty.level, asked.view(duty.seat), asked.timer
        if level not in LEVELS:
            await self._notify(
                table, f"This server no longer offers {level}, so a {STAND_IN} bot plays for it."
            )
            level = STAND_IN
        lane: Lane = "quick" if level in ("random", "easy") else "deep"
        seconds = min(THINKING[level], timer.seconds / 2) if timer else THINKING[level]
        try:
            async with self._share(table, lane, THINKS_A_HOST):
                move = await self._workers.run(
                    lane, limits.BOT_SECONDS, worker.think, view, level, seconds, game=view.game
                )
            return move, asked.play(move, duty.seat)
        except (WorkerFailed, FabletopError) as error:
            cause = str(error) if isinstance(error, WorkerFailed) else type(error).__name__
            log.event("bot_failed", logging.ERROR, table=table.id, game=table.room.game, cause=cause)
            await self._notify(
                table, f"The bot for {table.room.names[duty.seat]} failed, and moved at random."
            )
            move = random.choice(view.moves)
            return move, asked.play(move, duty.seat)

    def _share(self, table: Table, lane: str, size: int) -> asyncio.Semaphore:
        return self._shares.setdefault((table.room.host, lane), asyncio.Semaphore(size))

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
