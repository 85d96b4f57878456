"""Moving everything from one database to another, of either kind."""

from collections.abc import Sequence
from contextlib import aclosing, nullcontext
from hashlib import blake2b
from pathlib import Path

import msgspec

from engines.store import lock_file, maintenance
from engines.store.address import Address
from engines.store.database import Location, open_database, require_driver
from engines.store.errors import StoreError
from engines.store.migrate import scripts
from engines.store.seam import Connection, Row

CONTENTS = (
    *("tables", "log", "packs", "postings", "guests", "endings", "settings", "figures", "rings", "numbers"),
    *("servers", "bans", "wishes", "tournaments", "entrants", "bulletins", "departures", "uptime"),
)
"""Each after those that it refers to. The rest is about one database's own processes."""


async def copy(source: Location, target: Location) -> dict[str, int]:
    """All or nothing. Gives the number of rows of each kind."""
    if str(source) == str(target):
        raise StoreError(f"FROM and TO are both {source}. Name another database to copy to.")
    if not await _exists(source):
        raise StoreError(f"There is no database at {source}. Name the bot's as FROM.")
    with maintenance.unmigrated(source) if isinstance(source, Path) else nullcontext(source) as readable:
        return await _copy(readable, target)


async def _copy(source: Location, target: Location) -> dict[str, int]:
    async with (
        open_database(source) as old,
        open_database(target) as new,
        old.transaction() as reading,
        new.transaction() as writing,
    ):
        for table in CONTENTS[:-1]:
            if await writing.execute_fetchall(f"SELECT 1 FROM {table} LIMIT 1"):
                raise StoreError(f"{target} is in use: it holds a bot's data. Copy to a new or empty database.")
        await writing.mark(is_copy=await reading.is_copy())
        return await _transfer(reading, writing)


async def backup(source: Location, file: Path) -> None:
    """Also while bots run. It is one whole SQLite file, or nothing."""
    if isinstance(source, Path):
        maintenance.backup(source, file)
        return
    require_driver()
    from engines.store import postgres  # noqa: PLC0415 - it imports the extra

    async with postgres.visiting(source) as visit:
        if visit.migrations != len(scripts("postgres")):
            raise StoreError(f"This release has never run on {source}. Use the release that has.")
        with maintenance.new_file(file):
            try:
                async with open_database(file) as new, new.transaction() as writing:
                    await writing.mark(is_copy=True)
                    await _transfer(visit.db, writing)
            finally:
                lock_file.path_beside(file).unlink(missing_ok=True)


async def _exists(location: Location) -> bool:
    if not isinstance(location, Address):
        return location.is_file()
    require_driver()
    from engines.store import postgres  # noqa: PLC0415 - it imports the extra

    async with postgres.visiting(location) as visit:
        return visit.migrations > 0


async def _transfer(reading: Connection, writing: Connection) -> dict[str, int]:
    counts = {}
    await writing.execute("DELETE FROM uptime")
    for table in CONTENTS:
        columns, sent, arrived = await writing.columns(table), _Sum(), _Sum()
        query, flags = f"SELECT {', '.join(columns)} FROM {table}", [kind == "boolean" for kind in columns.values()]
        async with aclosing(reading.batches(query)) as batches:
            async for rows in batches:
                sent.add(rows)
                await writing.insert(table, list(columns), [_typed(row, flags) for row in rows] if any(flags) else rows)
                # Neither session may fall silent for long.
                await reading.execute("SELECT 1")
        async with aclosing(writing.batches(query)) as batches:
            async for rows in batches:
                arrived.add(rows)
                await reading.execute("SELECT 1")
        if vars(sent) != vars(arrived):
            raise StoreError(f"The copy of `{table}` differs from its source, so nothing was kept. Please report that.")
        counts[table] = sent.rows
    return counts


def _typed(row: Row, flags: Sequence[bool]) -> Row:
    """SQLite has numbers for truth values."""
    return [bool(value) if is_flag else value for value, is_flag in zip(row, flags, strict=True)]


class _Sum:
    """The same for the same rows in any order, from either dialect."""

    def __init__(self) -> None:
        self.rows = self.digest = 0

    def add(self, rows: Sequence[Row]) -> None:
        self.rows += len(rows)
        for row in rows:
            plain = [int(value) if isinstance(value, bool) else value for value in row]
            self.digest += int.from_bytes(blake2b(msgspec.msgpack.encode(plain), digest_size=16).digest())
