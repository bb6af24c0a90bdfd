"""What a player carries between games, shown with the trust of a chess set."""

import asyncio
from contextlib import closing
from itertools import count

import pytest

from fabletop.hall import commands
from fabletop.hall.hall import Hall
from fabletop.hall.store import Store, Write
from fabletop.hall.visitors import Visitor

ANN, BOB = Visitor("ann"), Visitor("bob")
RESCUE = ("e2e4", "g8f6", "e4e5")
EARNED, STRANGE = "3333333333334333", "3" * 16
IDS = map(str, count())


@pytest.fixture
def run(database):
    """Each call is a server of its own on the same database."""

    async def within(store, scenario):
        hall = Hall(store)
        async with hall.running(), asyncio.timeout(120):
            return await scenario(hall)

    def serve(scenario):
        with closing(Store(database)) as store:
            return asyncio.run(within(store, scenario))

    return serve


async def say(hall, table, visitor, kind, **fields):
    model = {"move": "Play"}.get(kind, kind.capitalize())
    await hall.command(table, visitor, getattr(commands, model)(id=next(IDS), type=kind, **fields))


async def opened(hall, visitor, *kinds, **options):
    seats = [{"kind": kind} for kind in kinds]
    return await hall.open(visitor, commands.Open(game="wizard-chess", seats=seats, options=options))


async def play_out(hall, table, players, moves=RESCUE):
    for move in moves:
        ((seat, decision),) = table.now.decisions.items()
        await say(hall, table, players[seat], "move", seat=seat, token=decision.token, move=move)
    await say(hall, table, players[0], "resign", seat=0)


def trusts(table):
    options = table.now.state.record().to_data()["options"]
    return options["white_trust"], options["black_trust"]


def test_a_keepsake_outlives_the_server_and_enters_only_its_owners_next_record(run):
    async def first(hall):
        await play_out(hall, await opened(hall, ANN, "me", "me"), [ANN, ANN])

    async def later(hall):
        return [trusts(await opened(hall, visitor, "me", "bot")) for visitor in (ANN, BOB)]

    run(first)
    assert run(later) == [(EARNED, ""), ("", "")]


def test_in_a_rematch_each_keepsake_follows_its_player_to_the_other_seat(run):
    async def scenario(hall):
        table = await opened(hall, ANN, "me", "open")
        await say(hall, table, BOB, "sit")
        await say(hall, table, ANN, "start")
        await play_out(hall, table, [ANN, BOB])
        await say(hall, table, BOB, "again")
        rematch = await hall.table(ANN, table.room.next)
        assert [seat.holder for seat in rematch.room.seats] == ["bob", "ann"]
        assert trusts(rematch) == (STRANGE, EARNED)

    run(scenario)


def test_a_game_that_gives_no_keepsake_or_plays_on_from_another_leaves_the_old_one(run):
    async def scenario(hall):
        table = await opened(hall, ANN, "me", "me")
        await play_out(hall, table, [ANN, ANN])
        borrowed = await opened(hall, ANN, "me", "me", remember=False, trust=9)
        assert trusts(borrowed) == ("", "")
        await play_out(hall, borrowed, [ANN, ANN])
        branch = await hall.branch(table, ANN, commands.Branch(at=0, seats=[{"kind": "me"}] * 2))
        await play_out(hall, branch, [ANN, ANN], ["d2d4"])
        assert await hall.store.keepsakes(["ann"]) == {"ann": {"wizard-chess": EARNED}}

    run(scenario)


def test_a_keepsake_is_replaced_only_by_a_write_that_lands(run):
    async def scenario(hall):
        await hall.store.commit(
            Write("a", 1, "{}", keepsakes=(("ann", "game", "old"), ("ann", "other", "x")))
        )
        assert await hall.store.commit(Write("a", 2, keepsakes=(("ann", "game", "new"),)))
        assert not await hall.store.commit(Write("a", 2, keepsakes=(("ann", "game", "stale"),)))
        assert await hall.store.keepsakes(["ann", "bob"]) == {"ann": {"game": "new", "other": "x"}, "bob": {}}

    run(scenario)


def test_a_database_from_before_keepsakes_is_upgraded_with_its_tables(run, database):
    async def first(hall):
        return (await opened(hall, ANN, "me", "me")).id

    async def later(hall):
        await play_out(hall, await hall.table(ANN, id), [ANN, ANN])
        return await hall.store.keepsakes(["ann"])

    id = run(first)
    with closing(Store(database)) as store, store.engine.begin() as connection:
        connection.exec_driver_sql("DROP TABLE keepsakes")
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '0001'")
    assert run(later) == {"ann": {"wizard-chess": EARNED}}
