import pytest

from engines.club.standings import standings
from tests.harness.stored import contents


@pytest.mark.both_stores
async def test_forget_me_leaves_no_trace_in_any_row_or_thread_and_lifts_no_ban(server, club):
    await server.more_members(9)
    server.members.insert(0, gone := server.members.pop())
    await club.begin(5, size=2, rounds=2)
    for table in await club.tables():
        await club.finish(table, [0, 1])
    await club.catch_up()
    await club.announce(1, name="Next")
    await club.queue(gone, ["6 players"])
    await club.open(server.ada, invite=gone.mention)
    await club.open(gone)
    other = server.env.create_guild()
    other.add_member(gone.user)
    elsewhere, admin = other.create_text_channel("general"), await server.organiser(other)
    await server.slash(admin, "server ban", elsewhere, member=gone.user)

    await server.tap(gone, "Forget me", await server.slash(gone, "turntable forget-me"))
    await club.catch_up()
    rows = str(await contents(server.path))
    assert (str(gone.id) in rows, gone.name in rows) == (False, False)
    assert [thread.name for thread in club.threads if gone.name in thread.name] == []
    assert gone.name not in club.card.content
    _next, first = await server.env.bot.club.tournaments.of_guild(server.guild.id)
    assert sum(one.points for one in standings(first, 1)) == 18
    [reply] = await server.replies(server.user(gone, elsewhere.id).command("machikoro new", {}))
    assert "banned" in reply.content
