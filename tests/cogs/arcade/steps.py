"""Steps that the arcade game's tests share."""


async def table_of(server, *players, **position):
    await server.game("arcade", people=len(players), position={"players": list(players), **position})


async def roll(server, member, *faces):
    await server.next_throw(*faces)
    assert await server.tap(member, "Roll") is None


async def state(server):
    return (await server.table()).state


async def walk(server, member, *path):
    """Taps from the public message through private panels, and returns the last."""
    panel = None
    for label in path:
        panel = await server.tap(member, label, panel)
    return panel
