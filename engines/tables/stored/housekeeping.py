"""Packing the logs of closed tables, and deleting what the host does not want kept. All is done a little at a time."""

import asyncio
from collections.abc import Awaitable, Callable, Set

from engines.store import packs, retention
from engines.store.database import Connection
from engines.tables.stored.tables import Tables
from engines.tables.table import NO_SERVER
from engines.times import MINUTE

PACKED_AFTER = 15 * MINUTE
"""For so long an interaction can be answered, and must be known if it comes again."""
_AT_A_TIME = 20


async def pack(tables: Tables) -> None:
    database = tables.database
    async with database.transaction(write=False) as db:
        due = await packs.due(db, tables.now() - PACKED_AFTER, database.shards, _AT_A_TIME)
    for table_id in due:
        async with database.transaction(write=False) as db:
            lines = await packs.loose_lines(db, table_id)
        packed = await asyncio.to_thread(packs.packed, lines)
        async with database.transaction() as db:
            await packs.save(db, table_id, packed, lines[-1].version if lines else 0)


async def delete_old(tables: Tables, seconds: float, present: Set[int]) -> None:
    """What ended so long ago, and all of each server that has not been among those `present` for so long."""
    database, shards, now = tables.database, tables.database.shards, tables.now()
    await _delete(tables, lambda db: retention.old_tables(db, now - seconds, shards, _AT_A_TIME))
    async with database.transaction() as db:
        await retention.delete_old_tournaments(db, now - seconds, shards)
        known, absent = await retention.departures(db, shards), await retention.servers(db, shards) - present
        since = {guild_id: min(now, known.get(guild_id, now)) for guild_id in absent - {NO_SERVER}}
        await retention.set_departures(db, shards, since)
    for guild_id in (guild_id for guild_id, at in since.items() if at <= now - seconds):
        await _delete_server(tables, guild_id)
    await database.erase_traces()


async def _delete_server(tables: Tables, guild_id: int) -> None:
    await _delete(tables, lambda db: retention.tables_in(db, guild_id, _AT_A_TIME))
    async with tables.database.transaction() as db:
        await retention.delete_server(db, guild_id)


async def _delete(tables: Tables, some: Callable[[Connection], Awaitable[list[int]]]) -> None:
    found = [0]
    while found:
        async with tables.database.transaction() as db:
            for table_id in (found := await some(db)):
                await retention.delete_table(db, table_id)
