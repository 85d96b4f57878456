import hashlib
import re

import discord

from engines.tables import ending

START = {"players": [{}, {}, {}]}


async def test_leaving_asks_first_and_then_the_computer_plays_the_seat(server):
    await server.game(people=3, position=START)
    async with server.nothing_changes():
        assert await server.tap(server.ada, "Stay", await server.slash(server.ada, "table leave")) is None
    await server.tap(server.ada, "Leave the game", await server.slash(server.ada, "table leave"))
    assert "**ada 🤖** rolled" in server.newest().content
    assert server.newest().ping_user_ids == [server.bo.id]
    assert "You left this game" in (await server.slash(server.ada, "machikoro roll")).content


async def test_the_last_person_to_leave_frees_the_channel(server):
    await server.game(people=1, computers=2)
    await server.tap(server.ada, "Leave the game", await server.slash(server.ada, "table leave"))
    assert (await server.table()).stage == "ended"


async def test_ending_takes_every_players_vote_and_reveals_the_secret(server):
    await server.game(people=3, position=START)
    await server.slash(server.ada, "table end")
    async with server.nothing_changes():
        assert "already voted" in (await server.slash(server.ada, "table end")).content
        assert "You are watching" in (await server.tap(server.watcher, "End the game")).content
    await server.tap(server.bo, "End the game")
    assert "It is up to **cy**" in server.newest().content
    await server.slash(server.cy, "table end")
    secret = re.search(r"secret was `(\w+)`", server.newest().content)[1]
    assert hashlib.sha256(bytes.fromhex(secret)).hexdigest() in server.posts()[0].content
    assert not any(post.components for post in server.posts())
    await server.lobby()


async def test_one_player_can_call_a_vote_off(server):
    await server.game(people=3, position=START)
    await server.slash(server.ada, "table end")
    await server.tap(server.bo, "Keep playing")
    assert (await server.table()).vote is None


async def test_a_vote_lapses_after_a_day_and_across_a_restart(server):
    await server.game(people=3, position=START)
    await server.slash(server.bo, "table end")
    await server.restart()
    await server.skip(ending.VOTE_LASTS)
    assert any("vote to end the game lapsed" in post.content for post in server.posts())
    assert (await server.table()).vote is None


async def test_a_moderator_may_end_a_game_and_a_spectator_may_not(server):
    await server.game()
    async with server.nothing_changes():
        assert "Manage Messages" in (await server.slash(server.watcher, "table end")).content
    role = server.guild.create_role("mods", permissions=discord.Permissions(manage_messages=True))
    await server.slash(server.guild.add_member(server.env.create_user("mod"), roles=[role]), "table end")
    assert "A moderator ended" in server.newest().content


async def test_a_seated_moderator_only_votes(server):
    role = server.guild.create_role("mods", permissions=discord.Permissions(manage_messages=True))
    server.backend.add_member_role(server.guild.id, server.ada.id, role.id)
    await server.game()
    await server.slash(server.ada, "table end")
    assert (await server.table()).stage == "playing"


async def test_a_player_who_vanishes_cannot_hold_the_channel(server):
    await server.game(people=3, position=START)
    await server.skip(ending.PATIENCE)
    await server.slash(server.ada, "table end")
    assert (await server.table()).stage == "playing"
    await server.slash(server.bo, "table end")
    assert (await server.table()).stage == "ended"
