"""The hall without HTTP, where its limits can be made small."""

import asyncio
import time
from contextlib import closing

import pytest

from fabletop.hall import commands, company, limits, tables
from fabletop.hall.hall import Hall
from fabletop.hall.pace import BOT_PAUSE
from fabletop.hall.refusal import Refused
from fabletop.hall.store import Store
from fabletop.hall.visitors import Visitor
from fabletop.hall.watcher import Watcher
from fabletop.hall.workers import WorkerFailed

ANN, BOB = Visitor("ann"), Visitor("bob")


@pytest.fixture
def run(tmp_path, monkeypatch):
    async def within(store, scenario):
        hall = Hall(store)
        async with hall.running(), asyncio.timeout(120):
            await scenario(hall)

    monkeypatch.delenv("FABLETOP_PACE", raising=False)
    with closing(Store(str(tmp_path / "games.db"))) as store:
        yield lambda scenario: asyncio.run(within(store, scenario))


def wish(game, *kinds, **more):
    return commands.Open(game=game, seats=[{"kind": kind, "level": "random"} for kind in kinds], **more)


def test_idle_tables_leave_memory_and_make_room(run, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_TABLES", 2)
    monkeypatch.setattr(tables, "IDLE_SECONDS", 0)

    async def scenario(hall):
        watched = await hall.open(ANN, wish("riddle", "me", "me"))
        idle = await hall.open(ANN, wish("riddle", "me", "me", clock={"per_move": 86_400}))
        hall.join(Watcher(watched, ANN, [].append, str))
        with pytest.raises(Refused, match="too many tables open"):
            await hall.open(ANN, wish("riddle", "me", "me"))
        hall.tables.tidy()
        assert list(hall.tables.open) == [watched.id]
        again = await hall.table(ANN, idle.id)
        assert (again is idle, again.now.state.facts) == (False, idle.now.state.facts)
        assert await hall.store.overdue(time.time() + 86_401) == [idle.id]

    run(scenario)


def test_watchers_cannot_crowd_out_a_player(run, monkeypatch):
    monkeypatch.setattr(limits, "WATCHERS_A_TABLE", 1)

    async def scenario(hall):
        table = await hall.open(ANN, wish("riddle", "me", "open"))
        hall.join(Watcher(table, BOB, [].append, str))
        with pytest.raises(Refused, match="as many watchers"):
            hall.join(Watcher(table, BOB, [].append, str))
        hall.join(Watcher(table, ANN, [].append, str))

    run(scenario)


def test_a_transfer_expires(run, monkeypatch):
    monkeypatch.setattr(company, "TRANSFER_SECONDS", -1)

    async def scenario(hall):
        table = await hall.open(ANN, wish("riddle", "me", "me"))
        with pytest.raises(Refused, match="expired"):
            await hall.claim(BOB, table.id, await hall.transfer(table, ANN))

    run(scenario)


def test_bots_open_moves_come_one_by_one(run):
    async def scenario(hall):
        table = await hall.open(ANN, wish("corners", "bot", "bot", "bot", "bot"))
        while table.now.number < 2:
            await asyncio.sleep(0.05)
        start, first, second = (
            entry["at"] for *_, entry in (await hall.store.since(table.id, 0)).journal[:3]
        )
        assert min(first - start, second - first) >= BOT_PAUSE

    run(scenario)


def test_a_hung_worker_is_ended_and_replaced(run):
    async def scenario(hall):
        with pytest.raises(WorkerFailed, match="no answer"):
            await hall.workers.run("quick", 0.1, time.sleep, 3600)
        assert await hall.workers.run("quick", 100, max, 1, 2) == 2

    run(scenario)


def test_a_rate_is_counted_for_each_key_and_recovers(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(limits, "monotonic", lambda: now[0])
    rate = limits.Rate(2, 1, "Slow down.")
    for key in ("ann", "ann", "bob"):
        rate.spend(key)
    rate.prune()
    with pytest.raises(Refused, match="Slow down"):
        rate.spend("ann")
    now[0] += 1
    rate.spend("ann")
