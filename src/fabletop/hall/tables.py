"""The tables in this process's memory, kept in step with the store and with other processes."""

import asyncio
import logging
import re
import secrets
from collections.abc import Callable, Coroutine
from time import monotonic, time
from typing import Any

from fabletop import registry
from fabletop.core import FabletopError
from fabletop.hall import limits, log
from fabletop.hall.cabinet import Cabinet
from fabletop.hall.change import Change
from fabletop.hall.own_bots import OwnBots
from fabletop.hall.refusal import Refused
from fabletop.hall.reports import Message
from fabletop.hall.room import Room
from fabletop.hall.steward import Steward
from fabletop.hall.store import Store
from fabletop.hall.table import Table
from fabletop.hall.workers import Workers

IDLE_SECONDS = 120.0
STANDBY_SECONDS = 3.0
"""How long a duty is left to the process that made the last move, before another takes it up."""
SHELVED_SECONDS = 600.0
"""How long a table that cannot be loaded is left alone."""

_ID = re.compile(r"[0-9a-f]{20}")


def no_such_table() -> Refused:
    return Refused("missing", "There is no such table, or it has not been shared.")


class Tables:
    def __init__(self, store: Store, workers: Workers, bots: OwnBots, cabinet: Cabinet) -> None:
        self.open: dict[str, Table] = {}
        self._store = store
        self._cabinet = cabinet
        self._steward = Steward(workers, bots, self.change)
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._errands: set[asyncio.Task[Any]] = set()
        self._process = secrets.token_hex(6)

    async def get(self, id: str) -> Table:
        """The table as the store has it now."""
        if table := self.open.get(id):
            table.used = monotonic()
            await self.refresh(table)
            return table
        if not _ID.fullmatch(id):
            raise no_such_table()
        if id not in self._loading:
            self._loading[id] = self._spawn(self._load(id))
            self._loading[id].add_done_callback(lambda _: self._loading.pop(id))
        return await asyncio.shield(self._loading[id])

    async def create(self, change: Change) -> Table:
        self._require_space()
        await self._store.commit(change.write(0, None, None))
        return self._adopt(change)

    async def change(
        self, table: Table, decide: Callable[[], Change], receipt: str | None = None, slow: bool = False
    ) -> None:
        """Decide, store, show. It lands even if the caller is cancelled. `slow` decides in a thread."""
        await asyncio.shield(self._spawn(self._change(table, decide, receipt, slow)))

    async def refresh(self, table: Table) -> None:
        async with table.lock:
            await self._catch_up(table)

    def show(self, table: Table, room_changed: bool = True) -> None:
        drawn: dict[Any, Message] = {}
        for watcher in list(table.watchers):
            try:
                watcher.update(room_changed, drawn)
            except Exception as error:
                log.failure("scene_failed", error, table=table.id, game=table.room.game)
                reason = "The table could not be drawn. No move is lost."
                watcher.send({"type": "refused", "id": None, "code": "failed", "reason": reason})

    def count_heads(self, table: Table) -> None:
        table.used = monotonic()
        table.presence.set_here(watcher.who for watcher in table.watchers)
        self._announce(table)
        self.show(table)

    def hear(self, news: Message) -> None:
        """From any process, this one included: a table's new version, or who is connected to it."""
        table = self.open.get(news["table"])
        if table is None or news.get("process") == self._process:
            return
        if "here" not in news:
            if news["version"] > table.version:
                self._spawn(self._catch_up_to(table, news["version"]))
        elif table.presence.hear(news["process"], news["here"]):
            self._announce(table)
            self.show(table)

    async def sweep(self, standby: float) -> None:
        """Take up overdue duties, and news that no notification brought."""
        for id in await self._store.overdue(time() - standby):
            if id not in self.open and id not in self._loading:
                self._spawn(self._revive(id))
        watched = [table.id for table in self.open.values() if table.watchers]
        for id, version in await self._store.versions(watched):
            self.hear({"table": id, "version": version})

    def tidy(self) -> None:
        for table in list(self.open.values()):
            if table.watchers:
                self._announce(table)
                if table.presence.expire():
                    self.show(table)
            elif _idle(table):
                self._steward.dismiss(self.open.pop(table.id))

    async def close(self) -> None:
        for task in self._loading.values():
            task.cancel()
        while self._errands or any(table.tasks for table in self.open.values()):
            for table in self.open.values():
                self._steward.dismiss(table)
            await asyncio.gather(*self._errands, return_exceptions=True)
            await asyncio.sleep(0)

    async def _change(
        self, table: Table, decide: Callable[[], Change], receipt: str | None, slow: bool
    ) -> None:
        async with table.lock:
            table.used = monotonic()
            while receipt not in table.receipts:
                try:
                    change = await asyncio.to_thread(decide) if slow else decide()
                except FabletopError:
                    # The refusal may rest on a copy that another process has left behind.
                    if await self._catch_up(table):
                        continue
                    raise
                if not (change.room or change.entry):
                    return
                if await self._store.commit(change.write(table.version, table.room, table.now, receipt)):
                    self._apply(table, change, receipt)
                    return
                if not await self._catch_up(table):
                    raise no_such_table()

    def _apply(self, table: Table, change: Change, receipt: str | None) -> None:
        status = table.room.status
        table.apply(change, receipt)
        if change.successor:
            self._adopt(change.successor)
        if change.room:
            table.presence.set_here(watcher.who for watcher in table.watchers)
        if table.room.status != status:
            log.event(f"table_{table.room.status}", table=table.id, game=table.room.game)
        self.show(table, room_changed=change.room is not None)
        self._steward.review(table)

    def _adopt(self, change: Change) -> Table:
        assert change.room
        table = Table(change.room)
        table.apply(change)
        table = self.open.setdefault(table.id, table)
        log.event("table_opened", table=table.id, game=table.room.game)
        self._steward.review(table)
        return table

    async def _load(self, id: str) -> Table:
        self._require_space()
        stored = await self._store.since(id, 0)
        if stored is None:
            raise no_such_table()
        table = Table(Room.model_validate_json(stored.room))
        await self._prepare(table.room)
        await asyncio.to_thread(table.catch_up, table.room, stored)
        table = self.open.setdefault(id, table)
        self._steward.review(table)
        return table

    async def _catch_up(self, table: Table) -> bool:
        stored = await self._store.since(table.id, table.version)
        if stored is None:
            return False
        room = Room.model_validate_json(stored.room)
        await self._prepare(room)
        table.catch_up(room, stored)
        self.show(table)
        self._steward.review(table, STANDBY_SECONDS)
        return True

    async def _catch_up_to(self, table: Table, version: int) -> None:
        async with table.lock:
            if table.version < version:
                await self._catch_up(table)

    async def _prepare(self, room: Room) -> None:
        entry = registry.find(room.game)
        await (self._cabinet.imported(entry) if room.status == "lobby" else self._cabinet.ready(entry))

    async def _revive(self, id: str) -> None:
        try:
            await self.get(id)
        except Exception as error:
            log.failure("table_failed", error, table=id)
            if not (isinstance(error, Refused) and error.code in ("unavailable", "too_many")):
                await self._store.postpone(id, time() + SHELVED_SECONDS)

    def _announce(self, table: Table) -> None:
        if self._store.shared:
            news = {"table": table.id, "process": self._process, "here": list(table.presence.here)}
            self._spawn(self._store.announce(news))

    def _require_space(self) -> None:
        if len(self.open) >= limits.OPEN_TABLES:
            log.event("hall_full", logging.WARNING)
            raise Refused("too_many", "This server has too many tables open. Try again in a few minutes.")

    def _spawn(self, errand: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        task = asyncio.create_task(errand)
        self._errands.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._errands.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, FabletopError):
            log.failure("errand_failed", error)


def _idle(table: Table) -> bool:
    """A far deadline can wait in the store, where a sweep will find it."""
    soon = any(duty.when < time() + IDLE_SECONDS and not task.done() for duty, task in table.tasks.items())
    return table.used + IDLE_SECONDS <= monotonic() and not soon and not table.lock.locked()
