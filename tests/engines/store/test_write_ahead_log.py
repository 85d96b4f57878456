"""A commit is on the disk before anybody is told of it, and nothing else waits for that."""

import asyncio
import errno
import os
import shutil
import sqlite3
import sys
import threading
from contextlib import closing

import pytest

from engines.store import table_rows, write_ahead_log
from engines.store.database import open_database
from engines.store.errors import StoreError, Unconfirmed
from engines.structs import replace
from engines.tables.stored.uptime import Uptime
from tests.engines.store.test_database import ROW, stored


class Disk:
    """Each flush lasts until it is let go."""

    def __init__(self):
        self.flushes, self.fails_at, self._may_end = 0, None, threading.Semaphore(0)

    def flush(self, _file):
        self.flushes += 1
        assert self._may_end.acquire(timeout=10)
        if self.flushes == self.fails_at:
            raise OSError(errno.EIO, "Input/output error")

    def let_go(self, flushes=1):
        self._may_end.release(flushes)


@pytest.fixture
async def disk(database, monkeypatch):  # noqa: ARG001 - it opens first, on the real disk
    monkeypatch.setattr(write_ahead_log, "_sync", (slow := Disk()).flush)
    yield slow
    slow.let_go(100)


async def save(database, number, snapshot="{}", **how):
    async with database.transaction(**how) as db:
        await table_rows.insert(db, replace(ROW, id=number, channel_id=number, snapshot=snapshot))


async def begun(database, disk, *numbers):
    """Their saves, once each is committed and a flush is under way."""
    saves = [asyncio.create_task(save(database, number)) for number in numbers]
    async with asyncio.timeout(10):
        while not (disk.flushes and all([await stored(database, number) for number in numbers])):  # noqa: ASYNC110
            await asyncio.sleep(0.001)
    return saves


async def is_waiting(*tasks):
    return not (await asyncio.wait(tasks, timeout=0.02))[0]


async def test_a_save_and_whoever_would_show_it_wait_for_the_disk_while_others_read_and_write(database, disk):
    [saving] = await begun(database, disk, 1)
    showing = asyncio.create_task(database.flushed())
    await save(database, 2, durable=False)
    assert await is_waiting(saving, showing)
    disk.let_go()
    await asyncio.gather(saving, showing)
    assert disk.flushes == 1


async def test_saves_during_a_flush_share_the_next_even_if_one_is_given_up(database, disk):
    [first] = await begun(database, disk, 1)
    given_up, *later = await begun(database, disk, 2, 3, 4)
    given_up.cancel()
    disk.let_go()
    await first
    assert await is_waiting(*later)
    disk.let_go()
    await asyncio.gather(*later)
    assert disk.flushes == 2


@pytest.mark.skipif(sys.platform != "linux", reason="its file's name is not UTF-8")
async def test_what_is_flushed_is_the_file_that_has_the_commit_even_through_a_link(tmp_path, monkeypatch):
    (tmp_path / "link.db").symlink_to(tmp_path / os.fsdecode(b"caf\xe9.db"))
    async with open_database(tmp_path / "link.db") as database:
        await database.erase_traces()
        seen = []
        monkeypatch.setattr(write_ahead_log, "_sync", lambda file: seen.append(os.pread(file, 2**20, 0)))
        await save(database, 1, "the newest move")
        assert [b"the newest move" in content for content in seen] == [True]


async def test_a_failed_flush_is_reported_and_nothing_more_depends_on_that_log(tmp_path, monkeypatch):
    def fail(_file):
        raise OSError(errno.EIO, "Input/output error")

    async with open_database(tmp_path / "a.db") as database:
        with monkeypatch.context() as patch:
            patch.setattr(write_ahead_log, "_sync", fail)
            with pytest.raises(Unconfirmed, match="Input/output error"):
                await save(database, 1)
        assert database.has_failed
        await save(database, 2)
        without_log = shutil.copy(tmp_path / "a.db", tmp_path / "b.db")
    with closing(sqlite3.connect(without_log)) as connection:
        assert connection.execute("SELECT id FROM tables").fetchall() == [(1,)]


async def test_nothing_is_confirmed_or_shown_behind_a_failed_flush_while_a_backup_keeps_it(database, location, disk):
    disk.fails_at = 1
    with closing(sqlite3.connect(location)) as backup:
        backup.execute("BEGIN").execute("SELECT count(*) FROM tables")
        saves = [*await begun(database, disk, 1), *await begun(database, disk, 2)]
        disk.let_go(100)
        assert [type(error) for error in await asyncio.gather(*saves, return_exceptions=True)] == [Unconfirmed] * 2
        for refused in (save(database, 3, durable=False), database.flushed()):
            with pytest.raises(StoreError, match="disk failed"):
                await refused
    await save(database, 4)
    assert [bool(await stored(database, number)) for number in (1, 2, 3, 4)] == [True, True, False, True]


async def test_downtime_is_known_as_soon_as_its_heartbeat_is_committed(database, disk):
    now = [0]
    uptime = Uptime(database, lambda: now[0])
    disk.let_go()
    await uptime.downtime()
    now[0], disk.flushes = 1000, 0
    beating = asyncio.create_task(uptime.downtime())
    await begun(database, disk)
    assert await asyncio.wait_for(uptime.downtime(), 5) == 1000
    disk.let_go()
    await beating


async def test_the_log_grows_only_while_a_backup_reads_it(tmp_path):
    async def megabytes_after(numbers):
        for number in numbers:
            await save(database, number, "x" * 2**19)
        return (tmp_path / "a.db-wal").stat().st_size / 2**20

    async with open_database(tmp_path / "a.db") as database:
        assert await megabytes_after(range(20)) < 5
        with closing(sqlite3.connect(tmp_path / "a.db")) as backup:
            backup.execute("BEGIN").execute("SELECT count(*) FROM tables")
            assert await megabytes_after(range(20, 40)) > 10
        assert await megabytes_after([40]) < 5
        assert all([await stored(database, number) for number in range(41)])
