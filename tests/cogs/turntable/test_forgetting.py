import sqlite3
from contextlib import closing

from tests.cogs.turntable.results import win


async def test_forget_me_asks_first_and_leaves_no_trace_in_the_database(server):
    server.backend.users[server.bo.id].name = "bartholomew"
    await win(server)
    await server.game(people=3)
    await server.slash(server.bo, "turntable settings", zone="Europe/Lisbon")
    question = await server.slash(server.bo, "turntable forget-me")
    assert "backups" in question.content
    await server.tap(server.bo, "Forget me", question)
    with closing(sqlite3.connect(server.path)) as db:
        stored = "\n".join(db.iterdump())
    assert str(server.ada.id) in stored
    assert not any(trace in stored for trace in (str(server.bo.id), "bartholomew", "Lisbon"))
    assert ((await server.table()).stage, server.told("**Former player 🤖** left")) == ("playing", 1)
