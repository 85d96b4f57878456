"""Starting on a database that was restored from a backup."""

import logging

from engines.store import table_rows
from engines.store.shards import Shards
from engines.tables.restoring import restored
from engines.tables.snapshots import UnreadableTable
from engines.tables.stored.tables import Tables

log = logging.getLogger(__name__)


async def recover(own: Tables) -> None:
    """Call it before any move is taken. The first process to start does it for all, while the others wait.

    The mark goes last, so that a crash half-way leaves no table out.
    """
    database = own.database
    async with database.alone():
        async with database.transaction(write=False) as db:
            if not await db.is_copy():
                return
            ids = await table_rows.open_ids(db)
        log.info("This database is a restored copy. Its %d open tables get new dice, and are posted anew.", len(ids))
        tables = Tables(database, own.games, own.now, Shards.all_of(database.shards.count))
        for table_id in ids:
            try:
                await tables.change(table_id, None, lambda table, _everyone: restored(table, tables.now()))
            except UnreadableTable:
                log.warning("Table %s cannot be read, so it keeps its dice", table_id)
        async with database.transaction() as db:
            await db.mark(is_copy=False)
