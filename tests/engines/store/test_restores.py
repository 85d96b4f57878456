"""A database that is an older copy is known for one, and no other is."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from engines.store import maintenance
from engines.store.database import open_database
from engines.store.errors import StoreError


async def is_taken_for_a_copy(path):
    async with open_database(path) as database, database.transaction(write=False) as db:
        return await db.is_copy()


async def test_a_backup_is_known_wherever_it_is_put_and_its_source_is_not(tmp_path):
    path, copy = tmp_path / "live.db", tmp_path / "copy.db"
    assert not await is_taken_for_a_copy(path)
    maintenance.backup(path, copy)
    assert (await is_taken_for_a_copy(path), await is_taken_for_a_copy(copy)) == (False, True)


async def test_a_plain_copy_is_known_when_it_is_put_back_and_until_that_has_been_seen_to(tmp_path):
    path, copy = tmp_path / "live.db", tmp_path / "copy.db"
    await is_taken_for_a_copy(path)
    shutil.copy(path, copy)
    assert not await is_taken_for_a_copy(path)
    shutil.copy(copy, path)
    assert [await is_taken_for_a_copy(path) for _ in range(2)] == [True, True]


async def test_a_database_that_is_moved_without_its_lock_file_is_no_copy(tmp_path):
    await is_taken_for_a_copy(tmp_path / "old.db")
    assert not await is_taken_for_a_copy((tmp_path / "old.db").rename(tmp_path / "new.db"))


async def test_a_lock_file_that_can_only_be_read_is_refused(tmp_path, monkeypatch):
    """SQLite falls back on reading where it may not write; permissions would not bind a test that runs as root."""
    await is_taken_for_a_copy(path := tmp_path / "turntable.db")
    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda file, **how: connect(f"file:{file}?mode=ro", uri=True, **how))
    with pytest.raises(StoreError, match=r"Cannot write the lock file .*turntable\.db\.lock"):
        await is_taken_for_a_copy(path)


async def test_the_first_releases_lock_and_this_one_keep_each_other_out(tmp_path):
    path = tmp_path / "turntable.db"
    with closing(sqlite3.connect(f"{path}.lock", isolation_level=None, timeout=0)) as released:
        released.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE;")
        with pytest.raises(StoreError, match="Another Turntable process"):
            await is_taken_for_a_copy(path)
    async with open_database(path):
        released = sqlite3.connect(f"{path}.lock", isolation_level=None, timeout=0)
        with closing(released), pytest.raises(sqlite3.OperationalError, match="locked"):
            released.executescript("BEGIN EXCLUSIVE;")


async def test_a_folder_in_the_lock_files_place_is_named(tmp_path):
    (tmp_path / "turntable.db.lock").mkdir()
    with pytest.raises(StoreError, match=r"lock file .*Is a directory"):
        await is_taken_for_a_copy(tmp_path / "turntable.db")
    assert not (tmp_path / "turntable.db").exists()
