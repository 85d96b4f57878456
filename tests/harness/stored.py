"""Reading and copying a database of either kind that a running bot has open."""

import asyncio
import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from engines.store import copying, postgres
from engines.store.database import open_database
from engines.store.packs import unpacked


async def rows(location, query):
    if isinstance(location, Path):
        with closing(sqlite3.connect(location)) as db:
            return db.execute(query).fetchall()
    async with postgres.visiting(location) as visit:
        return await visit.db.execute_fetchall(query)


async def contents(location):
    """Every row that a copy takes along, with SQLite's numbers for truth values."""
    return {
        table: sorted((tuple(row) for row in await rows(location, f"SELECT * FROM {table}")), key=lambda row: row[:2])
        for table in copying.CONTENTS
    }


def moves_in(path):
    """Every move's log entry, in a file of any release."""
    with closing(sqlite3.connect(path)) as db:
        db.execute("BEGIN")
        texts = [entry for [entry] in db.execute("SELECT entry FROM log")]
        if db.execute("SELECT 1 FROM sqlite_master WHERE name = 'packs'").fetchone():
            texts += [line.entry for [pack] in db.execute("SELECT lines FROM packs") for line in unpacked(pack)]
    return [json.loads(text) for text in texts if '"what":"moved"' in text]


def at_once(work):
    """Runs a coroutine to its end while the event loop stands still."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()


async def put_back(backup, location, is_copy):
    """Without `is_copy` it passes for the database itself, as after a crash. Gives where it now is."""
    if location:
        await copying.copy(backup, location)
    async with open_database(location or backup) as database, database.transaction() as db:
        await db.mark(is_copy=is_copy)
    return location or backup
