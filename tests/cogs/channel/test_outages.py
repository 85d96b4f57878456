"""Whatever Discord does, a table is shown in the end, once, and nobody's time runs out meanwhile."""

import asyncio

import discord
import pytest
from simcord.backend.models import Overwrite

from cogs.channel.time_limit import in_time
from engines.times import DAY, HOUR, MINUTE
from tests.cogs.channel.weather import (
    START,
    at_the_end_of_a_turn,
    dms,
    done_but_answered,
    fail,
    is_left_alone,
    pass_hours,
    requests_to,
    rings,
    timing_out,
)
from tests.harness.controls import labels

POSTS = "POST", "/channels/{channel}/messages"


async def is_shown_once(server, rung_before=0):
    table = await server.table()
    assert (server.told("**ada** built nothing"), server.told("missed")) == (1, 0)
    assert (rings(server, server.bo) - rung_before, labels(server.newest())[0]) == (1, "Roll")
    assert f"<t:{int(table.seats[1].wait.deadline)}:f>" in server.newest().content
    assert await server.tables.due(10) == []
    return True


def deny(server, **permissions):
    overwrite = Overwrite(server.backend.bot_user.id, 1, 0, discord.Permissions(**permissions).value)
    server.backend.edit_channel(server.channel.id, {}, overwrites=[overwrite])


@pytest.mark.parametrize(
    ("status", "code", "remedy"),
    [
        (401, 0, "not taking my messages"),
        (408, 0, "not taking my messages"),
        (403, 40333, "not taking my messages"),
        (403, 40004, "not taking my messages"),
        (404, 10008, "not taking my messages"),
        (404, 10003, "no access"),
        (403, 50001, "no access"),
        (403, 50013, "lack a permission"),
        (403, 160005, "thread is locked"),
        (400, 200000, "AutoMod blocked"),
    ],
)
async def test_an_error_that_passes_is_followed_by_the_post_though_nobody_acts(server, status, code, remedy):
    await at_the_end_of_a_turn(server)
    fail(server, *POSTS, status, code)
    reply = await server.tap(server.ada, "Pass")
    assert remedy in reply.content
    assert "I will keep trying" in reply.content
    server.backend.faults.clear()
    await server.skip(MINUTE)
    assert await is_shown_once(server)


async def test_forty_hours_of_outage_hide_no_move_fill_no_log_and_cost_no_time(server):
    await at_the_end_of_a_turn(server)
    fail(server, "*", "/channels/*", 503)
    await server.tap(server.ada, "Pass")
    version, before = (await server.table()).version, requests_to(server)
    for _ in range(120):
        await server.skip(5)
    assert 5 <= requests_to(server) - before <= 8
    await pass_hours(server, 40)
    assert (await server.table()).version == version
    server.backend.faults.clear()
    await server.skip(HOUR)
    assert await is_shown_once(server)
    assert (await server.table()).seats[1].wait.deadline == server.clock.now + DAY
    assert dms(server, server.bo) == [], "word of the stall would no longer be true"


async def test_looking_at_the_board_of_a_stalled_table_again_and_again_earns_no_ban(server):
    await at_the_end_of_a_turn(server)
    fail(server, *POSTS, 403, 50013)
    await server.tap(server.ada, "Pass")
    before = requests_to(server)
    for _ in range(150):
        assert "your turn to roll" in (await server.slash(server.bo, "machikoro board", text=True)).content
    assert requests_to(server) - before < 10
    server.backend.faults.clear()
    await server.skip(10)
    assert await is_shown_once(server)


@pytest.mark.parametrize("restart", [False, True])
async def test_a_post_that_arrived_unconfirmed_is_found_after_its_nonce_has_expired(server, restart):
    await at_the_end_of_a_turn(server)
    with done_but_answered(502):
        await server.tap(server.ada, "Pass")
    fail(server, "*", "/channels/*", 503)
    for _ in range(150):
        server.backend.create_message(server.channel.id, server.cy.id, "chat")
    await server.env.advance_time(10 * MINUTE)
    await (server.restart(down_for=10 * MINUTE) if restart else server.skip(10 * MINUTE))
    server.backend.faults.clear()
    await server.skip(MINUTE)
    assert (server.told("**ada** built nothing"), rings(server, server.bo)) == (1, 1)
    assert len([post for post in server.posts() if post.components]) == 1


async def test_an_edit_that_arrived_unconfirmed_is_not_told_again_by_the_next_post(server):
    await server.game(position=START)
    with done_but_answered(502, "PATCH", "/channels/*"):
        await server.slash(server.ada, "machikoro roll")
    await server.slash(server.ada, "machikoro pass")
    assert server.told("**ada** rolled") == 1


async def test_posts_that_time_out_stop_the_clock(server):
    await at_the_end_of_a_turn(server, deadline="2h")
    with timing_out():
        assert "That is saved" in (await server.tap(server.ada, "Pass")).content
        await pass_hours(server, 5)
    await server.skip(HOUR)
    assert await is_shown_once(server)


async def test_a_request_that_is_cut_short_does_not_leave_all_others_barred(server, monkeypatch):
    """discord.py bars them while one request sleeps on the global limit."""
    http = server.env.bot.http
    monkeypatch.setattr(http, "_global_over", asyncio.Event())
    monkeypatch.setattr("cogs.channel.time_limit.SECONDS", 0)
    with pytest.raises(TimeoutError):
        await in_time(server.env.bot, asyncio.sleep(60))
    assert http._global_over.is_set()


async def test_a_refused_token_stops_every_table_until_one_harmless_request_gets_through(server):
    channels = [server.guild.create_text_channel(f"other {number}") for number in range(5)]
    for channel in channels:
        await server.lobby(channel=channel)
    before = len(server.env.http_requests)
    for path in ("/channels/*", "/users/*"):
        fail(server, "*", path, 401)
    for channel in channels:
        await server.slash(server.ada, "machikoro start", channel)
    for _ in range(60):
        await server.skip(10)
    refused = [
        r.path.split("/")[1] for r in server.env.http_requests[before:] if r.path.startswith(("/chan", "/users"))
    ]
    assert (refused.count("channels"), refused.count("users") < 8) == (1, True)
    server.backend.faults.clear()
    await server.skip(5 * MINUTE)
    assert all("Roll" in labels(server.newest(channel)) for channel in channels)


async def test_a_missing_permission_is_named_at_once_and_by_one_dm_after_a_day(server):
    await at_the_end_of_a_turn(server)
    deny(server, send_messages=True)
    assert "I need **Send Messages**" in (await server.tap(server.ada, "Pass")).content
    await pass_hours(server, 23)
    assert dms(server, server.bo) == []
    await pass_hours(server, 50)
    for member in (server.ada, server.bo):
        [letter] = dms(server, member)
        assert all(
            part in letter
            for part in (server.channel.mention, "allow me **Send Messages**", "/table move", "closes on")
        )


@pytest.mark.parametrize("change", ["channel", "role", "restart"])
async def test_a_stalled_table_is_tried_at_start_up_and_when_its_server_changes(server, change):
    await at_the_end_of_a_turn(server)
    role = server.guild.create_role("players")
    fail(server, *POSTS, 403, 50013)
    await server.tap(server.ada, "Pass")
    await pass_hours(server, 12)
    server.backend.faults.clear()
    await server.skip(2 * MINUTE)
    assert not server.told("built nothing")
    if change == "channel":
        deny(server)
    elif change == "role":
        server.backend.edit_role(server.guild.id, role.id, {"name": "gamers"})
    else:
        await server.restart()
    await server.skip(5)
    assert await is_shown_once(server)


async def test_a_deleted_channel_ends_the_tries_and_its_players_are_told_how_to_go_on(server):
    await server.game(position=START)
    table = await server.table()
    server.backend.delete_channel(server.channel.id)
    for seconds in (12 * HOUR, 5):
        await server.skip(seconds)
    assert await is_left_alone(server)
    assert ["has been deleted" in letter and "/table move" in letter for letter in dms(server, server.ada)] == [True]
    new = server.guild.create_text_channel("new")
    await server.slash(server.bo, "table move", new, table=str(table.id))
    assert ((await server.table(new)).state, rings(server, server.ada, new)) == (table.state, 1)
    assert await server.tap(server.ada, "Roll", server.newest(new)) is None


async def test_a_server_that_removed_the_bot_is_left_alone_until_it_adds_it_again(server):
    await server.game(position=START)
    guild = server.backend.get_guild(server.guild.id)
    me = guild.members.pop(server.backend.bot_user.id)
    server.backend.emit("GUILD_DELETE", {"id": str(guild.id)})
    await server.skip(12 * HOUR)
    assert await is_left_alone(server)
    assert "no longer in that server" in dms(server, server.bo)[0]
    guild.members[server.backend.bot_user.id] = me
    server.backend.emit("GUILD_CREATE", {"id": str(guild.id)})
    for _ in range(2):
        await server.skip(MINUTE)
    assert (server.told("A reminder"), server.told("missed")) == (1, 0)


@pytest.mark.parametrize("has_arrived", [False, True])
async def test_a_reminder_whose_dm_and_fallback_both_fail_comes_once_and_leaves_nothing_due(server, has_arrived):
    await server.slash(server.ada, "turntable settings", reminders="dm")
    await server.game(position=START)
    before = rings(server, server.ada)
    if not has_arrived:
        fail(server, "POST", "/channels/*", 503)
    with done_but_answered(503, path=f"/channels/{server.ada.user.dm_channel.id}/*"):
        for seconds in (12 * HOUR, 5):
            await server.skip(seconds)
    server.backend.faults.clear()
    await server.skip(MINUTE)
    assert (len(dms(server, server.ada)), rings(server, server.ada) - before) == (has_arrived, not has_arrived)
    assert (await server.env.bot.publisher.outbox.tries((await server.table()).id)).next_at is None


@pytest.mark.parametrize(
    ("status", "code", "shown"),
    [
        (413, 40005, "Market: Wheat"),
        (403, 400001, "Market: Wheat"),
        (400, 50035, "Market: Wheat"),
        (400, 200000, "**Player 1** built"),
    ],
)
async def test_what_discord_refuses_in_a_message_is_left_out(server, status, code, shown):
    await at_the_end_of_a_turn(server)
    fail(server, *POSTS, status, code, times=1)
    assert await server.tap(server.ada, "Pass") is None
    assert shown in f"{server.newest().content} {server.newest().embeds}"
    assert server.notified() == [server.bo.id]
    assert await server.slash(server.bo, "machikoro roll") is None


@pytest.mark.parametrize(
    ("status", "code"), [(404, 10008), (429, 30046), (400, 50083)], ids=["gone", "old", "archived"]
)
async def test_a_message_that_cannot_be_edited_is_posted_anew(server, status, code):
    await server.game(position=START)
    turn = server.newest()
    fail(server, "PATCH", "/channels/{channel}/messages/*", status, code)
    assert await server.slash(server.ada, "machikoro roll") is None
    assert (server.newest().id != turn.id, "Pass" in labels(server.newest())) == (True, True)


async def test_an_archived_thread_is_reopened_by_its_next_post(server):
    thread = server.backend.create_thread(server.channel.id, "thread", server.ada.id)
    await server.game(position=START, channel=server.channel.threads[0])
    server.backend.edit_channel(thread.id, {}, thread_metadata={"archived": True})
    await server.restart()
    await server.skip(12 * HOUR)
    assert [bool(post.components) for post in server.posts(thread)][-2:] == [False, True]


async def test_a_thread_that_was_wrongly_said_to_be_gone_is_posted_in_once_somebody_acts_there(server):
    thread = server.backend.create_thread(server.channel.id, "thread", server.ada.id)
    [handle] = server.channel.threads
    await server.game(position=START, channel=handle)
    server.backend.edit_channel(thread.id, {}, thread_metadata={"archived": True})
    await server.restart()
    fail(server, "*", f"/channels/{thread.id}/*", 404, 10003, times=2)
    for seconds in (12 * HOUR, 5, HOUR):
        await server.skip(seconds)
    server.backend.edit_channel(thread.id, {}, thread_metadata={"archived": False})
    await server.slash(server.ada, "machikoro roll", handle)
    assert "Pass" in labels(server.newest(thread))


@pytest.mark.parametrize("failing", ["/*", "/interactions/*"], ids=["everything", "answers only"])
async def test_a_deadline_does_not_run_out_while_discord_drops_its_players_taps(server, failing):
    await server.game(position=START, deadline="1h")
    await server.skip(40 * MINUTE)
    fail(server, "*", failing, 503)
    for _ in range(1 if failing == "/*" else 8):
        await server.tap(server.ada, "Roll")
        server.backend.interactions.popitem()
        for _ in range(24 if failing == "/*" else 2):
            await server.skip(5 * MINUTE)
    server.backend.faults.clear()
    await server.skip(10)
    assert await server.tap(server.ada, "Roll") is None
    assert not server.told("missed")


async def test_a_bot_that_is_refused_very_often_leaves_stalled_tables_alone_and_posts_the_others(server, monkeypatch):
    monkeypatch.setattr("cogs.channel.line._MOST_IN_A_SPAN", 5)
    await server.restart()
    other = server.guild.create_text_channel("other")
    await at_the_end_of_a_turn(server)
    fail(server, "*", "/channels/{channel}/*", 403, 50001)
    before, rung_before = requests_to(server), rings(server, server.bo)
    await server.tap(server.ada, "Pass")
    for _ in range(9):
        server.backend.edit_channel(other.id, {"topic": "busy"})
        await server.skip(MINUTE)
    assert requests_to(server) - before == 5
    await server.game(channel=other)
    server.backend.faults.clear()
    await server.skip(10 * MINUTE)
    assert await is_shown_once(server, rung_before)


async def test_the_sweep_outlives_a_fault_of_its_own(server, monkeypatch):
    await server.game(position=START)
    with monkeypatch.context() as broken:
        broken.setattr("engines.store.table_rows.due", None)
        await server.skip(12 * HOUR)
    assert "TypeError" in server.errors.pop()
    await server.skip(MINUTE)
    assert server.told("A reminder") == 1


async def test_controls_in_an_archived_thread_leave_nothing_due_and_go_when_it_is_reopened(server):
    thread = server.backend.create_thread(server.channel.id, "thread", server.ada.id)
    [handle] = server.channel.threads
    await server.lobby(channel=handle)
    fail(server, "PATCH", f"/channels/{thread.id}/*", 503, times=1)
    await server.slash(server.ada, "table end", handle)
    server.backend.edit_channel(thread.id, {}, thread_metadata={"archived": True})
    await server.skip(5)
    assert (await server.env.bot.publisher.outbox.tries((await server.table(thread)).id)).next_at is None
    server.backend.edit_channel(thread.id, {}, thread_metadata={"archived": False})
    for _ in range(2):
        await server.skip(MINUTE)
    assert not any(post.components for post in server.posts(thread))


async def test_the_oldest_unshown_change_is_known_for_as_long_as_it_is_unshown(server):
    outbox = server.env.bot.publisher.outbox
    await server.lobby()
    server.env.inject_error("PATCH", "*", status=403, code=50013, times=4)
    server.env.inject_error("POST", "/channels/*", status=403, code=50013, times=1)
    await server.tap(server.ada, "Start")
    assert await outbox.oldest_unshown() == server.clock.now
    await server.skip(60)
    assert await outbox.oldest_unshown() is None
