"""The hall's front door: everything that a visitor can do."""

import asyncio
import re
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from itertools import count
from typing import Any

from fabletop import registry
from fabletop.bots.entrants import Entrant
from fabletop.core import BadRecord
from fabletop.hall import commands, company, limits, lobby, log, play, reports, studies
from fabletop.hall.cabinet import Cabinet
from fabletop.hall.change import Change
from fabletop.hall.counsel import Counsel
from fabletop.hall.keepsakes import Keepsakes
from fabletop.hall.own_bots import OwnBots
from fabletop.hall.refusal import Refused
from fabletop.hall.reports import Message
from fabletop.hall.room import CODE_LENGTH, Room
from fabletop.hall.store import Store
from fabletop.hall.table import Table
from fabletop.hall.tables import STANDBY_SECONDS, Tables, no_such_table
from fabletop.hall.visitors import OWNER, Visitor, digest, new_token
from fabletop.hall.watcher import Watcher
from fabletop.hall.workers import WorkerFailed, Workers

PAGE = 30
SWEEP_SECONDS = 2.0
SWEEPS_A_BEAT = 5

_DECIDERS: dict[str, Callable[[Table, str, Any], Change]] = {
    "move": play.move,
    "resign": play.resign,
    "offer": play.offer,
    "answer": play.answer,
    "chat": company.chat,
    "name": company.rename,
    "hand_over": company.hand_over,
    "reclaim": company.reclaim,
    "sit": lobby.sit,
    "stand": lobby.stand,
    "place": lobby.place,
    "configure": lobby.configure,
}
_BEGINNERS: dict[str, Callable[[Table, str, Any, Keepsakes], Change]] = {
    "start": lobby.start,
    "again": lobby.again,
}


class Hall:
    def __init__(self, store: Store, bots: Sequence[Entrant] = ()) -> None:
        self.store = store
        self.rates = limits.Rates()
        self.workers = Workers()
        self.bots = OwnBots(bots)
        self.cabinet = Cabinet(self.workers)
        self.counsel = Counsel(self.workers, self.rates)
        self.tables = Tables(store, self.workers, self.bots, self.cabinet)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        keeper = asyncio.create_task(self._keep_house())
        try:
            with self.store.listening(self.tables.hear):
                yield
        finally:
            keeper.cancel()
            self.cabinet.close()
            self.counsel.close()
            await self.tables.close()
            await self.bots.close()
            await self.workers.close()

    async def open(self, visitor: Visitor, wish: commands.Open) -> Table:
        self.rates.tables.spend(visitor.address)
        self._check_bots(wish.seats)
        entry = registry.find(wish.game)
        await self.cabinet.imported(entry)
        game = lobby.table_game(
            entry, {"players": len(wish.seats), **wish.options} if wish.seats else wish.options
        )
        room = lobby.new_room(game, visitor, wish.seats or lobby.against_bots(game), wish.name)
        room.clock, room.hints = wish.clock, wish.hints
        return await self._lay(room)

    async def table(self, visitor: Visitor, id: str) -> Table:
        table = await self.tables.get(id)
        if not table.room.admits(visitor):
            raise no_such_table()
        return table

    async def command(self, table: Table, visitor: Visitor, command: commands.AnyCommand) -> None:
        def decide() -> Change:
            if isinstance(command, commands.Share):
                return company.share(table, visitor)
            if command.type in _BEGINNERS:
                return _BEGINNERS[command.type](table, table.room.who(visitor), command, kept)
            return _DECIDERS[command.type](table, table.room.who(visitor), command)

        await self._prepare_for(table, visitor, command)
        kept = await self._keepsakes(table.room) if command.type in _BEGINNERS else {}
        receipt = digest(f"{visitor.id} {command.id}")
        await self.tables.change(table, decide, receipt, slow=isinstance(command, commands.Start))

    def join(self, watcher: Watcher) -> None:
        table = watcher.table
        if len(table.watchers) >= limits.WATCHERS_A_TABLE:
            seated = watcher.who in table.room.members
            if not seated or sum(other.who == watcher.who for other in table.watchers) >= 10:
                raise Refused("too_many", "This table has as many watchers as it can take.")
        table.watchers.add(watcher)
        self.tables.count_heads(table)

    def leave(self, watcher: Watcher) -> None:
        watcher.table.watchers.discard(watcher)
        self.tables.count_heads(watcher.table)

    async def listing(self, visitor: Visitor, before: str | None) -> Message:
        if before and not re.fullmatch(r"[0-9]{1,12}\.[0-9]{1,20}-[0-9a-f]{20}", before):
            raise Refused("invalid", "That is not a cursor that this server gave.")
        when, _, id = (before or "").partition("-")
        rows = await self.store.listed(_lists(visitor), (float(when), id) if before else None, PAGE + 1)
        rooms = [(Room.model_validate_json(row.room), row) for row in rows[:PAGE]]
        tables = [
            reports.listing(room, room.who(visitor), it.moves, it.acting, it.updated) for room, it in rooms
        ]
        last = rows[PAGE - 1] if len(rows) > PAGE else None
        return {"tables": tables, "next": last and f"{last.updated!r}-{last.table}"}

    async def forget(self, visitor: Visitor, id: str) -> None:
        await self.store.forget(_lists(visitor), id)

    async def find_code(self, visitor: Visitor, code: str) -> str:
        self.rates.guesses.check(visitor.address)
        letters = re.sub(r"[^A-Z]", "", code.upper())
        found = await self.store.coded(letters) if len(letters) == CODE_LENGTH else None
        if found is None:
            self.rates.guesses.spend(visitor.address)
            raise Refused("missing", "No table has that code.")
        return found

    async def upload(self, visitor: Visitor, data: bytes, filename: str) -> Message:
        self.rates.uploads.spend(visitor.address)
        packages = [entry.package for entry in registry.catalogue()]
        try:
            read = await self.workers.run(
                "read", limits.READ_SECONDS, studies.read, data, filename, visitor, packages
            )
        except WorkerFailed as error:
            log.failure("upload_failed", error, cause=str(error))
            raise BadRecord("The file could not be read: its reader failed or ran out of time.") from None
        self.rates.tables.spend(visitor.address, len(read))
        await self.store.commit(*(study.write() for study in read))
        return {
            "tables": [reports.listing(study.room, visitor.id, study.moves) for study in read],
            "notices": list(dict.fromkeys(notice for study in read for notice in study.room.notices)),
        }

    async def branch(self, table: Table, visitor: Visitor, wish: commands.Branch) -> Table:
        self.rates.tables.spend(visitor.address)
        self._check_bots(wish.seats)
        async with table.lock:
            room = await asyncio.to_thread(studies.branch, table, visitor, wish)
        return await self._lay(room)

    async def export(self, table: Table, format: str) -> str:
        async with table.lock:
            return await asyncio.to_thread(studies.export, table, format)

    async def transfer(self, table: Table, visitor: Visitor) -> str:
        secret = new_token()
        await self.tables.change(table, lambda: company.transfer(table, table.room.who(visitor), secret))
        return secret

    async def claim(self, visitor: Visitor, id: str, secret: str) -> None:
        table = await self.tables.get(id)
        await self.tables.change(table, lambda: company.claim(table, visitor, secret))

    def _check_bots(self, wishes: Sequence[commands.Wish] | None) -> None:
        for seat, wish in enumerate(wishes or ()):
            self.bots.require(wish.level, f"seats.{seat}.level")

    async def _lay(self, room: Room) -> Table:
        entry = registry.find(room.game)
        if room.shared:
            self.cabinet.progress(entry)
            return await self.tables.create(Change(room))
        await self.cabinet.ready(entry)
        kept = await self._keepsakes(room)
        return await self.tables.create(await asyncio.to_thread(lobby.begin, room, kept))

    async def _keepsakes(self, room: Room) -> Keepsakes:
        return await self.store.keepsakes([seat.holder for seat in room.seats if seat.holder])

    async def _prepare_for(self, table: Table, visitor: Visitor, command: commands.AnyCommand) -> None:
        if isinstance(command, commands.Again):
            self.rates.tables.spend(visitor.address)
        match command:
            case commands.Chat():
                self.rates.chat.spend(visitor.id)
            case commands.Place():
                self.bots.require(command.level, "level")
            case commands.Start():
                await self.cabinet.ready(registry.find(table.room.game))
            case commands.Configure(game=str(name)) | commands.Again(game=str(name)):
                await self.cabinet.imported(registry.find(name))
                self.cabinet.progress(registry.find(name))

    async def _keep_house(self) -> None:
        for sweeps in count():
            try:
                if sweeps and sweeps % SWEEPS_A_BEAT == 0:
                    self._beat()
                    self.bots.retire()
                    await self.workers.retire()
                await self.tables.sweep(STANDBY_SECONDS if sweeps else 0.0)
            except Exception as error:
                log.failure("sweep_failed", error)
            await asyncio.sleep(SWEEP_SECONDS)

    def _beat(self) -> None:
        self.rates.prune()
        self.tables.tidy()
        for table in self.tables.open.values():
            for watcher in table.watchers:
                watcher.send(watcher.beat())


def _lists(visitor: Visitor) -> list[str]:
    return [visitor.id, OWNER] if visitor.owner else [visitor.id]
