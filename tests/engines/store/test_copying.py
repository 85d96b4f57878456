import shutil

import pytest

from engines.store import copying, sqlite
from engines.store.address import Address
from engines.store.database import open_database
from engines.store.errors import StoreError
from engines.times import DAY
from tests.cogs.turntable.results import win
from tests.harness.stored import contents, rows
from tests.test_formats import FORMATS


@pytest.fixture
def address(cluster):
    return Address(cluster.new_database())


@pytest.fixture
def old(tmp_path):
    return shutil.copy(FORMATS[0] / "turntable.db", tmp_path / "old.db")


async def test_both_dialects_have_the_same_columns_and_a_copy_leaves_none_out(database, location, address):
    async with open_database(address) as other, other.transaction() as theirs, database.transaction() as ours:
        for table in copying.CONTENTS:
            assert list(await ours.columns(table)) == list(await theirs.columns(table))
    names = {
        location: "SELECT name FROM sqlite_master WHERE type = 'table'",
        address: "SELECT tablename FROM pg_tables WHERE schemaname = 'public'",
    }
    for place, query in names.items():
        assert {name for [name] in await rows(place, query)} == {*copying.CONTENTS, "progress", "logins"}


async def test_format_1s_database_goes_to_postgresql_and_back_and_is_the_same(old, address, tmp_path):
    assert (await copying.copy(old, address))["tables"] == 3
    await copying.copy(address, back := tmp_path / "back.db")
    assert old.read_bytes() == (FORMATS[0] / "turntable.db").read_bytes(), "its own release can still open it"
    async with open_database(old):
        pass
    assert await contents(old) == await contents(address) == await contents(back)
    async with open_database(back) as database, database.transaction() as db:
        assert not await db.is_copy()


async def test_a_running_clubs_backup_is_whole_from_either_and_is_known_for_a_copy(server, club, address, tmp_path):
    await win(server)
    await club.begin(4)
    await club.queue(server.ada)
    await server.slash(club.organiser, "server ban", member=server.watcher)
    await server.skip(DAY / 4)
    await copying.backup(server.path, first := tmp_path / "first.db")
    await copying.copy(first, address)
    async with open_database(address):
        await copying.backup(address, second := tmp_path / "second.db")
    assert await contents(second) == (whole := await contents(server.path))
    assert {table for table, found in whole.items() if not found} <= {"numbers", "departures", "rings"}
    assert ([path.name for path in tmp_path.glob("second*")], second.stat().st_mode & 0o777) == (["second.db"], 0o600)
    async with open_database(address) as database, database.transaction() as db:
        assert await db.is_copy()


@pytest.mark.both_stores
async def test_a_target_that_is_in_use_is_refused_untouched(old, location):
    async with open_database(location):
        with pytest.raises(StoreError, match="Another Turntable process"):
            await copying.copy(old, location)
    await copying.copy(old, location)
    before = await contents(location)
    with pytest.raises(StoreError, match="is in use"):
        await copying.copy(old, location)
    assert await contents(location) == before


@pytest.mark.both_stores
async def test_a_source_that_is_not_there_makes_nothing(location, tmp_path):
    with pytest.raises(StoreError, match="no database at"):
        await copying.copy(location, tmp_path / "new.db")
    assert list(tmp_path.iterdir()) == []


async def test_a_copy_that_differs_is_not_kept(old, tmp_path, monkeypatch):
    insert = sqlite.Statements.insert

    async def careless(db, table, columns, found):
        await insert(db, table, columns, [(*row[:-1], "{}") for row in found] if table == "log" else found)

    monkeypatch.setattr(sqlite.Statements, "insert", careless)
    with pytest.raises(StoreError, match="`log` differs"):
        await copying.copy(old, tmp_path / "new.db")
    assert await rows(tmp_path / "new.db", "SELECT id FROM tables") == []
