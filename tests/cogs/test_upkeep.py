"""Who may end, pause, move or hand on a table, and what comes of it."""

import hashlib
import re

import discord
import pytest

from engines.times import DAY, HOUR
from tests.engines.arcade.tables import owned
from tests.harness.controls import labels

THREE = {"people": 3, "position": {"players": [{}, {}, {}]}}


async def send_away(server, *seats):
    for seat in seats:
        await server.rig(lambda table, seat=seat: table.with_seat(seat, misses=2))


async def test_leaving_asks_first_and_then_the_computer_plays_the_seat(server):
    await server.game(**THREE)
    async with server.nothing_changes():
        assert await server.tap(server.ada, "Stay", await server.slash(server.ada, "table leave")) is None
    await server.tap(server.ada, "Leave the game", await server.slash(server.ada, "table leave"))
    assert "**ada 🤖** rolled" in server.newest().content
    assert server.notified() == [server.bo.id]
    assert "You left this game" in (await server.slash(server.ada, "machikoro roll")).content
    assert "0 wins in 1 game" in (await server.slash(server.ada, "turntable stats")).content


async def test_the_last_person_to_leave_frees_the_channel(server):
    await server.game(people=1, computers=2)
    await server.tap(server.ada, "Leave the game", await server.slash(server.ada, "table leave"))
    assert (await server.table()).stage == "ended"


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
    assert not any(post.components for post in server.posts())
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
    await send_away(server, 1, 2)
    await server.slash(server.ada, "table end")
    assert "takes a loss" in server.newest().content
    assert "0 wins in 1 game" in (await server.slash(server.bo, "turntable stats", player=server.ada)).content


async def test_each_player_pauses_once_and_then_needs_a_vote(server):
    await server.game(**THREE)
    deadline = (await server.table()).seats[0].wait.deadline
    assert "14 days" in (await server.slash(server.bo, "table pause", length="3 weeks")).content
    await server.slash(server.bo, "table pause")
    await server.skip(2 * DAY)
    await server.tap(server.cy, "Resume")
    assert (await server.table()).seats[0].wait.deadline == deadline + 2 * DAY
    await server.slash(server.bo, "table pause", length="2h")
    assert "Pause for 2 hours?" in server.newest().content
    for member in (server.ada, server.cy):
        await server.tap(member, "Agree")
    assert (await server.table()).pause
    await server.skip(2 * HOUR)
    assert not (await server.table()).pause


async def test_a_seat_is_handed_on_only_with_the_right_and_only_to_a_newcomer_who_accepts(server):
    ada, bo, new = server.ada, server.bo, server.di
    await server.game(**THREE)
    async with server.nothing_changes():
        for asker, options, reason in [
            (bo, {"newcomer": new, "player": "ada"}, "takes a moderator"),
            (server.watcher, {"newcomer": new, "player": "ada"}, "You are watching"),
            (ada, {"newcomer": bo}, "have had a seat"),
        ]:
            assert reason in (await server.slash(asker, "table replace", **options)).content
    await server.slash(ada, "table replace", newcomer=new)
    assert server.notified() == [new.id]
    assert "No seat is being offered" in (await server.tap(server.watcher, "Take the seat")).content
    await server.tap(new, "Take the seat")
    assert await server.tap(new, "Roll") is None
    assert "have had a seat" in (await server.slash(new, "table replace", newcomer=ada)).content


async def test_any_player_may_offer_an_away_seat_until_its_owner_is_back_and_a_moderator_any(server):
    await server.game(**THREE)
    await send_away(server, 2)
    await server.slash(server.bo, "table replace", newcomer=server.di, player="cy")
    await server.tap(server.cy, "I'm back")
    assert "has come back" in (await server.tap(server.di, "Take the seat")).content
    await server.slash(await server.moderator(), "table replace", newcomer=server.di, player="bo")
    await server.tap(server.di, "Take the seat")
    assert (await server.table()).seats[1].name == "di"


async def test_a_newcomer_inherits_neither_orders_nor_a_bid(server):
    await server.game("arcade", **THREE)
    await server.tap(server.bo, "Pay up to 100%", await server.tap(server.bo, "Plan"))
    await server.next_throw(1, 2)
    await server.tap(server.ada, "Roll")
    await server.tap(server.ada, "Auction it")
    assert (await server.table()).state.auction.bids == {1: 60}
    await server.slash(server.bo, "table replace", newcomer=server.di)
    await server.tap(server.di, "Take the seat")
    table = await server.table()
    assert (table.state.auction.bids, table.seats[1].orders, table.waiting) == ({}, None, (0, 1, 2))


async def test_a_table_moves_by_vote_and_its_old_controls_stop(server):
    await server.game(position={"players": [{}, {}]})
    table, other = await server.table(), server.guild.create_text_channel("other")
    assert await server.watcher.autocomplete(other, "table move", "table", "") == []
    assert "no table" in (await server.slash(server.watcher, "table move", other, table=str(table.id))).content
    [choice] = await server.ada.autocomplete(other, "table move", "table", "")
    assert choice["name"] == "Machi Koro in #table"
    assert "are asked" in (await server.slash(server.ada, "table move", other, table=choice["value"])).content
    old = server.newest()
    await server.tap(server.bo, "Agree")
    assert (server.newest().content, server.newest().components) == (f"📦 This table moved to {other.mention}.", [])
    assert other.mention in (await server.at_once((server.ada, "Roll", old)))[0].content
    assert await server.tap(server.ada, "Roll", server.newest(other)) is None


async def test_moving_takes_a_moderator_of_the_old_channel_or_a_channel_that_is_gone(server):
    await server.game()
    table = str((await server.table()).id)
    local = discord.PermissionOverwrite(manage_messages=True)
    theirs = server.guild.create_text_channel("theirs", overwrites={server.watcher: local})
    assert "no table" in (await server.slash(server.watcher, "table move", theirs, table=table)).content
    assert await server.slash(await server.moderator(), "table move", theirs, table=table) is None
    server.backend.delete_channel(theirs.id)
    assert await server.slash(server.bo, "table move", table=table) is None
    assert "Roll" in labels(server.newest())


async def test_a_rematch_keeps_the_terms_and_invites_the_same_people(server):
    await server.game(people=2, computers=1, harbor=True, deadline="2h")
    assert "when this table's game is over" in (await server.slash(server.ada, "table rematch")).content
    for member in (server.ada, server.bo):
        await server.slash(member, "table end")
    await server.slash(server.bo, "table rematch")
    assert server.notified() == [server.ada.id]
    assert all(text in server.newest().content for text in ("Harbor with ten", "2 hours for a turn", "2. **Bolt"))


async def test_undo_takes_back_a_purchase_and_its_routine_end_but_not_the_deadline(server):
    await server.game("arcade", **THREE)
    await server.next_throw(1, 2)
    await server.tap(server.ada, "Roll")
    before, old = await server.table(), server.newest()
    await server.tap(server.ada, "Buy")
    await server.skip(HOUR)
    assert "no move to take back" in (await server.slash(server.bo, "table undo")).content
    await server.slash(server.ada, "table undo")
    after = await server.table()
    assert (after.state, after.seats[0].wait.deadline) == (before.state, before.seats[0].wait.deadline)
    assert "already been made" in (await server.at_once((server.ada, "Buy", old)))[0].content
    assert "no move to take back" in (await server.slash(server.ada, "table undo")).content


async def test_autopilot_leaves_an_undone_decision_alone(server):
    await server.game("arcade", **THREE)
    await server.next_throw(1, 2)
    await server.tap(server.ada, "Roll")
    await server.tap(server.ada, "Buy")
    await server.tap(server.ada, "Pay up to 100%", await server.tap(server.ada, "Plan"))
    await server.slash(server.ada, "table undo")
    assert (await server.table()).state.step == "buy"


@pytest.mark.parametrize(
    ("game", "options", "position", "moves"),
    [
        ("machikoro", {}, {}, [(0, "roll", {})]),
        (
            "machikoro",
            {"piles": "ten"},
            {"market": {"ranch": 1}, "deck": ["mine"]},
            [(0, "roll", {}), (0, "build", {"card": "ranch"})],
        ),
        (
            "arcade",
            {},
            {},
            [(0, "roll", {}), (0, "decline", {}), (1, "bid", {"amount": "5"}), (0, "bid", {"amount": "9"})],
        ),
        (
            "arcade",
            {},
            {"machines": owned(0, [1]) | owned(1, [39])},
            [(0, "pawn", {"machine": "space inv"}), (1, "pawn", {"machine": "donkey"})],
        ),
    ],
    ids=["dice", "a dealt pile", "the last bid", "another's move"],
)
async def test_no_undo_after(server, game, options, position, moves):
    await server.game(game, position={"players": [{}, {}], **position}, **options)
    await server.next_throw(1, 2)
    for seat, command, typed in moves:
        await server.slash(server.members[seat], f"{game} {command}", **typed)
    async with server.nothing_changes():
        assert "no move to take back" in (await server.slash(server.ada, "table undo")).content


async def test_undoing_an_offer_cannot_turn_its_accept_button_to_another(server):
    await server.game("arcade", position={"players": [{}, {}], "machines": owned(0, [1])})
    await server.tap(server.ada, "Send", await server.slash(server.ada, "arcade trade", give="space inv", take="£1"))
    shown = await server.slash(server.bo, "arcade offers")
    await server.slash(server.ada, "table undo")
    await server.tap(server.ada, "Send", await server.slash(server.ada, "arcade trade", give="space inv", take="1400"))
    assert "was changed" in (await server.tap(server.bo, "Accept", shown)).content
    await server.tap(server.bo, "Accept", await server.slash(server.bo, "arcade offers"))
    assert "no move to take back" in (await server.slash(server.bo, "table undo")).content


async def test_moving_and_undoing_over_and_over_pings_once(server):
    await server.game("chocolatemilk", position={"players": [{}, {}]})
    posts = len(server.posts())
    for _ in range(3):
        await server.tap(server.ada, "Pass")
        await server.slash(server.ada, "table undo")
    await server.tap(server.ada, "Pass")
    assert sum(server.bo.id in server.notified(post) for post in server.posts()[posts:]) == 1
    await server.skip(600)
    assert server.notified() == [server.bo.id]


async def test_undo_keeps_the_time_that_a_pause_gave_back(server):
    await server.game("chocolatemilk", position={"players": [{}, {}]})
    deadline = (await server.table()).seats[0].wait.deadline
    await server.tap(server.ada, "Pass")
    await server.slash(server.bo, "table pause")
    await server.skip(2 * DAY)
    await server.slash(server.bo, "table resume")
    await server.slash(server.ada, "table undo")
    assert (await server.table()).seats[0].wait.deadline == deadline + 2 * DAY


async def test_an_owner_cannot_call_off_a_moderators_invitation_and_nobody_is_pinged_for_two(server):
    await server.game(**THREE)
    for pinged in ([server.di.id], []):
        posts = len(server.posts())
        await server.slash(server.bo, "table replace", newcomer=server.di)
        assert [user for post in server.posts()[posts:] for user in server.notified(post)] == pinged
        await server.tap(server.bo, "No thanks")
    await server.slash(await server.moderator(), "table replace", newcomer=server.di, player="bo")
    async with server.nothing_changes():
        assert "No seat is being offered" in (await server.tap(server.bo, "No thanks")).content
        assert "A moderator" in (await server.slash(server.bo, "table replace", newcomer=server.watcher)).content


async def test_a_vote_is_carried_when_the_last_to_hold_out_goes_away(server):
    await server.game(**THREE)
    for member in (server.ada, server.bo):
        await server.slash(member, "table end")
    await send_away(server, 2)
    assert (await server.table()).stage == "ended"


async def test_a_vote_to_move_to_a_channel_that_was_taken_keeps_nobody_from_leaving(server):
    await server.game()
    other = server.guild.create_text_channel("other")
    await server.slash(server.ada, "table move", other, table="machi")
    await server.slash(server.cy, "arcade new", other)
    assert await server.tap(server.bo, "Leave the game", await server.slash(server.bo, "table leave")) is None
    assert "already has a table" in (await server.tap(server.ada, "Agree")).content
