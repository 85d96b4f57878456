"""A finished game, for the tests that need one on record."""

from tests.engines.machikoro.towns import town

NEARLY_WON = {"players": [town(22, train_station=1, shopping_mall=1, amusement_park=1), {}]}


async def win(server, **table):
    await server.game(position=NEARLY_WON, **table)
    await server.skip(600)
    await server.tap(server.ada, "Roll 1")
    await server.tap(server.ada, "Radio Tower")
