"""From what the user typed to a database with the current schema."""

import sqlite3
import time
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from fabletop.core import FabletopError
from fabletop.core.extras import MissingExtra, extra

HEAD = "0002"
"""The newest migration. Knowing it spares an up-to-date database the import of Alembic."""
MIGRATIONS = Path(__file__).parent / "migrations"
WAIT_SECONDS = 3
"""How long a write waits for a locked database before it is refused."""

_MIGRATION_LOCK = 0xFAB1E
_START_TRIES = 20


def connect(database: str) -> Engine:
    url = _url(database)
    where = url.database if url.drivername == "sqlite" else url.set(query={}).render_as_string()
    try:
        engine = _sqlite(url) if url.drivername == "sqlite" else _postgres(url)
        _migrate_when_free(engine, str(where))
    except DBAPIError as error:
        raise FabletopError(f"The database {where} cannot be opened: {cause(error)}.") from None
    except OSError as error:
        raise FabletopError(f"The database {where} cannot be opened: {error.strerror}.") from None
    return engine


def cause(error: DBAPIError) -> str:
    """The driver's first line, which holds none of the statement's values."""
    return str(error.orig).strip().partition("\n")[0].rstrip(".")


def _url(database: str) -> URL:
    if "://" not in database:
        return URL.create("sqlite", database=str(Path(database).expanduser().absolute()))
    try:
        url = make_url(database)
    except (ArgumentError, ValueError):
        raise FabletopError(
            "The database URL cannot be read. Give a path, or postgresql://host/name."
        ) from None
    kind = url.get_backend_name()
    if kind in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if kind != "sqlite":
        raise FabletopError(f"Fabletop keeps its games in SQLite or PostgreSQL, not in {kind}.")
    if url.database in (None, "", ":memory:"):
        raise FabletopError("The database must be a file, so that no move is lost: sqlite:///games.db.")
    return _url(str(url.database))


def _sqlite(url: URL) -> Engine:
    file = Path(str(url.database))
    file.parent.mkdir(parents=True, exist_ok=True)
    if not file.exists():
        # It holds every live game's secrets.
        file.touch(0o600)
    engine = create_engine(url, connect_args={"timeout": WAIT_SECONDS}, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def make_durable(connection: sqlite3.Connection, _: Any) -> None:
        connection.execute("PRAGMA synchronous=FULL")

    return engine


def _postgres(url: URL) -> Engine:
    options = f"{url.query.get('options', '')} -c lock_timeout={WAIT_SECONDS}s"
    try:
        extra("psycopg", "postgres", "PostgreSQL")
    except MissingExtra:
        raise
    except ImportError:
        # The driver is there without its library, which the extra's `psycopg[binary]` brings.
        extra("psycopg_binary", "postgres", "PostgreSQL")
    return create_engine(url, connect_args={"connect_timeout": 10, "options": options}, hide_parameters=True)


def _migrate_when_free(engine: Engine, where: str) -> None:
    # SQLite does not wait for its lock when it changes the journal mode, so wait here.
    for tries_left in reversed(range(_START_TRIES)):
        try:
            with engine.connect() as connection:
                return _migrate(connection, where)
        except DBAPIError as error:
            if not tries_left or not ("is locked" in cause(error) or "lock timeout" in cause(error)):
                raise
            time.sleep(0.1)
    return None


def _migrate(connection: Connection, where: str) -> None:
    sqlite = connection.dialect.name == "sqlite"
    if _revision(connection, where) == HEAD:
        if sqlite:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        return
    from alembic import command
    from alembic.config import Config
    from alembic.script import ScriptDirectory

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    if _revision(connection, where) not in (None, *known):
        raise FabletopError(f"The database {where} is from a newer Fabletop. Upgrade to open it.")
    if sqlite:
        connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
    command.upgrade(config, "head")
    connection.commit()


def _revision(connection: Connection, where: str) -> str | None:
    names = inspect(connection).get_table_names()
    if names and not {"alembic_version", "journal"} <= set(names):
        raise FabletopError(f"The database {where} holds something other than Fabletop's games.")
    return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar() if names else None
