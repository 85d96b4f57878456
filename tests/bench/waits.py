"""How often a four-player game stops for a person, with and without standing orders.

People choose as the normal computer player does, but never trade. A stop is one wait for one person, however
many moves they then make; an auction that waits for three people is three stops.
"""

import itertools
import tempfile
from pathlib import Path
from random import Random
from unittest import mock

from bot.games import GAMES
from engines.arcade.orders import Orders as ArcadeOrders
from engines.machikoro.orders import Orders as MachiKoroOrders
from engines.store.database import open_database
from engines.tables import autopilot, lobby, play
from engines.tables.stored.tables import Tables
from engines.tables.table import Person, Request

GAMES_EACH = 30

OPENINGS = (
    ("ranch", "bakery", "convenience_store", "bakery", "convenience_store"),
    ("wheat_field", "ranch", "ranch", "bakery", "cafe"),
    ("bakery", "wheat_field", "convenience_store", "forest", "bakery"),
    ("cafe", "wheat_field", "wheat_field", "ranch", "convenience_store"),
)
LANDMARKS = ("shopping_mall", "radio_tower", "amusement_park", "train_station")
ORDERS = {
    "machikoro": [MachiKoroOrders(1, "nothing", True, (*opening, *LANDMARKS)) for opening in OPENINGS],
    "arcade": [ArcadeOrders(rolls=True, percent=100, keep=100, hospital="leave", raises_cash=True)] * 4,
}


async def stops_in_a_game(tables, game, orders, ids, choices):
    def request(seat):
        return Request(next(ids), Person(seat + 1, f"p{seat}", f"p{seat}"), tables.now())

    async def ask(seat, step, *arguments):
        asking = request(seat)
        await tables.change(table.id, asking, lambda now, _: step(now, asking, *arguments))

    opening = request(0)
    terms = lobby.Terms(game.variants[0])
    table = await tables.create(lobby.open_table(game, terms, opening.id, (1, opening.id), opening), opening)
    for seat in (1, 2, 3):
        await ask(seat, lambda now, asking: lobby.join(game, now, asking))
    await ask(0, lambda now, asking: play.start(game, now, asking))
    for seat, standing in enumerate(orders):
        await ask(seat, play.give_orders, standing)
    while (table := (await tables.run_autopilot(table.id))[0]).is_open:
        if autopilot.has_move(game, table):
            continue
        seat = table.waiting[0]
        move = (game.stand_in or game.players["normal"])(game.view(table.state, seat), seat, choices)
        await ask(seat, lambda now, asking, s=seat, m=move: play.make_moves(game, now, s, [m], "player", asking.at))
    assert table.result
    return sum(seat.answers for seat in table.seats)


async def measure(games=GAMES_EACH):
    figures, ids = {}, itertools.count(1)
    with tempfile.TemporaryDirectory() as folder:
        async with open_database(Path(folder) / "waits.db") as database:
            tables = Tables(database, GAMES, clock=lambda: 1e9)
            for name, orders in ORDERS.items():
                figures[name] = {}
                for label, standing in (("without", ()), ("with_orders", orders)):
                    choices = Random(0)
                    with mock.patch.object(lobby, "token_bytes", choices.randbytes):
                        stops = [
                            await stops_in_a_game(tables, GAMES[name], standing, ids, choices) for _ in range(games)
                        ]
                    figures[name][label] = round(sum(stops) / games, 1)
    return figures
