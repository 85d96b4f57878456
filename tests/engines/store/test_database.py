import asyncio
import sqlite3
from contextlib import closing

import pytest

from engines.store import migrate, people, table_rows, uptime
from engines.store.database import open_database
from engines.store.errors import Conflict, StoreError
from engines.store.shards import Shards
from engines.structs import replace

ROW = table_rows.TableRow(1, 2**62, 100, "game", is_open=True, version=1, due_at=None, snapshot="{}")


async def insert(database, row):
    async with database.transaction() as db:
        await table_rows.insert(db, row)


async def stored(database, table_id):
    async with database.transaction(write=False) as db:
        return await table_rows.by_id(db, table_id)


async def opens(path):
    async with open_database(path):
        return True


async def test_the_database_keeps_a_log_that_its_checkpoints_flush_and_checks_its_keys(database):
    async with database.transaction() as db:
        found = [await db.execute_fetchall(f"PRAGMA {p}") for p in ("journal_mode", "synchronous", "foreign_keys")]
    assert found == [[("wal",)], [(1,)], [(1,)]]


@pytest.mark.both_stores
async def test_a_channel_has_one_open_table_but_any_number_of_closed_ones(database):
    await insert(database, ROW)
    await insert(database, replace(ROW, id=2, is_open=False))
    with pytest.raises(StoreError, match=r"(?i)unique"):
        await insert(database, replace(ROW, id=3))


@pytest.mark.both_stores
async def test_a_write_from_an_old_version_is_refused(database):
    await insert(database, ROW)
    async with database.transaction() as db:
        await table_rows.update(db, replace(ROW, version=2, snapshot="first"), replaces=1)
        with pytest.raises(Conflict):
            await table_rows.update(db, replace(ROW, version=2, snapshot="second"), replaces=1)
    assert (await stored(database, 1)).snapshot == "first"


@pytest.mark.both_stores
async def test_one_tasks_commit_does_not_save_anothers_half_done_work(database):
    half_done = asyncio.Event()

    async def stall():
        async with database.transaction() as db:
            await table_rows.insert(db, ROW)
            half_done.set()
            await asyncio.Event().wait()

    stalled = asyncio.create_task(stall())
    await half_done.wait()
    other = asyncio.create_task(insert(database, replace(ROW, id=2, channel_id=200)))
    await asyncio.wait([other], timeout=0.05)
    stalled.cancel()
    await other
    assert await stored(database, 1) is None
    assert await stored(database, 2)


async def test_a_second_opener_is_refused_until_the_first_is_done(tmp_path):
    async with open_database(tmp_path / "a.db"):
        with pytest.raises(StoreError, match="Another Turntable process"):
            await opens(tmp_path / "a.db")
    assert await opens(tmp_path / "a.db")


async def test_a_newer_database_is_refused_untouched(tmp_path):
    path = tmp_path / "a.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 999")
    before = path.read_bytes()
    with pytest.raises(StoreError, match="newer Turntable"):
        await opens(path)
    assert path.read_bytes() == before


async def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    path = tmp_path / "a.db"
    path.write_text("my shopping list " * 50)
    with pytest.raises(StoreError, match="damaged or is no database"):
        await opens(path)
    assert path.read_text() == "my shopping list " * 50


async def test_migrations_apply_whole_or_not_at_all(tmp_path, monkeypatch):
    path, released = tmp_path / "a.db", migrate.scripts()
    async with open_database(path) as database:
        await insert(database, ROW)
    monkeypatch.setattr(migrate, "scripts", lambda: [*released, "CREATE TABLE extra (a);", "NOT SQL;"])
    with pytest.raises(StoreError):
        await opens(path)
    monkeypatch.setattr(migrate, "scripts", lambda: [*released, "CREATE TABLE extra (b);"])
    async with open_database(path) as database:
        assert await stored(database, 1) == ROW
        async with database.transaction() as db:
            assert await db.execute_fetchall("SELECT b FROM extra") == []


@pytest.mark.both_stores
async def test_large_ids_exact_times_odd_names_and_empty_lists_come_back_as_they_went(database):
    row = replace(ROW, id=2**63 - 1, channel_id=-(2**62), due_at=1798761600.123456, snapshot="\\u0000 ?:x $1 '🎲")
    await insert(database, row)
    async with database.transaction() as db:
        for name in ("first", "a\0b'--"):
            await people.save_figures(db, people.Figures(2**62, "game", 2**61, name, mu=25.000000001))
        assert await people.figures_of(db, 2**62, 2**61) == [
            people.Figures(2**62, "game", 2**61, "ab'--", mu=25.000000001)
        ]
        assert await people.settings_of(db, []) == {}
    assert await stored(database, row.id) == row


@pytest.mark.both_stores
async def test_putting_a_table_off_gives_no_time_to_one_that_has_none(database):
    for number, due_at in enumerate((None, 5, 50)):
        await insert(database, replace(ROW, id=number, channel_id=number, due_at=due_at))
        async with database.transaction() as db:
            await table_rows.put_off(db, number, 10)
    assert [(await stored(database, number)).due_at for number in range(3)] == [None, 10, 50]


@pytest.mark.both_stores
async def test_what_is_due_is_found_for_some_shards_only(database):
    for shard in range(4):
        await insert(database, replace(ROW, id=shard, guild_id=(2**38 + shard) << 22, channel_id=shard, due_at=shard))
    async with database.transaction(write=False) as db:
        found = [await table_rows.due(db, 9, 9, Shards(ids, 4)) for ids in ((1, 3), (), (0, 1, 2, 3))]
    assert found == [[1, 3], [], [0, 1, 2, 3]]


@pytest.mark.both_stores
async def test_logins_are_five_seconds_apart_in_each_bucket_whatever_a_wrong_clock_has_reserved(database):
    async with database.transaction() as db:
        asked = ((0, 100), (0, 101), (1, 101), (0, 102), (0, 9000), (0, 120))
        turns = [await uptime.reserve_login(db, bucket, now, 5, now + 60) for bucket, now in asked]
    assert turns == [100, 105, 101, 110, 9000, 120]
