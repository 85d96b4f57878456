"""Whatever goes wrong outside a channel gets a clear message or log line, loses nothing and spares other tables."""

import sqlite3
from contextlib import closing

import pytest

from engines.tables.stored.outbox import Outbox
from engines.times import HOUR, MINUTE
from tests.cogs.channel.weather import START, fail
from tests.harness.controls import labels


@pytest.fixture
async def other(server):
    """A second table, which must stay playable."""
    channel = server.guild.create_text_channel("other")
    await server.game(position=START, channel=channel, deadline="none")
    await server.game(position=START)
    return channel


async def still_plays(server, channel):
    return await server.tap(server.ada, "Roll", server.newest(channel)) is None


@pytest.mark.parametrize(("status", "code"), [(404, 10015), (401, 50027)])
async def test_an_expired_token_costs_only_the_private_reply(server, caplog, status, code):
    await server.game(position=START)
    fail(server, "POST", "/webhooks/*", status, code)
    assert await server.tap(server.bo, "Roll") is None
    assert "Could not reply" in caplog.text
    assert await server.tap(server.ada, "Roll") is None


@pytest.mark.parametrize(("status", "code", "moves"), [(404, 10062, 0), (400, 40060, 1)], ids=["too late", "answered"])
async def test_a_move_counts_only_if_its_player_was_not_told_that_it_failed(server, status, code, moves):
    await server.game(position=START)
    before = await server.table()
    fail(server, "POST", "/interactions/*", status, code, times=1)
    await server.tap(server.ada, "Roll")
    assert (await server.table()).version == before.version + moves
    server.backend.interactions.popitem()


@pytest.mark.parametrize("code", [50007, 50278])
async def test_a_player_who_left_the_server_is_reminded_in_the_channel_and_then_played_for(server, code):
    await server.slash(server.ada, "turntable settings", reminders="dm")
    await server.game(position=START)
    server.env.inject_error("POST", f"/channels/{server.ada.user.dm_channel.id}/*", status=403, code=code, times=None)
    server.guild.remove_member(server.ada)
    for _ in range(2):
        await server.skip(12 * HOUR)
    assert (server.told("A reminder for **ada**"), server.notified()) == (1, [server.bo.id, server.ada.id])


async def test_a_retry_that_finds_nothing_to_show_is_the_last(server):
    await server.game(position=START)
    await Outbox(server.tables).retry_later((await server.table()).id)
    await server.skip(10)
    assert await server.tables.due(100) == []


async def test_a_full_disk_changes_nothing_and_costs_nobody_a_turn(server):
    await server.game(position=START, deadline="1h")

    async def pages(most):
        async with server.tables.database.transaction() as db:
            await db.execute(f"PRAGMA max_page_count = {most}")

    await pages(1)
    for _ in range(200):
        before = await server.table()
        member = server.member_at(before, before.waiting[0])
        if reply := await server.slash(member, f"machikoro {'roll' if before.state.step == 'roll' else 'pass'}"):
            break
    assert "cannot use my database" in reply.content
    for _ in range(9):
        await server.skip(10 * MINUTE)
    assert await server.table() == before
    assert all("full" in error for error in server.errors)
    server.errors.clear()
    await pages(10**6)
    await server.skip(MINUTE)
    assert not server.told("missed")
    assert await server.tap(member, "Roll" if before.state.step == "roll" else "Pass") is None


async def test_a_locked_database_changes_nothing_and_is_not_hammered(server, monkeypatch):
    await server.game(position=START)
    monkeypatch.setattr("engines.store.sqlite.BUSY_SECONDS", 0)
    with closing(sqlite3.connect(server.path, isolation_level=None)) as intruder:
        intruder.execute("BEGIN EXCLUSIVE")
        async with server.nothing_changes():
            assert "cannot use my database" in (await server.tap(server.ada, "Roll")).content
            for _ in range(16):
                await server.skip(5)
    assert ["locked" in error for error in server.errors] == [True] * 3, "the tap, and the sweep once a minute"
    server.errors.clear()
    assert await server.tap(server.ada, "Roll") is None


@pytest.mark.parametrize(
    ("snapshot", "reason"),
    [("'{\"broken'", "is damaged"), ("json_set(snapshot, '$.game_format', 99)", "newer Turntable")],
)
async def test_one_unreadable_table_is_left_untouched_among_good_ones(server, other, snapshot, reason):
    table = await server.table()
    with closing(sqlite3.connect(server.path, isolation_level=None)) as db:
        db.execute(f"UPDATE tables SET snapshot = {snapshot} WHERE id = ?", (table.id,))
        stored = db.execute("SELECT snapshot FROM tables").fetchall()
        assert reason in (await server.tap(server.ada, "Roll")).content
        for seconds in (12 * HOUR, 5, 5, HOUR):
            await server.skip(seconds)
        assert db.execute("SELECT snapshot FROM tables").fetchall() == stored
    assert [f"Table {table.id} cannot be read" in error for error in server.errors] == [True]
    server.errors.clear()
    assert await still_plays(server, other)
    assert "Open a thread" in labels(await server.slash(server.ada, "machikoro new"))


async def test_a_damaged_log_does_not_stop_its_game(server):
    await server.game(position=START)
    with closing(sqlite3.connect(server.path, isolation_level=None)) as db:
        db.execute("UPDATE log SET entry = 'x'")
    assert await server.tap(server.ada, "Roll") is None
