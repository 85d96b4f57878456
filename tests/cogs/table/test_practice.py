import pytest

from engines.times import DAY
from tests.harness.controls import labels


@pytest.fixture
def dm(server):
    """Ada's, which becomes the server's usual channel for the test."""
    server.channel = server.ada.user.dm_channel
    return server.user(server.ada)


async def typed(server, user, command, **options):
    [reply] = await server.replies(user.command(command, options))
    return reply


async def tapped(server, user, label):
    [reply] = await server.at_once((user, label, server.newest()))
    return reply


@pytest.mark.parametrize("game", ["machikoro", "arcade", "chocolatemilk"])
async def test_it_is_two_steps_away_with_hints_and_no_deadline(server, dm, game):
    await typed(server, dm, f"{game} new")
    await tapped(server, dm, "Start")
    table = await server.table()
    assert (len(table.seats), table.time_limit, "Hint" in labels(server.newest())) == (2, None, True)
    await server.skip(20 * DAY)
    assert (await server.table()).state == table.state


async def test_undo_goes_back_to_my_last_decision_across_dice_and_the_computers_turn(server, dm):
    await typed(server, dm, "machikoro new", seats=3)
    await tapped(server, dm, "Roll")
    before = (await server.table()).state
    await tapped(server, dm, "Pass")
    assert "🤖** rolled" in server.newest().content
    await tapped(server, dm, "Undo")
    assert ((await server.table()).state, "Undo" in labels(server.newest())) == (before, False)
    while (table := await server.table()).is_open:
        await server.move_as_computer(table, 0)
    await server.verify(dm)
    assert await server.tables.people.figures_everywhere(dm.id) == []
    assert "Review" in labels(server.newest())


@pytest.mark.parametrize("options", [{"deadline": "2h"}, {"invite": "<@5>"}])
async def test_it_takes_no_deadline_and_no_guest(server, dm, options):
    assert "practise against the computer" in (await typed(server, dm, "machikoro new", **options)).content
    assert await server.table() is None


async def test_every_command_that_is_offered_there_has_an_answer_and_a_servers_are_not_offered(server, dm):
    offered = {name.split()[0] for name in server.ada.user.available_commands()}
    assert offered == {"machikoro", "arcade", "chocolatemilk", "table", "turntable"}
    assert "practise" in (await typed(server, dm, "turntable find")).content
    assert "all servers" in (await typed(server, dm, "turntable stats")).content


async def test_forget_me_deletes_it(server, dm):
    await typed(server, dm, "machikoro new", seats=2)
    await server.at_once((dm, "Forget me", await typed(server, dm, "turntable forget-me")))
    await server.skip(DAY)
    assert await server.table() is None
