import discord
import pytest

from engines.times import HOUR, MINUTE
from tests.harness.club import Club
from tests.harness.controls import labels, links, words


def edits_of(server, message):
    return sum(r.method == "PATCH" and r.path.endswith(str(message.id)) for r in server.backend.http_requests)


async def test_a_server_that_sets_nothing_gets_no_message_thread_or_lock(server):
    await server.lobby()
    assert "Add computer" in labels(server.newest())
    await server.tap(server.bo, "Start")
    await server.skip(2 * HOUR)
    assert (server.channel.threads, [post for post in server.posts() if post.embeds]) == ([], [])
    assert (await server.table()).stage == "playing"


@pytest.mark.parametrize("is_forum", [False, True])
async def test_a_table_is_opened_joined_and_listed_by_taps(server, is_forum):
    club = await Club.set_up(server, is_forum)
    way = await server.tap(server.ada, "Machi Koro", await server.tap(server.ada, "Open a table", club.directory))
    thread = club.threads[-1]
    assert (links(way)["Go to the table"], thread.name) == ((thread.id,), "#1 Machi Koro")
    await server.skip(MINUTE)
    assert "3 seats free" in words(club.directory)
    assert thread.mention in (await server.tap(server.bo, "Join 1", club.directory)).content
    await server.tap(server.ada, "Start", server.newest(thread))
    await server.skip(MINUTE)
    assert (thread.name, "1 game is running" in words(club.directory)) == ("#1 Machi Koro: ada, bo", True)
    assert "Join 1" not in labels(club.directory)


async def test_its_message_is_edited_once_a_minute_at_most_and_ends_up_current(server, club):
    thread, message = await club.open(server.ada), club.directory
    for number in range(36):
        await server.tap(server.bo, "Leave" if number % 2 else "Join", server.newest(thread))
        await server.skip(5)
        assert edits_of(server, message) <= (number + 1) * 5 // MINUTE
    await server.tap(server.cy, "Join", server.newest(thread))
    await server.skip(MINUTE)
    assert (club.directory.id, "ada, cy" in words(club.directory)) == (message.id, True)


async def test_its_message_is_posted_anew_if_deleted_whether_or_not_anything_happens(server, club):
    server.backend.delete_message(club.channel.id, club.directory.id)
    await club.open(server.ada)
    await server.skip(MINUTE)
    server.backend.delete_message(club.channel.id, club.directory.id)
    await server.restart()
    await server.skip(HOUR)
    assert ("ada" in words(club.directory), server.notified(club.directory)) == (True, [])


@pytest.mark.parametrize("is_pinned", [False, True])
async def test_its_message_comes_down_again_once_it_is_buried_unless_it_is_pinned(server, club, is_pinned):
    first = club.directory.id
    server.backend.get_message(club.channel.id, first).pinned = is_pinned
    for _ in range(10):
        server.backend.create_message(club.channel.id, server.watcher.id, "chat")
    await server.skip(HOUR)
    assert (club.directory.id == first) == is_pinned


async def test_its_message_moves_with_the_setting_and_goes_with_it(server, club):
    old, club.channel = club.channel, server.guild.create_text_channel("club")
    panel = await server.pick(
        club.organiser, await server.slash(club.organiser, "server settings"), "The games", club.channel
    )
    await server.skip(MINUTE)
    assert (server.posts(old), club.directory.channel_id) == ([], club.channel.id)
    await server.pick(club.organiser, panel, "The games")
    await server.skip(MINUTE)
    assert server.posts(club.channel) == []


async def test_a_lobby_in_a_hidden_channel_is_listed_only_to_those_who_see_it(server, club):
    hidden, seen = discord.PermissionOverwrite(view_channel=False), discord.PermissionOverwrite(view_channel=True)
    overwrites = {
        server.guild.default_role: hidden,
        server.ada: seen,
        server.bo: seen,
        server.guild.roles[server.backend.bot_user.name]: seen,
    }
    await server.slash(server.ada, "machikoro new", server.guild.create_text_channel("secret", overwrites=overwrites))
    await server.skip(MINUTE)
    theirs = await server.slash(server.bo, "turntable find")
    assert ("ada" in words(theirs), "ada" in words(club.directory)) == (True, False)
    assert "ada" not in words(await server.slash(server.cy, "turntable find"))
    [reply] = await server.at_once((server.cy, "Join 1", theirs))
    assert "cannot see" in reply.content


async def test_the_role_is_pinged_hourly_at_most_and_once_for_each_lobby(server):
    role = server.guild.create_role("players", mentionable=True)
    club = await Club.set_up(server, ping=role)
    await club.open(server.ada)
    await server.skip(2 * MINUTE)
    await club.open(server.bo, "chocolatemilk")
    await server.skip(HOUR - MINUTE)
    assert [call.mention_role_ids for call in club.messages("players are wanted")] == [[role.id]]
    for _ in range(3):
        await server.skip(HOUR)
    assert [call.content.split(" for ")[1] for call in club.messages("players are wanted")] == [
        "Machi Koro.",
        "Chocolate Milk.",
    ]


async def test_two_who_take_the_last_seat_at_once_get_one_between_them(server, club):
    thread = await club.open(server.ada, seats=2)
    await server.skip(MINUTE)
    await server.at_once((server.bo, "Join 1", club.directory), (server.cy, "Join", server.newest(thread)))
    [table] = await club.tables()
    assert (table.stage, len(table.seats)) == ("playing", 2)


async def test_a_thread_whose_opening_was_not_confirmed_is_found_and_not_opened_twice(server, club):
    dispatch, lost = server.strictness.dispatch, []

    def losing_the_answer(method, path, **rest):
        answer = dispatch(method, path, **rest)
        if path.endswith("/threads") and not lost:
            lost.append(answer)
            raise ConnectionResetError
        return answer

    server.strictness.dispatch = losing_the_answer
    await club.open(server.ada)
    await server.restart()
    await club.catch_up()
    assert ([thread.id for thread in club.threads], len(lost)) == ([(await club.tables())[0].channel_id], 1)


async def test_a_rematch_keeps_its_players_seats(server, club):
    thread = await club.open(server.ada, seats=2)
    await server.tap(server.bo, "Join", server.newest(thread))
    await club.finish((await club.tables())[0], [0, 1])
    await server.tap(server.ada, "Rematch", server.newest(thread))
    for member in server.members[2:5]:
        await server.tap(member, "Join", server.newest(thread))
    assert await server.tap(server.bo, "Join", server.newest(thread)) is None
