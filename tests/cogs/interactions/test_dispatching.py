import pytest

START = {"players": [{}, {}]}


@pytest.mark.parametrize("command", ["machikoro roll", "table end"])
async def test_a_command_in_a_dm_leaves_a_servers_table_alone(server, command):
    await server.game(position=START)
    async with server.nothing_changes():
        reply = server.private_reply(await server.ada.user.slash(command))
    assert "There is no " in reply.content
    assert await server.table(server.ada.user.dm_channel) is None


async def test_a_channel_with_no_game_says_how_to_start_one(server):
    assert "</machikoro new:" in (await server.slash(server.ada, "machikoro roll")).content
