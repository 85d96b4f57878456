import discord
import pytest

from engines.tables.server import ServerSettings
from engines.times import HOUR
from tests.harness.club import Club
from tests.harness.controls import labels


async def test_every_setting_can_be_made_by_taps_and_cleared(server):
    olive, role = await server.organiser(), server.guild.create_role("helpers", mentionable=True)
    games = server.guild.create_text_channel("games")
    panel = await server.pick(olive, await server.slash(olive, "server settings"), "The games channel", games)
    panel = await server.tap(olive, "Roles", await server.pick(olive, panel, "Allow tables", server.channel))
    for menu in ("The organisers", "The role to ping"):
        panel = await server.pick(olive, panel, menu, role)
    for label in ("Deadline", "4 hours", "2 tables", "Language", "English", "Deadline"):
        panel = await server.tap(olive, label, panel)
    wanted = ServerSettings(games.id, (server.channel.id,), role.id, role.id, 4 * HOUR, "en", 2, set_up_in="en")
    assert await server.tables.servers.settings(server.guild.id) == wanted
    await server.tap(olive, "Clear all", await server.tap(olive, "Clear all", panel))
    assert await server.tables.servers.settings(server.guild.id) == ServerSettings()


@pytest.mark.parametrize("bad", ["deadline", "language", "organisers", "games_channel"])
async def test_one_setting_that_will_not_do_keeps_all_from_changing(server, bad):
    no_threads = {server.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
    for role in server.backend.get_guild(server.guild.id).roles.values():
        role.permissions &= ~discord.Permissions.administrator.flag
    value, reason = {
        "deadline": ("soon", "such as"),
        "language": ("Klingon", "English"),
        "organisers": (server.guild.default_role, "other than everyone"),
        "games_channel": (server.guild.create_text_channel("no", overwrites=no_threads), "Create Public Threads"),
    }[bad]
    assert reason in (await server.slash(await server.organiser(), "server settings", tables=3, **{bad: value})).content
    assert await server.tables.servers.settings(server.guild.id) == ServerSettings()


async def test_tables_open_only_where_allowed_with_the_usual_deadline_and_locked_terms(server):
    club = await Club.set_up(server, deadline="2h")
    await club.organiser.slash(server.channel, "server settings", channel=server.channel)
    refusal = await server.slash(server.ada, "machikoro new", server.guild.create_text_channel("chat"))
    assert club.channel.mention in refusal.content
    await server.lobby()
    assert ((await server.table()).time_limit, "Manage…" in labels(server.newest())) == (2 * HOUR, True)


async def test_a_member_sits_at_so_many_tables_at_most_besides_a_tournaments(server):
    club = await Club.set_up(server, tables=1)
    await club.begin(4)
    await club.open(server.ada)
    thread = await club.open(server.bo)
    for reply in (
        await server.tap(server.ada, "Join", server.newest(thread)),
        await server.slash(server.ada, "machikoro new", club.channel),
        await club.queue(server.ada),
    ):
        assert "as many tables as this server allows" in reply.content
    assert len(await club.tables()) == 3
