"""Whether anything grows with the number of stored tables, or with the length of a game."""

import itertools
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from bot.demo.standin import StandIn
from bot.games import GAMES
from engines.store.database import open_database
from engines.tables import history, lobby, play
from engines.tables.host import Host
from engines.tables.table import Person, Request
from tests.harness.process import bot_process

GAME = GAMES["machikoro"]
REPEATS = 200
ids = itertools.count(10**12)


def request(host, user):
    return Request(next(ids), Person(user, f"p{user}", f"p{user}"), host.now())


async def started_table(host):
    opening, joining, starting = request(host, 1), request(host, 2), request(host, 1)
    terms = lobby.Terms(GAME.variants[0])
    table = await host.create(lobby.open_table(GAME, terms, opening.id, (1, opening.id), opening), opening)
    await host.change(table.id, joining, lambda now, _: lobby.join(GAME, now, joining))
    return await host.change(table.id, starting, lambda now, _: play.start(GAME, now, starting))


async def move_ms(host, table, moves):
    """The median of all that the table layer does for a move. Nobody builds, so the game goes on for ever."""
    times = []
    for _ in range(moves):
        [seat] = table.waiting
        asking, move = request(host, seat + 1), GAME.moves(table.state, seat)[-1]
        started = time.perf_counter()
        await host.change(
            table.id, asking, lambda now, _, s=seat, m=move: play.make_moves(GAME, now, s, [m], "player", host.now())
        )
        table, _ = await host.run_autopilot(table.id)
        await history.entries(host, table, table.version - 12)
        times.append(time.perf_counter() - started)
    return round(statistics.median(times) * 1000, 2), table


def multiply(path, table_id, copies):
    """Copies of a running table with its log, all shown, and none due for a day."""
    numbers = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < :copies)"
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE postings SET due_at = NULL")
        for table, columns, key in (
            ("tables", "i, i % 5000 + 2, i, game, is_open, version, due_at + i, json_set(snapshot, '$.id', i)", "id"),
            ("log", "i, version, i % 5000 + 2, interaction_id + i * 1000, entry", "table_id"),
            ("postings", "i, i % 5000 + 2, posting, failures, NULL", "table_id"),
            ("guests", "user_id + i * 10, i, i % 5000 + 2", "table_id"),
        ):
            query = f"{numbers} INSERT INTO {table} SELECT {columns} FROM n, {table} WHERE {key} = :id"
            db.execute(query, {"copies": copies, "id": table_id})


async def with_tables(folder, count):
    path = folder / "turntable.db"
    async with open_database(path) as database:
        table = await started_table(Host(database, GAMES, time.time))
    multiply(path, table.id, count - 1)
    starts, standin = [], StandIn()
    async with standin.listening():
        for _ in range(3):
            started = time.perf_counter()
            async with bot_process(standin, folder):
                starts.append(time.perf_counter() - started)
    async with open_database(path) as database:
        host, sweeps = Host(database, GAMES, time.time), []
        for _ in range(REPEATS):
            started = time.perf_counter()
            await host.due(100)
            sweeps.append(time.perf_counter() - started)
        move, _ = await move_ms(host, table, REPEATS)
    return {
        "start_ms": round(statistics.median(starts) * 1000),
        "move_ms": move,
        "sweep_ms": round(statistics.median(sweeps) * 1000, 3),
    }


async def over_a_game(folder):
    """Two moves a turn. Ten fresh games give the early figure, since one has too few early moves."""
    async with open_database(folder / "turntable.db") as database:
        host, early = Host(database, GAMES, time.time), []
        for _ in range(10):
            _, table = await move_ms(host, await started_table(host), 10)
            milliseconds, table = await move_ms(host, table, 20)
            early.append(milliseconds)
        _, table = await move_ms(host, table, 2000 - 30 - REPEATS // 2)
        late, _ = await move_ms(host, table, REPEATS)
    return {"10": round(statistics.median(early), 2), "1000": late}


async def measure():
    figures = {}
    for count in (10_000, 100_000):
        with tempfile.TemporaryDirectory() as folder:
            figures[str(count)] = await with_tables(Path(folder), count)
    with tempfile.TemporaryDirectory() as folder:
        return figures | {"move_ms_at_turn": await over_a_game(Path(folder))}
