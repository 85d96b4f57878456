import pytest

from engines.tables.stored import history, housekeeping
from engines.times import DAY, HOUR
from tests.cogs.turntable.results import win
from tests.harness.controls import words
from tests.harness.stored import contents, rows

pytestmark = pytest.mark.both_stores


async def looking_back(server):
    tables, table = server.tables, await server.table()
    replies = [await server.slash(server.ada, f"table {command}") for command in ("history", "export", "review")]
    return [
        await history.entries(tables, table, 0),
        await history.moments(tables, table, 20),
        [await history.position_at(tables, table, version) for version in range(0, table.version, 7)],
        [(words(reply), [server.backend.cdn.get(file["url"]) for file in reply.attachments]) for reply in replies],
    ]


async def test_a_finished_game_is_packed_and_reads_as_it_did_even_after_somebody_is_forgotten(server):
    await server.game()
    mover = server.member_at(table := await server.table(), table.waiting[0])
    for label in ("Roll", "Wheat"):
        await server.tap(mover, label)
    assert await server.slash(mover, "table undo") is None
    for member in (server.ada, server.bo):
        await server.tap(member, "Leave", await server.slash(member, "table leave"))
    while (await server.table()).is_open:
        await server.skip(5)
    before = await looking_back(server)
    await server.restart(down_for=housekeeping.PACKED_AFTER)
    await server.skip(5)
    assert [await rows(server.path, f"SELECT count(*) FROM {part}") for part in ("log", "packs")] == [[(0,)], [(1,)]]
    assert await looking_back(server) == before
    await server.tap(server.bo, "Forget me", await server.slash(server.bo, "turntable forget-me"))
    *earlier, last = await history.entries(server.tables, await server.table(), 0)
    assert (earlier, last.what) == (before[0], "forgotten")


async def test_old_games_and_tournaments_are_deleted_and_running_ones_ratings_and_numbers_stay(server, club):
    await server.game(channel=server.guild.create_text_channel("slow"), deadline="none")
    await club.announce(1)
    await server.tap(club.organiser, "Call it off", await server.slash(club.organiser, "tournament cancel"))
    await win(server)
    await server.skip(DAY - HOUR)
    await housekeeping.delete_old(server.tables, DAY, {server.guild.id})
    assert await server.table()
    await server.skip(HOUR)
    await housekeeping.delete_old(server.tables, DAY, {server.guild.id})
    left = await contents(server.path)
    assert [len(left[part]) for part in ("tables", "packs", "endings", "tournaments", "figures")] == [1, 0, 2, 0, 2]
    await server.game()
    assert (await server.table()).number == 3


async def test_a_server_is_deleted_once_it_has_been_without_the_bot_for_long_enough(server, club):
    await win(server)
    await club.begin(4)
    await club.queue(server.ada)
    await server.slash(club.organiser, "server ban", member=server.watcher)
    await server.replies(server.user(server.ada, server.ada.user.dm_channel.id).command("machikoro new", {}))
    for present in (set(), {server.guild.id}, set(), set()):
        assert str(server.guild.id) in str(await contents(server.path))
        await housekeeping.delete_old(server.tables, DAY, present)
        server.clock.now += DAY
    left = await contents(server.path)
    assert (str(server.guild.id) in str(left), len(left["tables"])) == (False, 1)
