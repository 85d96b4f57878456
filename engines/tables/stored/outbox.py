"""What has been shown of each table, and when its channel is next seen to."""

from contextlib import suppress
from typing import NamedTuple

import msgspec

from engines.store import logs, postings, table_rows
from engines.store.postings import PostingRow
from engines.tables.delivery import retries
from engines.tables.delivery.posting import Posting
from engines.tables.snapshots import load_posting
from engines.tables.stored.tables import Standing, Tables
from engines.times import DAY, MINUTE

_MOST_LOOKED_AT = 200
_REST_AFTER_A_CHANGE = MINUTE
"""However often a server's channels and roles change, its stalled tables are not tried more often."""


class Tries(NamedTuple):
    failures: int
    """The rounds in a row in which a step failed."""
    last_at: float
    next_at: float | None


class _Timed(msgspec.Struct):
    at: float


class Outbox:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    async def tries(self, table_id: int) -> Tries:
        async with self._tables.database.transaction(write=False) as db:
            row = await postings.get(db, table_id)
        return Tries(row.failures, row.tried_at, row.due_at)

    async def save(self, table_id: int, posting: Posting, *, durable: bool = True) -> Posting:
        async with self._tables.database.transaction(durable=durable) as db:
            await postings.save(db, table_id, _encoded(posting))
        return posting

    async def settle(self, standing: Standing, posting: Posting, failures: int) -> None:
        """Ends a round of steps, and plans the next if anything is left. To lose this is no worse than a kill."""
        table, now = standing.table, self._tables.now()
        due_at = retries.due_at(table, posting, failures, standing.everyone, now)
        async with self._tables.database.transaction(durable=False) as db:
            await postings.settle(db, table.id, PostingRow(_encoded(posting), failures, now, due_at), table.version)

    async def try_at(self, table_id: int, moment: float) -> None:
        async with self._tables.database.transaction() as db:
            await postings.set_due(db, table_id, moment)

    async def hasten(self, guild_id: int | None = None) -> None:
        """Has what failed tried again: in a server where something changed, or else everywhere and at once."""
        async with self._tables.database.transaction() as db:
            await postings.hasten(db, guild_id, _REST_AFTER_A_CHANGE if guild_id else 0, self._tables.uptime.shards)

    async def oldest_unshown(self) -> float | None:
        """When the change was made that has waited longest, of those that are still being tried."""
        async with self._tables.database.transaction(write=False) as db:
            times = []
            for table_id, text, version in await postings.pending(db, self._tables.uptime.shards, _MOST_LOOKED_AT):
                if (shown := load_posting(text).shown) < version:
                    with suppress(ValueError):
                        [entry] = await logs.between(db, table_id, shown + 1, shown + 1)
                        times.append(msgspec.json.decode(entry, type=_Timed).at)
        return min(times, default=None)

    async def retry_later(self, table_id: int) -> None:
        """For a table at which the bot itself went wrong."""
        async with self._tables.database.transaction() as db:
            until = self._tables.now() + retries.pause_after(await postings.count_failure(db, table_id))
            await postings.set_due(db, table_id, until)
            await table_rows.put_off(db, table_id, until)

    async def shelve(self, table_id: int) -> None:
        """For a table that cannot even be read."""
        async with self._tables.database.transaction() as db:
            await postings.count_failure(db, table_id)
            await postings.set_due(db, table_id, self._tables.now() + DAY)
            await table_rows.put_off(db, table_id, self._tables.now() + DAY)


def _encoded(posting: Posting) -> str:
    return msgspec.json.encode(posting).decode()
