"""Several processes on one server, each played here by a connection of its own."""

import asyncio
from contextlib import AsyncExitStack
from functools import partial

import pytest

from engines.machikoro import GAME
from engines.machikoro.moves import Build
from engines.store.address import Address
from engines.store.database import open_database
from engines.store.errors import Changed, StoreError
from engines.store.migrate import scripts
from engines.store.postgres import claims
from engines.store.postgres.session import connect
from engines.store.shards import Shards
from engines.structs import replace
from engines.tables import play
from engines.tables.stored.tables import Tables
from engines.times import DAY, HOUR
from tests.bench.scale import request, started_table
from tests.cogs.turntable.results import NEARLY_WON
from tests.harness.server import Clock

FIRST, SECOND = Shards((0,), 2), Shards((1,), 2)


@pytest.fixture
def address(cluster, monkeypatch):
    monkeypatch.setattr("engines.store.postgres.database.PING_SECONDS", 0.02)
    return Address(cluster.new_database())


@pytest.fixture
async def start(address):
    async with AsyncExitStack() as stack:
        yield lambda shards, as_spare=id: stack.enter_async_context(open_database(address, shards, as_spare=as_spare))


async def standing_by(start, shards):
    """Starts a process and lets it become a spare. The task ends when it takes over."""
    told = []
    spare = asyncio.create_task(start(shards, told.append))
    await soon(lambda: told)
    assert (await asyncio.wait([spare], timeout=0.5))[0] == set()
    return spare


async def soon(condition):
    async with asyncio.timeout(30):
        while not condition():  # noqa: ASYNC110 - nothing announces it
            await asyncio.sleep(0.01)


async def test_two_processes_that_finish_games_for_one_player_at_once_lose_no_rating(start):
    both = [Tables(await start(shards), {GAME.id: GAME}, Clock()) for shards in (FIRST, SECOND)]
    about_to_win = replace(GAME.read_position(NEARLY_WON, GAME.variants[0]), step="build")

    def win(table, _everyone):
        return play.make_moves(
            GAME, play.with_state(GAME, table, about_to_win, 0), 0, [Build("radio_tower")], "player", 0
        )

    games = [(tables, await started_table(tables)) for tables in both * 10]
    await asyncio.gather(*(tables.change(table.id, request(tables, 1), win) for tables, table in games))
    [figures] = await both[0].people.figures(1, 1)
    assert (figures.games, figures.wins, figures.rated) == (20, 20, 20)


async def test_two_processes_that_change_one_persons_settings_lose_neither_change(start):
    both = [Tables(await start(shards), {}, Clock()).people for shards in (FIRST, SECOND)]

    def one_more(old):
        return replace(old, games_met=(*old.games_met, "game"))

    await asyncio.gather(*(people.change_settings(7, one_more) for people in both * 10))
    assert len((await both[0].settings(7))[7].games_met) == 20


@pytest.mark.parametrize(
    ("second", "reason"), [(Shards((2,), 3), "same count"), (Shards((1, 2), 4), "clash"), (4, "clash"), (1, "clash")]
)
async def test_shards_that_clash_are_refused(start, second, reason):
    await start(Shards((0, 1), 4))
    with pytest.raises(StoreError, match=f"0-1/4.*{reason}|{reason}.*0-1/4"):
        await start(second)


async def test_a_spare_waits_and_takes_over_with_the_count_that_is_in_use(address, start):
    async with open_database(address, 2):
        spare = await standing_by(start, 3)
    assert (await spare).shards == Shards((0, 1), 2)


async def test_a_process_that_has_lost_its_shards_saves_nothing_until_it_has_them_again(cluster, address):
    async with open_database(address) as first:
        first.displaced.set()  # which keeps it from connecting again
        cluster.cut(address.in_full)
        async with open_database(address):
            first.displaced.clear()
            await asyncio.wait_for(first.displaced.wait(), 30)
            with pytest.raises(StoreError, match="connection is lost"):
                await Tables(first, {}, Clock()).people.change_settings(7)
        await first.stand_by()
        assert await Tables(first, {}, Clock()).people.change_settings(7)


async def test_a_server_that_comes_back_is_used_again_and_the_time_costs_nobody_a_turn(cluster, start):
    tables = Tables(database := await start(1), {GAME.id: GAME}, clock := Clock())
    table = await started_table(tables)
    deadline = table.seats[table.waiting[0]].wait.deadline
    async with database.transaction() as db:
        await db.execute("UPDATE postings SET posting = ?", (f'{{"shown": {table.version}}}',))
    cluster.stop("immediate")
    try:
        clock.now += 100
        with pytest.raises(StoreError, match="database failed"):
            await tables.due(1)
    finally:
        cluster.start()
    await soon(lambda: not database.is_cut_off)
    await tables.due(1)
    assert (await tables.standing(table.id)).table.seats[table.waiting[0]].wait.deadline == deadline + 100


async def test_each_shard_has_its_own_downtime_and_none_is_lost_when_their_number_changes(address, monkeypatch):
    monkeypatch.setattr("engines.tables.stored.uptime.Uptime.longest_gap", 2 * HOUR)
    clock = Clock()
    async with open_database(address, 2) as database:
        uptime = Tables(database, {}, clock).uptime
        for connected in ((0, 1), *[(0,)] * 23, (0, 1)):
            uptime.is_connected = connected.__contains__
            await uptime.downtime()
            clock.now += HOUR
        assert [beat.downtime for beat in uptime._beats.values()] == [0, DAY]
    async with open_database(address, 3) as database:
        assert await Tables(database, {}, clock).uptime.downtime() == DAY + HOUR


async def test_a_database_from_pg_restore_is_known_for_a_copy(cluster, address):
    async def is_copy(location):
        async with open_database(location) as database, database.transaction(write=False) as db:
            return await db.is_copy()

    assert not await is_copy(address)
    cluster.run("pg_dump", "-Fc", "-f", "dump", address.in_full)
    cluster.run("pg_restore", "-d", restored := cluster.new_database(), "dump")
    cluster.ask("VACUUM (FULL, FREEZE) progress", address.in_full)
    assert (await is_copy(address), await is_copy(Address(restored))) == (False, True)


async def test_a_spare_ends_the_session_of_a_process_that_froze_within_a_statement(start, monkeypatch):
    frozen = await start(1)
    await frozen._lock.acquire()
    # Preparing a statement leaves its session active, and out of reach of the server's limits for idle ones.
    await frozen._session.prepare("SELECT 'never run'")
    monkeypatch.setattr("engines.store.postgres.claims.end_silent_holder", partial(_sooner, claims.end_silent_holder))
    spare = await asyncio.wait_for(start(1), 10)
    frozen._lock.release()
    assert not spare.is_cut_off
    await asyncio.wait_for(frozen.displaced.wait(), 30)


async def _sooner(end_silent_holder, session, shards, _seconds):
    await end_silent_holder(session, shards, 0.3)


async def test_a_process_is_not_displaced_by_its_own_dead_session(address, start):
    database = await start(1)
    async with database._lock:
        lost, database._session = database._session, await connect(address)
        database._session.terminate()
    await soon(lambda: not database.is_cut_off)
    assert not database.displaced.is_set()
    await soon(lost.is_closed)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ("DROP SCHEMA public CASCADE; CREATE SCHEMA public", "replaced"),
        ("UPDATE progress SET migrations = 999", "newer"),
    ],
)
async def test_a_database_that_comes_back_as_another_ends_the_process_and_its_spare(
    cluster, address, start, change, reason
):
    database, spare = await start(1), await standing_by(start, 1)
    await asyncio.to_thread(cluster.ask, change, address.in_full)
    with pytest.raises(Changed, match=reason):
        await spare
    cluster.cut(address.in_full)
    await asyncio.wait_for(database.displaced.wait(), 30)
    with pytest.raises(Changed, match=reason):
        await database.stand_by()


async def test_a_newer_release_migrates_only_once_no_older_one_serves(cluster, address, start, monkeypatch):
    async with open_database(address, FIRST):
        newer = [*scripts("postgres"), "CREATE TABLE later (id int);"]
        for module in ("database", "session"):
            monkeypatch.setattr(f"engines.store.postgres.{module}.scripts", lambda _folder: newer)
        waiting = await standing_by(start, SECOND)
    assert not (await waiting).is_cut_off
    assert cluster.ask("SELECT count(*) FROM later", address.in_full) == ["0"]


async def test_each_cause_of_being_cut_off_is_logged_once(cluster, address, start, caplog):
    database = await start(1)
    name = address.in_full.rpartition("/")[2]
    cluster.ask(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    cluster.ask(f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'")
    await soon(lambda: "not currently accepting" in caplog.text)
    await asyncio.sleep(0.3)
    assert (caplog.text.count("not currently accepting"), database.is_reachable) == (1, False)


async def test_a_process_that_comes_back_to_another_count_of_shards_never_serves_again(cluster, address, start):
    first = await start(1)
    first.displaced.set()  # which keeps it from connecting again
    cluster.cut(address.in_full)
    await start(Shards((0, 1), 2))
    first.displaced.clear()
    await asyncio.wait_for(first.displaced.wait(), 30)
    with pytest.raises(Changed, match="same count"):
        await asyncio.wait_for(first.stand_by(), 30)
