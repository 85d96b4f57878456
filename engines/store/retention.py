"""Deleting old games, and servers that have removed the bot. Every function runs inside the caller's transaction."""

from engines.store.database import Connection
from engines.store.shards import Shards

_OF_A_TABLE = ("log", "packs", "postings", "guests")
_OF_A_SERVER = ("figures", "endings", "servers", "bans", "wishes", "tournaments", "bulletins", "numbers")


async def old_tables(db: Connection, ended_by: float, shards: Shards, most: int) -> list[int]:
    query = f"SELECT id FROM tables WHERE NOT is_open AND ended_at <= ? AND {shards.in_sql} LIMIT ?"
    return [table_id for [table_id] in await db.execute_fetchall(query, (ended_by, most))]


async def tables_in(db: Connection, guild_id: int, most: int) -> list[int]:
    query = "SELECT table_id FROM postings WHERE guild_id = ? LIMIT ?"
    return [table_id for [table_id] in await db.execute_fetchall(query, (guild_id, most))]


async def delete_table(db: Connection, table_id: int) -> None:
    await db.execute(
        "INSERT INTO numbers SELECT guild_id, number FROM tables WHERE id = ? AND number IS NOT NULL"
        " ON CONFLICT (guild_id) DO UPDATE SET last = excluded.last WHERE excluded.last > numbers.last",
        (table_id,),
    )
    for part in _OF_A_TABLE:
        await db.execute(f"DELETE FROM {part} WHERE table_id = ?", (table_id,))
    await db.execute("DELETE FROM tables WHERE id = ?", (table_id,))


async def delete_old_tournaments(db: Connection, ended_by: float, shards: Shards) -> None:
    old = f"SELECT id FROM tournaments WHERE ended_at <= ? AND {shards.in_sql}"
    await db.execute(f"DELETE FROM bulletins WHERE kind IN ('card', 'round') AND subject IN ({old})", (ended_by,))
    await db.execute(f"DELETE FROM entrants WHERE tournament_id IN ({old})", (ended_by,))
    await db.execute(f"DELETE FROM tournaments WHERE id IN ({old})", (ended_by,))


async def delete_server(db: Connection, guild_id: int) -> None:
    """Once its tables are gone."""
    theirs = "SELECT id FROM tournaments WHERE guild_id = ?"
    await db.execute(f"DELETE FROM entrants WHERE tournament_id IN ({theirs})", (guild_id,))
    for part in (*_OF_A_SERVER, "departures"):
        await db.execute(f"DELETE FROM {part} WHERE guild_id = ?", (guild_id,))


async def servers(db: Connection, shards: Shards) -> set[int]:
    """All of which anything is stored."""
    each = (f"SELECT DISTINCT guild_id FROM {part} WHERE {shards.in_sql}" for part in ("postings", *_OF_A_SERVER))
    return {guild_id for [guild_id] in await db.execute_fetchall(" UNION ".join(each))}


async def departures(db: Connection, shards: Shards) -> dict[int, float]:
    """Since when each server has been without the bot."""
    rows = await db.execute_fetchall(f"SELECT guild_id, at FROM departures WHERE {shards.in_sql}")
    return {row[0]: row[1] for row in rows}


async def set_departures(db: Connection, shards: Shards, since: dict[int, float]) -> None:
    await db.execute(f"DELETE FROM departures WHERE {shards.in_sql}")
    await db.insert("departures", ("guild_id", "at"), list(since.items()))
