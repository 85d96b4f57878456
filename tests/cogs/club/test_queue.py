import discord
import pytest

from engines.times import DAY, HOUR, MINUTE
from tests.harness.controls import labels, words

ARCADE = ["The Video"]


async def test_those_who_fit_are_seated_in_a_thread_and_pinged(server, club):
    assert "You are in the queue" in (await club.queue(server.ada, ARCADE, ["3 players"])).content
    await club.queue(server.bo, ["Machi"], ["3 players"])
    await club.queue(server.cy, ARCADE, ["3 players", "4 players"])
    await server.skip(MINUTE)
    assert "3 people are in the queue" in words(club.directory)
    assert "found you a game" in (await club.queue(server.di, ["3 players"])).content
    [table], [thread] = await club.tables(), club.threads
    assert (table.game, table.stage, thread.name.split(": ")[1]) == ("arcade", "playing", "ada, cy, di")
    assert {user for post in server.posts(thread) for user in server.notified(post)} >= {server.ada.id, server.cy.id}


async def test_people_who_join_at_once_or_tap_twice_get_one_seat_each_at_most(server, club):
    panels = {member: await club.queue(member, ["2 players"], join=False) for member in server.members[:5]}
    await server.at_once(*[(member, "Join the queue", panel) for member, panel in panels.items()] * 2)
    await club.catch_up()
    seated = [seat.user_id for table in await club.tables() for seat in table.seats]
    assert len(seated) == len(set(seated)) == 4


@pytest.mark.both_stores
async def test_after_a_day_a_table_one_short_is_offered_and_starts_once_all_agree(server, club):
    for member in (server.ada, server.bo):
        await club.queue(member, ["3 players"])
    await server.restart()
    await server.skip(DAY - MINUTE)
    assert club.with_button("Play with 2") == []
    await club.catch_up()
    first, second = club.with_button("Play with 2")
    assert server.notified(first) + server.notified(second) == [server.ada.id, server.bo.id]
    assert "no longer in the queue" in (await server.tap(server.cy, "Play with 2", first)).content
    await server.tap(server.ada, "Play with 2", first)
    assert await club.tables() == []
    await server.tap(server.bo, "Play with 2", second)
    assert [len(table.seats) for table in await club.tables()] == [2]


async def test_an_entry_ends_by_leaving_or_after_a_week(server, club):
    assert "Join the queue" in labels(await server.tap(server.ada, "Leave", await club.queue(server.ada)))
    await club.queue(server.bo)
    await server.skip(7 * DAY)
    await club.queue(server.cy)
    assert await club.tables() == []


async def test_with_no_games_channel_the_thread_opens_here_and_only_for_those_who_could_open_one(server, club):
    question = await server.tap(
        club.organiser, "Clear", await server.slash(club.organiser, "server settings", tables=5)
    )
    await server.tap(club.organiser, "Clear all", question)
    for member in (server.ada, server.bo):
        await club.queue(member)
    assert len(server.channel.threads) == 1
    overwrites = {server.cy: discord.PermissionOverwrite(create_public_threads=False)}
    server.channel = server.guild.create_text_channel("strict", overwrites=overwrites)
    assert "Create Public Threads" in (await club.queue(server.cy)).content


async def test_whoever_is_at_too_many_tables_is_passed_over_until_they_are_not(server, club):
    await server.slash(club.organiser, "server settings", tables=1)
    await club.queue(server.ada)
    thread = await club.open(server.ada)
    await club.queue(server.bo)
    await server.tap(server.ada, "Leave", server.newest(thread))
    assert await club.tables() == []
    await server.skip(HOUR)
    assert [len(table.seats) for table in await club.tables()] == [2]


async def test_a_table_that_was_matched_under_a_deleted_games_channel_goes_to_the_next(server, club):
    for member in (server.ada, server.bo):
        await club.queue(member, ["3 players"])
    server.backend.delete_channel(club.channel.id)
    await server.skip(DAY)
    for member in (server.ada, server.bo):
        await server.choose(member, await club.queue(member, join=False), "2 players")
    club.channel = server.guild.create_text_channel("new")
    await server.slash(club.organiser, "server settings", games_channel=club.channel)
    await club.catch_up()
    assert [(table.stage, table.channel_id) for table in await club.tables()] == [("playing", club.threads[0].id)]
