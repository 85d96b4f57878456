from engines.times import DAY, HOUR
from tests.harness.controls import words

START = {"players": [{}, {}]}


async def test_the_list_puts_stalled_tables_first_and_leads_to_help(server):
    olive, second = await server.organiser(), server.guild.create_text_channel("second")
    await server.lobby(channel=second)
    await server.game(position=START, deadline="none")
    await server.skip(2 * DAY)
    page = await server.slash(olive, "server tables", second)
    summary, first, last = page.embeds[0]["description"].split("\n\n")
    assert (summary, first[0], second.mention in last) == ("2 tables are open. 1 has stalled.", "⚠", True)
    assert "Waiting for **ada**, who got the turn <t:" in first
    panel = await server.tap(olive, "Nudge", await server.tap(olive, "#1", page))
    assert server.notified() == [server.ada.id]
    panel = await server.tap(olive, "Pause", panel)
    assert "moderator paused" in server.newest().content
    panel = await server.tap(olive, "ada", await server.tap(olive, "Resume", panel))
    await server.tap(olive, "Give it", panel)
    table = await server.table()
    assert (table.pause, table.people, table.waiting) == (None, [1], (1,))


async def test_a_moderator_pauses_resumes_and_nudges_by_command_and_takes_somebody_out_of_a_lobby(server):
    moderator = await server.moderator()
    await server.lobby(people=3)
    await server.tap(moderator, "cy", await server.slash(moderator, "table manage"))
    assert "taken out" in (await server.tap(server.cy, "Join")).content
    await server.tap(server.ada, "Start")
    await server.skip(2 * HOUR)
    for command in ("table nudge", "table pause", "table resume"):
        assert await server.slash(moderator, command) is None
    assert (await server.table()).pause is None


async def test_a_ban_takes_every_seat_and_place_and_keeps_them_out_until_it_is_lifted(server, club):
    await club.begin(4)
    await server.game(position=START)
    lobby = await club.open(server.cy)
    await server.tap(server.ada, "Join", server.newest(lobby))
    await club.queue(server.ada)
    assert "3 tables" in (await server.slash(club.organiser, "server ban", member=server.ada)).content
    await club.queue(server.di)
    await club.catch_up()
    assert [table.seat_of(server.ada.id) for table in await club.tables()] == [None] * 3
    assert (await club.tournament()).entrants[0].exit == "removed"
    await club.announce(0)
    for reply in (
        await server.tap(server.ada, "Join", server.newest(lobby)),
        await server.slash(server.ada, "machikoro new", club.channel),
        await server.tap(server.ada, "Sign up", club.card),
        await club.queue(server.ada),
    ):
        assert "banned you" in reply.content
    assert server.ada.mention in words(await server.slash(club.organiser, "server unban"))
    await server.slash(club.organiser, "server unban", member=server.ada)
    assert await server.tap(server.ada, "Join", server.newest(lobby)) is None


async def test_nobody_who_is_banned_can_be_invited(server, club):
    await server.slash(club.organiser, "server ban", member=server.di)
    assert "is banned" in (await server.slash(server.ada, "machikoro new", invite=server.di.mention)).content
    await server.game()
    assert "is banned" in (await server.slash(server.bo, "table replace", newcomer=server.di)).content


async def test_only_an_admin_bans_an_organiser_or_lifts_that(server, club):
    role = server.guild.create_role("helpers")
    await server.slash(club.organiser, "server settings", organisers=role)
    for member in (server.ada, server.bo):
        server.backend.add_member_role(server.guild.id, member.id, role.id)
    await server.slash(club.organiser, "server ban", member=server.ada)
    for command, whom in (("server unban", server.ada), ("server ban", server.bo)):
        [reply] = await server.replies(server.user(server.ada).command(command, {"member": str(whom.id)}))
        assert "Manage Server" in reply.content
