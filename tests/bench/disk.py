"""How much a finished four-player game adds to a SQLite file, before and after its log is packed."""

import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

from bot.games import GAMES
from engines.store.database import open_database
from engines.tables import lobby, play
from engines.tables.stored import housekeeping
from engines.tables.stored.tables import Tables
from tests.bench.scale import request

GAMES_EACH, SEATS = 20, 4


async def finish(stored, game, choices):
    """Four people, who choose as `normal` does."""

    async def act(user, change):
        asked = request(stored, user)
        await stored.change(opening.id, asked, lambda table, _: change(game, table, asked))
        return (await stored.run_autopilot(opening.id))[0]

    def move(game, table, asked):
        seat = asked.person.id - 1
        chosen = game.players["normal"](game.view(table.state, seat), seat, choices)
        return play.make_moves(game, table, seat, [chosen], "player", asked.at)

    opening, terms = request(stored, 1), lobby.Terms(game.variants[0])
    await stored.create(lobby.open_table(game, terms, opening.id, (1, opening.id), opening), opening)
    for user in range(2, SEATS + 1):
        await act(user, lobby.join)
    table = await act(1, play.start)
    while table.is_open:
        table = await act((game.asked(table.state) or table.waiting)[0] + 1, move)


def bytes_in_use(path):
    with closing(sqlite3.connect(path)) as db:
        pages, free, size = (
            db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("page_count", "freelist_count", "page_size")
        )
    return (pages - free) * size


async def of_game(path, game):
    async with open_database(path) as database:
        empty, stored = bytes_in_use(path), Tables(database, GAMES, time.time)
        for seed in range(GAMES_EACH):
            await finish(stored, game, Random(seed))
        loose = bytes_in_use(path)
        await housekeeping.pack(Tables(database, GAMES, lambda: time.time() + housekeeping.PACKED_AFTER))
        async with database.transaction(write=False) as db:
            [[largest]] = await db.execute_fetchall("SELECT max(length(lines)) FROM packs")
        return {
            "loose_kb": round((loose - empty) / GAMES_EACH / 1000),
            "packed_kb": round((bytes_in_use(path) - empty) / GAMES_EACH / 1000),
            "largest_pack_kb": round(largest / 1000),
        }


async def measure():
    with tempfile.TemporaryDirectory() as folder:
        return {name: await of_game(Path(folder, f"{name}.db"), game) for name, game in GAMES.items()}
