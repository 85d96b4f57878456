START = {"players": [{}, {}]}


async def test_a_fault_in_the_bot_is_answered_and_loses_nothing(server, monkeypatch):
    await server.game(position=START)
    monkeypatch.setattr("engines.store.logs.append", None)
    async with server.nothing_changes():
        assert "Something went wrong" in (await server.tap(server.ada, "Roll")).content
    assert "TypeError" in server.errors.pop()
