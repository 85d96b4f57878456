import pytest

START = {"players": [{}, {}]}


@pytest.mark.parametrize(
    "custom_id",
    [
        "",
        "2|{id}|0|join",
        "1|{id}|0|explode",
        "1|{id}|0|join|extra",
        "1|x|0|join",
        '1|{id}|0|move|0|{decision}|{{"do"',
        "1|{id}|0|panel|none",
    ],
)
async def test_an_unknown_control_is_answered(server, custom_id):
    await server.game(position=START)
    table = await server.table()
    async with server.nothing_changes():
        sent = server.user(server.ada).tap(
            server.newest(), custom_id.format(id=table.id, decision=table.seats[0].decision)
        )
        [reply] = await server.replies(sent)
    assert "I don't know that control" in reply.content
