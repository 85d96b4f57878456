"""Whatever goes wrong gets a clear message or log line, loses nothing, spares other tables and is not retried."""

import sqlite3
from contextlib import closing

import discord
import pytest
from simcord.backend.models import Overwrite

from engines.tables.stored.outbox import Outbox
from engines.times import DAY, HOUR
from tests.harness.controls import labels

START = {"players": [{}, {}]}


@pytest.fixture
async def other(server):
    """A second table, which must stay playable."""
    channel = server.guild.create_text_channel("other")
    await server.game(position=START, channel=channel, deadline="none")
    await server.game(position=START)
    return channel


async def still_plays(server, channel):
    return await server.tap(server.ada, "Roll", server.newest(channel)) is None


def requests_to(server, channel):
    return sum(request.path.startswith(f"/channels/{channel.id}") for request in server.env.http_requests)


async def is_left_alone(server):
    before = requests_to(server, server.channel)
    for seconds in (10, 60, HOUR, 3 * DAY):
        await server.skip(seconds)
    return requests_to(server, server.channel) == before


def fail(server, method, path, status, code, times=None):
    server.env.inject_error(method, path.format(channel=server.channel.id), status=status, code=code, times=times)


@pytest.mark.parametrize(
    ("status", "code", "remedy"),
    [
        (404, 10003, "when Discord lets me"),
        (403, 50001, "no access to this channel"),
        (403, 50013, "lack a permission"),
        (403, 160005, "thread is locked"),
        (400, 200000, "AutoMod blocked"),
    ],
)
async def test_a_channel_that_refuses_posts_pauses_its_table(server, other, caplog, status, code, remedy):
    await server.tap(server.ada, "Roll")
    fail(server, "POST", "/channels/{channel}/messages", status, code)
    assert remedy in (await server.tap(server.ada, "Pass")).content
    assert f"Table {(await server.table()).id} could not be posted" in caplog.text
    assert await is_left_alone(server)
    assert await still_plays(server, other)
    server.backend.faults.clear()
    await server.slash(server.bo, "machikoro board")
    assert (server.told("**ada** built nothing"), server.told("missed"), server.notified()) == (1, 0, [server.bo.id])


@pytest.mark.parametrize(
    ("status", "code"), [(404, 10008), (429, 30046), (400, 50083)], ids=["gone", "old", "archived"]
)
async def test_a_message_that_cannot_be_edited_is_posted_anew(server, other, status, code):
    turn = server.newest()
    fail(server, "PATCH", "/channels/{channel}/messages/*", status, code)
    assert await server.tap(server.ada, "Roll") is None
    assert (server.newest().id != turn.id, "Pass" in labels(server.newest())) == (True, True)
    assert await still_plays(server, other)


@pytest.mark.parametrize(
    ("status", "code", "shown"), [(413, 40005, "Market: Wheat"), (400, 200000, "**Player 1** built")]
)
async def test_a_refused_picture_or_name_is_left_out(server, status, code, shown):
    await server.game(position=START)
    await server.tap(server.ada, "Roll")
    fail(server, "POST", "/channels/{channel}/messages", status, code, times=1)
    assert await server.tap(server.ada, "Pass") is None
    assert shown in f"{server.newest().content} {server.newest().embeds}"
    assert await server.tap(server.bo, "Roll") is None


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
    assert (server.told("A reminder for **ada**"), server.notified()) == (1, [server.bo.id])


async def test_a_permission_taken_away_mid_game_is_named(server, other):
    await server.tap(server.ada, "Roll")
    channel, deny = server.backend.get_channel(server.channel.id), discord.Permissions(send_messages=True).value
    channel.overwrites.append(Overwrite(server.backend.bot_user.id, 1, 0, deny))
    assert "I need **Send Messages**" in (await server.tap(server.ada, "Pass")).content
    assert await is_left_alone(server)
    assert await still_plays(server, other)


async def test_a_deleted_channel_pauses_its_table_until_it_is_moved(server, other):
    table = await server.table()
    server.backend.delete_channel(server.channel.id)
    await server.skip(12 * HOUR)
    assert await is_left_alone(server)
    assert await still_plays(server, other)
    new = server.guild.create_text_channel("new")
    await server.slash(server.bo, "table move", new, table=str(table.id))
    assert (await server.table(new)).state == table.state
    assert await still_plays(server, new)


async def test_a_server_that_removed_the_bot_is_left_alone(server):
    await server.game(position=START)
    table = await server.table()
    server.backend.remove_member(server.guild.id, server.backend.bot_user.id)
    await server.skip(12 * HOUR)
    assert await is_left_alone(server)
    assert ((await server.table()).state, (await server.table()).pause.why) == (table.state, "unreachable")


async def test_an_outage_is_retried_ever_more_slowly(server):
    await server.game(position=START)
    fail(server, "*", "/channels/{channel}/*", 503, 0)
    await server.tap(server.ada, "Roll")
    before = requests_to(server, server.channel)
    for _ in range(120):
        await server.skip(5)
    assert 3 <= requests_to(server, server.channel) - before <= 8


async def test_a_retry_that_finds_nothing_to_show_is_the_last(server):
    await server.game(position=START)
    await Outbox(server.tables).retry_later((await server.table()).id)
    await server.skip(10)
    assert await server.tables.due(100) == []


async def test_an_edit_that_arrived_unrecorded_is_not_told_twice(server, monkeypatch):
    await server.game(position=START)
    with monkeypatch.context() as crash:
        crash.setattr("engines.tables.stored.outbox.Outbox.save", _nothing)
        await server.tap(server.ada, "Roll")
        await server.restart(down_for=1)
    await server.tap(server.ada, "Pass")
    assert server.told("**ada** rolled") == 1


async def _nothing(_outbox, _table_id, posting):
    return posting


async def test_a_full_disk_changes_nothing_and_play_goes_on_once_there_is_room(server):
    await server.game(position=START)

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
    assert await server.table() == before
    assert "full" in server.errors.pop()
    await pages(10**6)
    assert await server.tap(member, "Roll" if before.state.step == "roll" else "Pass") is None


async def test_a_locked_database_changes_nothing_and_is_not_hammered(server):
    await server.game(position=START)
    async with server.tables.database.transaction() as db:
        await db.execute("PRAGMA busy_timeout = 10")
    with closing(sqlite3.connect(server.path, isolation_level=None)) as intruder:
        intruder.execute("BEGIN EXCLUSIVE")
        async with server.nothing_changes():
            assert "cannot use my database" in (await server.tap(server.ada, "Roll")).content
            for _ in range(16):
                await server.skip(5)
    assert ["locked" in error for error in server.errors] == [True, True]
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
