"""One change to one table, as statements."""

from __future__ import annotations

import json
from time import time
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, text, update

from fabletop.hall.store.schema import journal, members, rooms, tables

CHANNEL = "fabletop"


class Write(NamedTuple):
    table: str
    version: int
    """The version that this makes. It is taken only if the table has the one before; 1 is a new table."""
    room: str | None = None
    code: str | None = None
    entry: dict[str, Any] | None = None
    receipt: str | None = None
    moves: int = 0
    acting: tuple[int, ...] = ()
    due: float | None = None
    seen: bool = True
    """Everyone may know that it happened, so it brings the table to the top of their lists."""
    joined: frozenset[str] = frozenset()
    left: frozenset[str] = frozenset()
    keepsakes: tuple[tuple[str, str, str], ...] = ()
    """Visitors, games and what they now carry."""
    successor: Write | None = None


_ADVANCE = update(tables).where(tables.c.id == bindparam("table"), tables.c.version == bindparam("old"))
_APPEND = insert(journal)
_TOUCH = update(members).where(members.c.table_id == bindparam("table"))
_KEEP = text(
    "INSERT INTO keepsakes (visitor, game, keepsake) VALUES (:visitor, :game, :keepsake) "
    "ON CONFLICT (visitor, game) DO UPDATE SET keepsake = excluded.keepsake"
)
_NOTIFY = select(func.pg_notify(CHANNEL, bindparam("news")))


def perform(connection: Connection, write: Write) -> bool:
    """False, with nothing written, if another process changed the table first."""
    id, now = write.table, time()
    row = {
        "version": write.version,
        "moves": write.moves,
        "acting": json.dumps(write.acting),
        "due": write.due,
    }
    if write.version == 1:
        connection.execute(insert(tables), {"id": id, **row})
        connection.execute(
            insert(rooms), {"table_id": id, "code": write.code, "created": now, "room": write.room}
        )
    elif not connection.execute(_ADVANCE, {"table": id, "old": write.version - 1, **row}).rowcount:
        return False
    elif write.room:
        connection.execute(
            update(rooms).where(rooms.c.table_id == id), {"code": write.code, "room": write.room}
        )
    entry = json.dumps(write.entry, separators=(",", ":")) if write.entry else None
    connection.execute(
        _APPEND, {"table_id": id, "version": write.version, "receipt": write.receipt, "entry": entry}
    )
    if write.version > 1 and (changed := write.left | write.joined):
        connection.execute(delete(members).where(members.c.table_id == id, members.c.visitor.in_(changed)))
    if write.joined:
        connection.execute(
            insert(members), [{"table_id": id, "visitor": it, "updated": now} for it in write.joined]
        )
    for visitor, game, keepsake in sorted(write.keepsakes):
        connection.execute(_KEEP, {"visitor": visitor, "game": game, "keepsake": keepsake})
    if write.version > 1 and write.seen:
        connection.execute(_TOUCH, {"table": id, "updated": now})
    if write.version > 1:
        notify(connection, {"table": id, "version": write.version})
    return perform(connection, write.successor) if write.successor else True


def notify(connection: Connection, news: dict[str, Any]) -> None:
    """PostgreSQL delivers it to every process when the transaction commits."""
    if connection.dialect.name == "postgresql":
        connection.execute(_NOTIFY, {"news": json.dumps(news)})
