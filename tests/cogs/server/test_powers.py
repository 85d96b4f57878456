"""Every power is refused to whoever lacks it, however it is asked for."""

import sqlite3
from contextlib import closing

import pytest

from cogs.kit import club_controls as taps
from cogs.kit import custom_ids
from engines.times import HOUR
from tests.harness.controls import words


def stored(server):
    with closing(sqlite3.connect(server.path)) as db:
        return [list(db.execute(f"SELECT * FROM {name}")) for name in ("tables", "servers", "bans", "tournaments")]


@pytest.fixture
async def powers(server, club):
    """For a lobby, a running game, a tournament and the server: each control, with the id of its table."""
    await club.announce(4)
    await server.game()
    lobby = await club.open(server.ada)
    await server.tap(server.bo, "Join", server.newest(lobby))
    await server.skip(2 * HOUR)
    game, lobby, cup, bo = (
        (await server.table()).id,
        (await server.table(lobby)).id,
        (await club.tournament()).id,
        server.bo.id,
    )
    hosting = (
        taps.TakeOut(bo),
        taps.ChooseSeats(2),
        taps.Invite((server.di.id,)),
        taps.Lock(False),
        taps.SeatComputer(0),
    )
    moderating = *(taps.Moderate(what, True) for what in ("nudge", "pause", "end")), taps.GiveToComputer(True, bo)
    organising = taps.StartTournament(cup), taps.RemoveEntrant(cup, bo, True), taps.CancelTournament(cup, True)
    return [
        *((lobby, control) for control in (*hosting, taps.Moderate("end", True), taps.ShowManaging())),
        *((game, control) for control in (*moderating, taps.ShowManaging())),
        *((0, control) for control in (*organising, taps.ManageTable(game))),
    ]


async def forge(server, member, channel, table_id, control):
    message = server.backend.create_message(channel.id, server.backend.bot_user.id, "Any message")
    custom_id = custom_ids.custom_id(table_id, 0, custom_ids.encode(control))
    [reply] = await server.replies(server.user(member, channel.id).tap(message, custom_id))
    return reply


async def test_by_a_forged_control_to_a_stranger_and_to_a_player(server, club, powers):
    settings = taps.SetDeadline("2h"), taps.SetGamesChannel(), taps.ClearServer(True), taps.ShowServer("roles")
    before = stored(server)
    for table_id, control in (*powers, *((0, one) for one in (*settings, taps.ListTables()))):
        for member in (server.watcher, server.bo):
            reply = await forge(server, member, club.channel, table_id, control)
            assert ("Ask" in reply.content, reply.components) == (True, []), control
    assert stored(server) == before


async def test_to_another_servers_organiser(server, club, powers):
    other = server.env.create_guild()
    admin, channel = await server.organiser(other), other.create_text_channel("general")
    before, tournament = stored(server), (await club.tournament()).id
    joining = taps.JoinLobby(powers[0][0]), taps.SignUp(tournament), taps.ShowStandings(tournament)
    for table_id, control in (*powers, *((0, one) for one in joining)):
        reply = await forge(server, admin, channel, table_id, control)
        assert "no record" in reply.content or "no such" in reply.content, control
    for control in (taps.SetGamesChannel((club.channel.id,)), taps.SetChannels((club.channel.id,))):
        assert "of this server" in (await forge(server, admin, channel, 0, control)).content
    assert "No table is open" in (await server.slash(admin, "server tables", channel)).content
    assert "Machi" not in words(await server.slash(admin, "turntable find", channel))
    assert stored(server) == before


@pytest.mark.usefixtures("powers")
async def test_by_a_command_that_discord_should_have_hidden(server):
    before, bo = stored(server), str(server.bo.id)
    for command, options in {
        "server settings": {"tables": 1},
        "server tables": {},
        "server ban": {"member": bo},
        "server unban": {},
        "tournament new": {"game": "machikoro"},
        "tournament start": {},
        "tournament remove": {"player": bo},
        "tournament cancel": {},
        "table manage": {},
    }.items():
        [reply] = await server.replies(server.user(server.watcher).command(command, options))
        assert "Ask" in reply.content, command
    assert stored(server) == before


async def test_the_role_makes_an_organiser_but_not_an_admin_and_an_old_panel_dies_with_it(server, club):
    role, helper = server.guild.create_role("helpers"), server.watcher
    await server.slash(club.organiser, "server settings", organisers=role)
    server.backend.add_member_role(server.guild.id, helper.id, role.id)
    await server.game()
    tables = await server.tap(helper, "All tables", await server.slash(helper, "turntable find"))
    panel = await server.tap(helper, "Pause", await server.tap(helper, "#1", tables))
    assert "Manage Server" in (await forge(server, helper, server.channel, 0, taps.SetTablesEach(1))).content
    server.backend.remove_member_role(server.guild.id, helper.id, role.id)
    assert "Ask one" in (await server.tap(helper, "Resume", panel)).content
    assert (await server.table()).pause


async def test_an_organiser_has_no_power_at_a_table_where_they_sit(server, club):
    await server.lobby()
    await server.tap(club.organiser, "Join")
    await server.tap(server.ada, "Start")
    control = taps.GiveToComputer(True, server.bo.id)
    assert (
        "no seat" in (await forge(server, club.organiser, server.channel, (await server.table()).id, control)).content
    )
