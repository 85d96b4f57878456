"""Whoever is needed is pinged, once, at the start of the message, and never at night."""

import pytest

from engines.times import DAY, HOUR, MINUTE
from tests.cogs.channel.weather import dms, fail, rings
from tests.cogs.turntable.results import win
from tests.harness.controls import is_pointer, labels

THREE = {"people": 3, "position": {"players": [{}, {}, {}]}}


def opens_with(server, *members):
    first = server.posts()[-1].content.splitlines()[0]
    return sorted(server.notified()) == sorted(m.id for m in members) and all(m.mention in first[:100] for m in members)


async def test_a_vote_pings_the_other_voters_once(server):
    await server.game(**THREE)
    await server.slash(server.ada, "table end")
    assert opens_with(server, server.bo, server.cy)
    posts = len(server.posts())
    await server.tap(server.bo, "Agree")
    assert len(server.posts()) == posts


async def test_the_end_of_a_pause_pings_whoever_is_waited_for_and_an_early_one_is_given_back(server):
    await server.game(**THREE)
    await server.slash(server.bo, "table pause")
    await server.skip(HOUR)
    await server.tap(server.cy, "Resume")
    assert opens_with(server, server.ada)
    await server.slash(server.bo, "table pause", length="2h")
    await server.skip(2 * HOUR)
    assert (server.told("**bo** paused the table"), opens_with(server, server.ada)) == (2, True)


async def test_a_missed_deadline_and_being_away_are_told(server):
    await server.game(people=1, computers=1, position={"players": [{}, {}]})
    for said in ("you missed your deadline", "you are marked as away"):
        await server.skip(DAY)
        assert opens_with(server, server.ada)
        assert said in server.newest().content


async def test_a_full_lobby_pings_those_who_were_waiting(server):
    await server.lobby(people=3)
    await server.skip(HOUR)
    await server.tap(server.di, "Join")
    assert opens_with(server, server.ada, server.bo, server.cy)
    await server.tap(server.ada, "Start")
    assert not server.told("Tap Start")


async def test_the_end_of_a_game_at_night_is_one_line_in_the_morning(server):
    await server.slash(server.bo, "turntable settings", zone="UTC+11")
    await win(server)
    result = server.newest()
    assert (server.notified(), "Rematch" in labels(result)) == ([], True)
    for _ in range(2):
        await server.skip(9 * HOUR)
    assert (opens_with(server, server.bo), is_pointer(line := server.posts()[-1])) == (True, True)
    assert ("**ada** wins!" in line.content, str(result.id) in line.content, line.attachments) == (True, True, [])
    assert (server.newest().components, await server.tables.due(9)) == (result.components, [])


async def test_one_person_can_ring_another_five_times_a_day_across_all_tables(server):
    await win(server)
    result, before = server.newest(), rings(server, server.bo)
    other = server.guild.create_text_channel("other")
    for _ in range(4):
        await server.at_once((server.ada, "Rematch", result))
        await server.slash(server.ada, "table end")
    for _ in range(4):
        await server.lobby(people=1, computers=1, channel=other)
        await server.slash(server.ada, "machikoro start", other)
        await server.slash(server.ada, "table replace", other, newcomer=server.bo)
        await server.slash(server.ada, "table end", other)
    assert (rings(server, server.bo) - before, rings(server, server.bo, other)) == (4, 1)
    await server.skip(DAY)
    await server.at_once((server.ada, "Rematch", result))
    assert opens_with(server, server.bo)


@pytest.mark.parametrize("closed", [False, True])
async def test_a_turn_ping_can_go_by_dm_and_falls_back_on_the_channel(server, closed):
    await server.game(**THREE)
    await server.slash(server.bo, "turntable settings", pings="dm")
    if closed:
        fail(server, "POST", f"/channels/{server.bo.user.dm_channel.id}/*", 403, 50007)
    before = rings(server, server.bo)
    for label in ("Roll", "Pass"):
        await server.tap(server.ada, label)
    await server.skip(HOUR)
    assert rings(server, server.bo) - before == closed
    assert [str(server.newest().id) in letter for letter in dms(server, server.bo)] == [True] * (not closed)


async def test_a_holiday_is_told_at_every_table_and_ends_by_a_tap(server):
    other = server.guild.create_text_channel("other")
    for channel in (None, other):
        await server.game(channel=channel, **THREE)
    assert "30 days of holiday" in (await server.slash(server.ada, "turntable holiday", length="5 weeks")).content
    panel = await server.slash(server.ada, "turntable holiday", length="5 days")
    assert all("**ada** is on holiday until" in server.newest(channel).content for channel in (None, other))
    await server.skip(3 * DAY)
    assert "on holiday" in (await server.slash(server.bo, "table nudge")).content
    assert "27 days" in (await server.tap(server.ada, "End it now", panel)).content
    assert (opens_with(server, server.ada), server.told("missed")) == (True, 0)


async def test_people_who_are_all_here_can_have_two_minutes_a_turn_at_night(server):
    await server.slash(server.bo, "turntable settings", zone="UTC+11")
    await server.lobby(deadline="2m")
    await server.tap(server.ada, "Start")
    await server.set_position({"players": [{}, {}], "turn": 1})
    await server.skip(30)
    assert opens_with(server, server.bo)
    await server.skip(2 * MINUTE - 30)
    assert server.told("**bo** missed the deadline") == 1


@pytest.mark.parametrize("newcomer", [False, True])
async def test_three_misses_let_the_others_vote_a_seat_away(server, newcomer):
    await server.game(**THREE)
    options = {"player": "cy"} | ({"newcomer": server.di} if newcomer else {})
    await server.rig(lambda table: table.with_seat(2, misses_in_all=2))
    assert "three" in (await server.slash(server.ada, "table replace", **options)).content
    await server.rig(lambda table: table.with_seat(2, misses_in_all=3))
    await server.slash(server.ada, "table replace", **options)
    assert opens_with(server, server.bo)
    assert "about your seat" in (await server.tap(server.cy, "Object")).content
    await server.tap(server.bo, "Agree")
    if newcomer:
        assert opens_with(server, server.di)
        await server.tap(server.di, "Take the seat")
    assert (await server.table()).seat_of(server.cy.id) is None


async def test_a_player_who_is_out_has_no_say_and_no_panels(server):
    await server.game("arcade", people=3, position={"players": [{}, {}, {"out": True}]})
    await server.slash(server.ada, "table end")
    assert opens_with(server, server.bo)
    async with server.nothing_changes():
        for label in ("Object", "Agree", "Trade", "Manage", "Plan"):
            assert "You are out" in (await server.tap(server.cy, label)).content
        for command in ("table pause", "table resume", "arcade resign", "arcade trade"):
            assert "You are out" in (await server.slash(server.cy, command)).content


async def test_a_vote_to_move_to_a_channel_that_was_taken_gives_way_to_another(server):
    await server.game()
    other = server.guild.create_text_channel("other")
    await server.slash(server.ada, "table move", other, table="machi")
    await server.slash(server.cy, "arcade new", other)
    assert await server.slash(server.bo, "table end") is None
    assert all(text in server.newest().content for text in ("The vote lapsed", "End the game"))


async def test_a_new_nickname_counts_from_its_players_next_act(server):
    await server.game(**THREE)
    server.backend.get_member(server.guild.id, server.ada.id).nick = "Countess"
    await server.tap(server.ada, "Roll")
    assert "**Countess** rolled" in server.newest().content


async def test_a_lobby_pings_nobody_who_is_on_holiday(server):
    await server.lobby(people=3)
    await server.slash(server.bo, "turntable holiday", length="5 days")
    await server.skip(HOUR)
    await server.tap(server.di, "Join")
    assert opens_with(server, server.ada, server.cy)
    await server.skip(30 * HOUR)
    assert (server.told("this table closes"), rings(server, server.bo)) == (1, 0)


async def test_the_end_of_a_game_waits_for_a_holiday_that_has_begun_since(server):
    await server.slash(server.bo, "turntable settings", zone="UTC+11")
    await win(server)
    before = rings(server, server.bo)
    await server.slash(server.bo, "turntable holiday", length="36h")
    await server.skip(12 * HOUR)
    assert rings(server, server.bo) == before
    await server.skip(DAY)
    assert opens_with(server, server.bo)


async def test_a_seat_that_was_voted_to_the_computer_can_be_voted_on_to_a_newcomer(server):
    await server.game(**THREE)
    await server.rig(lambda table: table.with_seat(2, misses_in_all=3))
    for options in ({}, {"newcomer": server.di}):
        await server.slash(server.ada, "table replace", player="cy", **options)
        await server.tap(server.bo, "Agree")
    await server.tap(server.di, "Take the seat")
    assert (await server.table()).seat_of(server.di.id) == 2


async def test_a_ping_that_was_held_through_a_pause_is_the_only_one_when_it_ends(server):
    await server.game(**THREE)
    before = rings(server, server.bo)
    await server.slash(server.bo, "turntable settings", pings="dm", zone="UTC+11")
    for label in ("Roll", "Pass"):
        await server.tap(server.ada, label)
    await server.slash(server.cy, "table pause", length="14h")
    await server.skip(14 * HOUR)
    assert (rings(server, server.bo), len(dms(server, server.bo))) == (before, 1)
