"""Whether anything grows with the number of stored tables, or with the length of a game.

What is compared is timed turn and turn about, so that a machine's changing speed counts against neither.
"""

import itertools
import sqlite3
import statistics
import tempfile
import time
from contextlib import AsyncExitStack, closing, nullcontext
from functools import partial
from pathlib import Path

from bot.demo.standin import StandIn
from bot.games import GAMES
from engines.store import copying
from engines.store.address import Address
from engines.store.database import open_database
from engines.tables import lobby, play
from engines.tables.stored import history
from engines.tables.stored.tables import Tables
from engines.tables.table import Person, Request
from tests.harness.postgres import PROGRAMS, running_cluster
from tests.harness.process import bot_process

GAME = GAMES["machikoro"]
REPEATS = 200
ids = itertools.count(10**12)


def request(stored, user):
    return Request(next(ids), Person(user, f"p{user}", f"p{user}"), stored.now())


async def started_table(stored):
    opening, joining, starting = request(stored, 1), request(stored, 2), request(stored, 1)
    terms = lobby.Terms(GAME.variants[0])
    table = await stored.create(lobby.open_table(GAME, terms, opening.id, (1, opening.id), opening), opening)
    await stored.change(table.id, joining, lambda now, _: lobby.join(GAME, now, joining))
    return await stored.change(table.id, starting, lambda now, _: play.start(GAME, now, starting))


class Seated:
    """A table at which nobody builds, so that its game goes on for ever."""

    def __init__(self, stored, table):
        self.stored, self.table = stored, table

    async def move(self):
        """All that the table layer does for a move."""
        stored, [seat] = self.stored, self.table.waiting
        move = GAME.moves(self.table.state, seat)[-1]
        await stored.change(
            self.table.id,
            request(stored, seat + 1),
            lambda table, _: play.make_moves(GAME, table, seat, [move], "player", stored.now()),
        )
        self.table, _ = await stored.run_autopilot(self.table.id)
        await history.entries(stored, self.table, self.table.version - 12)

    async def until_turn(self, turn):
        for _ in range(2 * turn):
            await self.move()
        return self


async def median_ms(jobs, repeats=REPEATS):
    times = {name: [] for name in jobs}
    for _ in range(repeats):
        for name, job in jobs.items():
            started = time.perf_counter()
            await job()
            times[name].append(time.perf_counter() - started)
    return {name: round(statistics.median(seconds) * 1000, 3) for name, seconds in times.items()}


def multiply(path, table_id, copies):
    """Copies of a running table with its log, all shown, and none due for a day."""
    numbers = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < :copies)"
    snapshot = "json_set(snapshot, '$.id', i)"
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE postings SET due_at = NULL")
        for table, columns, key in (
            ("tables", f"i, i % 5000 + 2, i, game, is_open, version, due_at + i, {snapshot}, i, ended_at, 0, 0", "id"),
            ("log", "i, version, i % 5000 + 2, interaction_id + i * 1000, entry", "table_id"),
            ("postings", "i, i % 5000 + 2, posting, failures, NULL, tried_at", "table_id"),
            ("guests", "user_id + i * 10, i, i % 5000 + 2", "table_id"),
        ):
            query = f"{numbers} INSERT INTO {table} SELECT {columns} FROM n, {table} WHERE {key} = :id"
            db.execute(query, {"copies": copies, "id": table_id})


async def filled(folder, count):
    folder.mkdir()
    async with open_database(folder / "turntable.db") as database:
        table = await started_table(Tables(database, GAMES, time.time))
    multiply(folder / "turntable.db", table.id, count - 1)
    return table


async def start(standin, folder, location):
    settings = {"database": location.in_full if isinstance(location, Address) else location}
    # On a shared database, a start would otherwise wait five seconds for its turn to log in.
    async with open_database(location) as database, database.transaction() as db:
        await db.execute("DELETE FROM logins")
    async with bot_process(standin, folder, **settings):
        pass


async def by_stored_tables(folder, tables, places):
    standin = StandIn()
    async with standin.listening():
        starts = await median_ms({count: partial(start, standin, folder, places[count]) for count in tables}, repeats=5)
    async with AsyncExitStack() as stack:
        stores = {
            count: Tables(await stack.enter_async_context(open_database(places[count])), GAMES, time.time)
            for count in tables
        }
        sweeps = await median_ms({count: partial(stored.due, 100) for count, stored in stores.items()})
        moves = await median_ms({count: Seated(stored, tables[count]).move for count, stored in stores.items()})
    return {count: {"start_ms": starts[count], "move_ms": moves[count], "sweep_ms": sweeps[count]} for count in tables}


async def by_turn(folder):
    """Many fresh games give the early figure, since one has too few early moves."""
    async with open_database(folder / "turntable.db") as database:
        stored = Tables(database, GAMES, time.time)
        young = itertools.cycle([await Seated(stored, await started_table(stored)).until_turn(8) for _ in range(25)])
        old = await Seated(stored, await started_table(stored)).until_turn(1000 - REPEATS // 4)
        return await median_ms({"10": lambda: next(young).move(), "1000": old.move})


async def measure():
    with tempfile.TemporaryDirectory() as temporary, running_cluster(True) if PROGRAMS else nullcontext() as cluster:
        folder, figures = Path(temporary), {}
        tables = {str(count): await filled(folder / str(count), count) for count in (10_000, 100_000)}
        files = {count: folder / count / "turntable.db" for count in tables}
        if cluster:
            addresses = {count: Address(cluster.new_database()) for count in tables}
            for count, address in addresses.items():
                await copying.copy(files[count], address)
            figures["postgres"] = await by_stored_tables(folder, tables, addresses)
        return await by_stored_tables(folder, tables, files) | {"move_ms_at_turn": await by_turn(folder)} | figures
