"""Who may end or pause a table, and what comes of it."""

import hashlib
import re

from engines.times import DAY, HOUR
from tests.harness.controls import labels

THREE = {"people": 3, "position": {"players": [{}, {}, {}]}}


async def test_ending_takes_every_players_vote_and_reveals_the_secret(server):
    await server.game(**THREE)
    await server.slash(server.ada, "table end")
    async with server.nothing_changes():
        assert "already voted" in (await server.slash(server.ada, "table end")).content
        assert "You are watching" in (await server.tap(server.watcher, "Agree")).content
    await server.tap(server.bo, "Agree")
    assert "It is up to **cy**" in server.newest().content
    await server.slash(server.cy, "table end")
    secret = re.search(r"secret was `(\w+)`", server.newest().content)[1]
    assert hashlib.sha256(bytes.fromhex(secret)).hexdigest() in server.posts()[0].content
    assert [labels(post) for post in server.posts() if post.components] == [
        ["Rematch", "Review", "History", "Replay", "Record"]
    ]
    await server.lobby()


async def test_an_objection_calls_a_vote_off_and_its_buttons_answer_no_later_one(server):
    await server.game(**THREE)
    await server.slash(server.ada, "table end")
    first = server.newest()
    await server.tap(server.bo, "Object")
    await server.slash(server.ada, "table end")
    assert "That vote is over" in (await server.at_once((server.cy, "Agree", first)))[0].content


async def test_a_vote_lapses_after_a_day_and_across_a_restart(server):
    await server.game(**THREE, deadline="none")
    await server.slash(server.bo, "table end")
    await server.restart()
    await server.skip(DAY)
    assert server.told("The vote lapsed") == 1


async def test_a_moderator_may_end_a_game_but_not_a_spectator_nor_a_moderator_who_plays(server):
    mod = await server.moderator()
    server.backend.add_member_role(server.guild.id, server.ada.id, server.guild.roles["mods"].id)
    await server.game()
    async with server.nothing_changes():
        assert "Manage Messages" in (await server.slash(server.watcher, "table end")).content
    await server.slash(server.ada, "table end")
    assert (await server.table()).stage == "playing"
    await server.slash(mod, "table end")
    assert "A moderator ended" in server.newest().content


async def test_ending_while_the_others_are_away_is_a_loss(server):
    await server.game(**THREE)
    await server.send_away(1, 2)
    await server.slash(server.ada, "table end")
    assert "takes a loss" in server.newest().content
    assert "0 wins in 1 game" in (await server.slash(server.bo, "turntable stats", player=server.ada)).content


async def test_each_player_pauses_once_and_then_needs_a_vote(server):
    await server.game(**THREE)
    deadline = (await server.table()).seats[0].wait.deadline
    assert "14 days" in (await server.slash(server.bo, "table pause", length="3 weeks")).content
    await server.slash(server.bo, "table pause")
    await server.skip(2 * DAY)
    await server.tap(server.bo, "Resume")
    assert (await server.table()).seats[0].wait.deadline == deadline + 2 * DAY
    await server.slash(server.bo, "table pause", length="2h")
    assert "Pause for 2 hours?" in server.newest().content
    for member in (server.ada, server.cy):
        await server.tap(member, "Agree")
    assert (await server.table()).pause
    await server.skip(2 * HOUR)
    assert not (await server.table()).pause


async def test_a_vote_is_carried_when_the_last_to_hold_out_goes_away(server):
    await server.game(**THREE)
    for member in (server.ada, server.bo):
        await server.slash(member, "table end")
    await server.send_away(2)
    assert (await server.table()).stage == "ended"
