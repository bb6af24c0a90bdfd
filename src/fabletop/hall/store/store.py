"""What the hall asks of its database. Nothing here blocks the event loop."""

import asyncio
import json
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event, Thread
from typing import Any, NamedTuple

from sqlalchemy import Executable, Row, bindparam, delete, insert, select, tuple_, update
from sqlalchemy.exc import DBAPIError

from fabletop.hall.store.connect import connect
from fabletop.hall.store.listener import listen
from fabletop.hall.store.schema import journal, keepsakes, members, rooms, settings, tables
from fabletop.hall.store.writer import Writer, unavailable
from fabletop.hall.store.writes import Write, notify, perform


class Stored(NamedTuple):
    room: str
    journal: list[tuple[int, str | None, dict[str, Any] | None]]
    """Versions, receipts and entries."""


class Listed(NamedTuple):
    updated: float
    table: str
    room: str
    moves: int
    acting: list[int]


_ROOM = (
    select(tables.c.version, rooms.c.room)
    .join(rooms)
    .where(tables.c.id == bindparam("table"), tables.c.version > bindparam("after"))
)
_JOURNAL = (
    select(journal.c.version, journal.c.receipt, journal.c.entry)
    .where(journal.c.table_id == bindparam("table"))
    .where(journal.c.version > bindparam("after"), journal.c.version <= bindparam("last"))
    .order_by(journal.c.version)
)


class Store:
    def __init__(self, database: str) -> None:
        self.engine = connect(database)
        self.shared = self.engine.dialect.name == "postgresql"
        """Other processes hear of each change at once."""
        self._writer = Writer(self.engine)
        self._readers = ThreadPoolExecutor(4, "store")

    def close(self) -> None:
        self._writer.close()
        self._readers.shutdown()
        self.engine.dispose()

    async def commit(self, *writes: Write) -> bool:
        """All in one transaction. True once they are on disk; False if a table had changed meanwhile."""
        return bool(
            await self._writer.submit(lambda db: all(perform(db, it) for it in writes), writes[0].table)
        )

    async def since(self, table: str, version: int) -> Stored | None:
        """What the table has after that version, if anything."""
        found = await self._rows(_ROOM, table=table, after=version)
        if not found:
            return None
        rows = await self._rows(_JOURNAL, table=table, after=version, last=found[0].version)
        return Stored(
            found[0].room, [(it.version, it.receipt, json.loads(it.entry or "null")) for it in rows]
        )

    async def versions(self, ids: Sequence[str]) -> list[tuple[str, int]]:
        query = select(tables.c.id, tables.c.version).where(tables.c.id.in_(ids))
        return [(row.id, row.version) for row in await self._rows(query)] if ids else []

    async def overdue(self, when: float) -> list[str]:
        query = select(tables.c.id).where(tables.c.due <= when).order_by(tables.c.due).limit(500)
        return [row.id for row in await self._rows(query)]

    async def postpone(self, table: str, when: float) -> None:
        await self._writer.submit(
            lambda db: db.execute(update(tables).filter_by(id=table), {"due": when}), table
        )

    async def listed(
        self, visitors: Sequence[str], before: tuple[float, str] | None, most: int
    ) -> list[Listed]:
        """Newest first. Each visitor's part is read straight off an index."""
        place = (members.c.updated, members.c.table_id)
        query = select(*place, rooms.c.room, tables.c.moves, tables.c.acting).select_from(members)
        query = query.join(tables, tables.c.id == members.c.table_id).join(
            rooms, rooms.c.table_id == tables.c.id
        )
        query = query.order_by(*(column.desc() for column in place)).limit(most)
        if before:
            query = query.where(tuple_(*place) < before)
        found = {
            row.table_id: Listed(row.updated, row.table_id, row.room, row.moves, json.loads(row.acting))
            for visitor in visitors
            for row in await self._rows(query.where(members.c.visitor == visitor))
        }
        return sorted(found.values(), reverse=True)[:most]

    async def forget(self, visitors: Sequence[str], table: str) -> None:
        mine = delete(members).where(members.c.table_id == table, members.c.visitor.in_(visitors))
        if table.isalnum():
            await self._writer.submit(lambda db: db.execute(mine), table)

    async def keepsakes(self, visitors: Sequence[str]) -> dict[str, dict[str, str]]:
        """By visitor and then by game, with an entry for each of these visitors."""
        rows = await self._rows(select(keepsakes).where(keepsakes.c.visitor.in_(visitors)))
        return {who: {it.game: it.keepsake for it in rows if it.visitor == who} for who in visitors}

    async def coded(self, code: str) -> str | None:
        query = select(rooms.c.table_id).filter_by(code=code).order_by(rooms.c.created.desc()).limit(1)
        return next((row.table_id for row in await self._rows(query)), None)

    async def shared_since(self, when: float) -> bool:
        """Whether anything has happened at a shared table since then."""
        query = select(rooms.c.table_id).join(members, members.c.table_id == rooms.c.table_id)
        return bool(await self._rows(query.where(rooms.c.code > "", members.c.updated > when).limit(1)))

    async def setting(self, name: str) -> str | None:
        return next((row.value for row in await self._rows(select(settings).filter_by(name=name))), None)

    async def remember(self, name: str, value: str) -> None:
        statements = (delete(settings).filter_by(name=name), insert(settings).values(name=name, value=value))
        await self._writer.submit(lambda db: [db.execute(statement) for statement in statements])

    async def announce(self, news: dict[str, Any]) -> None:
        await self._writer.submit(lambda db: notify(db, news))

    @contextmanager
    def listening(self, hear: Callable[[dict[str, Any]], None]) -> Iterator[None]:
        loop, stop = asyncio.get_running_loop(), Event()
        if self.shared:
            args = (self.engine, lambda news: loop.call_soon_threadsafe(hear, news), stop)
            Thread(target=listen, args=args, name="listener", daemon=True).start()
        try:
            yield
        finally:
            stop.set()

    async def _rows(self, query: Executable, **values: Any) -> Sequence[Row[Any]]:
        return await asyncio.get_running_loop().run_in_executor(self._readers, self._read, query, values)

    def _read(self, query: Executable, values: dict[str, Any], retry: bool = True) -> Sequence[Row[Any]]:
        try:
            with self.engine.connect() as connection:
                return connection.execute(query, values).all()
        except DBAPIError as error:
            if retry and error.connection_invalidated:
                return self._read(query, values, retry=False)
            raise unavailable(error) from None
