import asyncio
import sqlite3
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from multiprocessing import get_context

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import event

from fabletop import FabletopError
from fabletop.hall.refusal import Refused
from fabletop.hall.store import Store, Write
from fabletop.hall.store.connect import HEAD, MIGRATIONS, connect
from fabletop.hall.store.schema import metadata


def test_the_migrations_make_the_schema(database):
    with closing(Store(database)) as store, store.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    assert ScriptDirectory(str(MIGRATIONS)).get_current_head() == HEAD


def test_sqlite_flushes_every_commit(tmp_path):
    with closing(Store(f"sqlite:///{tmp_path}/new/games.db")) as store, store.engine.connect() as connection:
        modes = [
            connection.exec_driver_sql(f"PRAGMA {it}").scalar() for it in ("journal_mode", "synchronous")
        ]
    assert modes == ["wal", 2]


def test_several_processes_can_start_at_once(tmp_path):
    files = [str(tmp_path / f"{number}.db") for number in range(5)]
    with ProcessPoolExecutor(3, get_context("spawn")) as processes:
        assert list(processes.map(open_and_close, sorted(files * 3))) == ["sqlite"] * 15


def open_and_close(database):
    with closing(Store(database)) as store:
        return store.engine.name


def test_a_newer_database_is_refused(database):
    with closing(Store(database)) as store, store.engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(FabletopError, match="from a newer Fabletop"):
        connect(database)


def test_other_files_are_refused_and_left_alone(tmp_path):
    text, foreign = tmp_path / "notes.txt", tmp_path / "other.db"
    text.write_text("Dear diary, " * 100)
    with closing(sqlite3.connect(foreign)) as other:
        other.execute("CREATE TABLE recipes (name)")
    for file, words in [(text, "not a database"), (foreign, "something other than")]:
        before = file.read_bytes()
        with pytest.raises(FabletopError, match=words):
            connect(str(file))
        assert file.read_bytes() == before


@pytest.mark.parametrize(
    ("where", "words"),
    [
        ("{}", "cannot be opened"),
        ("mysql:///games", "not in mysql"),
        ("sqlite://", "must be a file"),
        ("://", "cannot be read"),
        ("postgresql://ann:hush@/games?host={}", "cannot be opened"),
    ],
)
def test_a_bad_database_gets_one_line_with_no_password(tmp_path, where, words):
    with pytest.raises(FabletopError, match=words) as refusal:
        connect(where.format(tmp_path))
    assert not any(part in str(refusal.value) for part in ("\n", "hush"))


def test_of_two_writes_to_one_version_only_one_lands(database):
    async def race(store):
        await store.commit(Write("a", 1, "{}"), Write("b", 1, "{}"))
        writes = [Write(table, 2, entry={"move": move}) for table in "ab" for move in "xy"]
        assert await asyncio.gather(*map(store.commit, writes)) == [True, False, True, False]
        assert (await store.since("a", 1)).journal == [(2, None, {"move": "x"})]

    with closing(Store(database)) as store:
        asyncio.run(race(store))


def test_a_full_database_refuses_the_whole_write(tmp_path):
    async def fill(store):
        await store.commit(Write("a", 1, "{}"))
        with pytest.raises(Refused, match="database is full"):
            await store.commit(Write("a", 2, entry={"move": "x" * 1_000_000}))
        assert await store.since("a", 1) is None

    with closing(Store(str(tmp_path / "games.db"))) as store:
        store.engine.dispose()
        event.listen(store.engine, "connect", lambda raw, _: raw.execute("PRAGMA max_page_count=50"))
        asyncio.run(fill(store))
