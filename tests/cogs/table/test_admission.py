"""Seats, invitations, locked terms and reliability."""

import pytest

from engines.times import DAY, HOUR
from tests.cogs.turntable.results import win
from tests.harness.controls import labels


async def test_a_lobby_with_seats_starts_when_full_and_tells_everybody(server):
    await server.lobby(seats=3)
    await server.skip(HOUR)
    await server.tap(server.cy, "Join")
    assert (await server.table()).stage == "playing"
    assert set(server.notified()) >= {server.ada.id, server.bo.id}


async def test_a_seat_is_kept_for_whoever_is_invited_until_they_decline(server):
    await server.lobby(people=1, seats=3, invite=f"{server.bo.mention}, and {server.cy.mention}")
    assert sorted(server.notified()) == [server.bo.id, server.cy.id]
    assert "kept for people" in (await server.tap(server.di, "Join")).content
    for member, label in ((server.bo, "Leave"), (server.di, "Join"), (server.cy, "Join")):
        assert await server.tap(member, label) is None
    assert (await server.table()).stage == "playing"


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"invite": "@bo"}, "pick them"),
        ({"invite": "<@&12>"}, "pick them"),
        ({"invite": "<@1> <@2>", "seats": 2}, "3 players for 2 seats"),
        ({"seats": 6}, "2 to 4 players"),
        ({"reliability": 50}, "after 5 games"),
    ],
)
async def test_terms_that_will_not_do_open_nothing(server, options, reason):
    async with server.nothing_changes():
        assert reason in (await server.slash(server.ada, "machikoro new", **options)).content


async def test_an_invitation_and_the_seats_go_along_into_a_thread(server):
    await server.lobby()
    await server.tap(
        server.cy, "Open a thread", await server.slash(server.cy, "machikoro new", seats=2, invite=server.di.mention)
    )
    [thread] = server.channel.threads
    assert server.notified(server.newest(thread)) == [server.di.id]
    await server.tap(server.di, "Join", server.newest(thread))
    assert (await server.table(thread)).stage == "playing"


async def test_its_opener_locks_the_terms_takes_somebody_out_and_lets_them_back(server):
    await server.lobby(people=3)
    panel = await server.tap(server.ada, "Lock", await server.slash(server.ada, "table manage"))
    async with server.nothing_changes():
        for label in ("4 hours", "Start"):
            assert "locked" in (await server.tap(server.bo, label)).content
        assert "locked" in (await server.slash(server.bo, "table end")).content
    panel = await server.tap(server.ada, "cy", panel)
    assert "taken out" in (await server.tap(server.cy, "Join")).content
    await server.pick(server.ada, panel, "Keep a seat", server.cy)
    assert (server.notified(), await server.tap(server.cy, "Join")) == ([server.cy.id], None)


async def test_reliability_is_shown_from_five_games_on_and_a_lobby_can_ask_for_it(server):
    for _ in range(4):
        await win(server)
    assert "reliable" not in (await server.slash(server.bo, "turntable stats")).content
    await server.game(people=3)
    await server.tap(server.bo, "Leave", await server.slash(server.bo, "table leave"))
    await server.slash(await server.moderator(), "table end")
    assert "**80% reliable**: finished 4 of the last 5" in (await server.slash(server.bo, "turntable stats")).content
    assert "which is 80%" in (await server.slash(server.bo, "machikoro new", reliability=81)).content
    await server.slash(server.ada, "machikoro new", reliability=90)
    assert "100% reliable" in server.newest().content
    assert "yours is 80%" in (await server.tap(server.bo, "Join")).content
    assert await server.tap(server.di, "Join") is None


async def test_a_missed_deadline_counts_against_reliability(server):
    await server.game(position={"players": [{}, {}]})
    await server.skip(DAY + HOUR)
    await server.slash(await server.moderator(), "table end")
    for _ in range(4):
        await win(server)
    own = await server.tables.servers.reliability(server.guild.id, server.ada.id)
    assert (own.finished, own.percent == own.deadlines_met < 100) == (5, True)
    assert "Rematch" in labels(server.newest())
