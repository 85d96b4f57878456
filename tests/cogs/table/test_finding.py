"""A game stays within reach, under the right names."""

import json

import discord

from engines.tables.stored import history
from tests.cogs.turntable.results import win
from tests.harness.controls import labels


def record_in(server, reply):
    return json.loads(server.backend.cdn.get(reply.attachments[0]["url"]))


async def test_a_finished_game_is_reached_by_default_by_number_and_by_its_buttons_for_ever(server):
    await win(server)
    result = server.newest()
    assert "This was game 1 in this server" in result.content
    await server.tap(server.ada, "Rematch")
    assert record_in(server, await server.slash(server.bo, "table export"))["names"] == ["ada", "bo"]
    await server.tap(server.bo, "Rematch", result)
    await server.tap(server.ada, "Start")
    assert "give its number" in (await server.slash(server.bo, "table export")).content
    choices = await server.bo.autocomplete(server.channel, "table history", "game", "")
    assert [choice["name"] for choice in choices] == [f"{n} · Machi Koro · ada and bo" for n in (2, 1)]
    for typed in ("1", "#1", "game 1", choices[1]["name"]):
        assert "number 1:" in (await server.slash(server.bo, "table history", game=typed)).embeds[0]["title"]
    for typed, reason in (("3", "no game of that number"), ("last", "such as 12")):
        assert reason in (await server.slash(server.bo, "table history", game=typed)).content
    assert labels(server.backend.get_message(server.channel.id, result.id))[1:] == [
        "Review",
        "History",
        "Replay",
        "Record",
    ]
    assert record_in(server, await server.tap(server.watcher, "Record", result))["moves"]


async def test_the_game_that_last_ended_here_is_meant_though_it_began_earlier_elsewhere(server):
    other = server.guild.create_text_channel("other")
    await server.game("arcade", people=1, computers=1, channel=other)
    await win(server)
    await server.slash(server.ada, "table move", table="video")
    await server.skip(60)
    await server.slash(server.ada, "table end")
    assert record_in(server, await server.slash(server.ada, "table export"))["game"] == "arcade"


async def test_a_game_in_a_hidden_channel_is_shown_only_to_those_who_may_see_it(server):
    hidden = {server.watcher: discord.PermissionOverwrite(view_channel=False)}
    await server.game(channel=server.guild.create_text_channel("secret", overwrites=hidden))
    assert "cannot see" in (await server.slash(server.watcher, "table history", game="1")).content
    for member in (server.bo, server.cy):
        assert (await server.slash(member, "table history", game="1")).embeds


async def test_history_and_the_record_name_whoever_held_the_seat_at_the_time(server):
    await server.game()
    first = server.member_at(await server.table(), (await server.table()).waiting[0])
    await server.tap(first, "Roll")
    await server.slash(first, "table replace", newcomer=server.di)
    await server.tap(server.di, "Take the seat")
    await server.tap(server.di, "Pass")
    await server.tap(server.di, "Leave the game", await server.slash(server.di, "table leave"))
    page = (await server.slash(server.di, "table history")).embeds[0]["description"]
    assert all(line in page for line in (f"**{first.name}** rolled", "**di** built nothing", "**di** left"))
    await server.slash(await server.moderator(), "table end")
    assert [move.get("by") for move in record_in(server, await server.slash(first, "table export"))["moves"]] == [
        first.name,
        "di",
    ]


async def test_charts_and_replays_leave_out_what_was_undone(server):
    await server.game(position={"players": [{}, {}]})
    await server.tap(server.ada, "Roll")
    await server.tap(server.ada, "Ranch")
    await server.slash(server.ada, "table undo")
    await server.tap(server.ada, "Pass")
    positions = await history.positions(server.tables, await server.table(), 50)
    assert [entry.state.towns[0].cards.get("ranch") for entry in positions] == [None] * 3


async def test_a_recap_names_whoever_held_the_seat_at_the_time(server):
    await server.game(position={"players": [{}, {}]})
    await server.next_throw(5)
    for label in ("Roll", "Ranch"):
        await server.tap(server.ada, label)
    await server.slash(server.ada, "table replace", newcomer=server.di)
    await server.tap(server.di, "Take the seat")
    await server.slash(server.di, "table end")
    assert ("**ada** rolled" in server.newest().content, server.told("**di** rolled")) == (True, 0)


async def test_a_game_whose_seat_was_handed_on_is_among_its_first_players_results(server):
    await server.game()
    await server.slash(server.ada, "table replace", newcomer=server.di)
    await server.tap(server.di, "Take the seat")
    await server.slash(await server.moderator(), "table end")
    assert "you left" in str((await server.slash(server.ada, "turntable games")).embeds)
