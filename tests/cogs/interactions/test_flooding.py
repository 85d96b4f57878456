START = {"players": [{}, {}]}


async def test_one_user_who_floods_is_slowed_while_others_play(server, monkeypatch):
    await server.game(position=START)
    monkeypatch.setattr("cogs.interactions.flooding.A_MINUTE", 120)
    replies = await server.replies(*(server.user(server.bo).command("machikoro roll", {}) for _ in range(130)))
    assert sum("more than 120 commands a minute" in reply.content for reply in replies) == 10
    assert await server.tap(server.ada, "Roll") is None
    await server.skip(1)
    assert "not your turn" in (await server.slash(server.bo, "machikoro roll")).content
