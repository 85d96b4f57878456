"""Finding a game that may be over: by its number, by its channel, or by who played it."""

from engines.store import table_rows
from engines.store.table_rows import TableRow
from engines.tables.stored.tables import Tables
from engines.tables.table import Table


async def numbered(tables: Tables, guild_id: int, number: int) -> Table | None:
    async with tables.database.transaction(write=False) as db:
        row = await table_rows.by_number(db, guild_id, number)
    return tables.table_of(row) if row else None


async def latest_in(tables: Tables, channel_id: int) -> Table | None:
    """The game that is running there, or else the one that last ended there."""
    async with tables.database.transaction(write=False) as db:
        rows = await table_rows.games_in(db, channel_id, most=1)
    return tables.table_of(rows[0]) if rows else None


async def played_in(tables: Tables, channel_id: int, most: int) -> list[Table]:
    async with tables.database.transaction(write=False) as db:
        return _games(tables, await table_rows.games_in(db, channel_id, most))


async def played_by(tables: Tables, user_id: int, most: int, guild_id: int | None = None) -> list[Table]:
    """The games that are over and name the user, the latest first."""
    async with tables.database.transaction(write=False) as db:
        return _games(tables, await table_rows.ended_with(db, user_id, guild_id, most))


def _games(tables: Tables, rows: list[TableRow]) -> list[Table]:
    """A lobby with a thread of its own has a number too."""
    return [table for table in tables.readable(rows) if table.state is not None]
