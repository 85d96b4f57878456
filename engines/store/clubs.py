"""When each server's queue, tournaments and bulletins are due. Every function runs inside the caller's transaction."""

from engines.store.database import Connection
from engines.store.shards import Shards

_TIMED = ("wishes", "tournaments", "bulletins")


async def due(db: Connection, now: float, most: int, shards: Shards) -> list[int]:
    """The guilds, longest overdue first."""
    each = " UNION ALL ".join(
        f"SELECT guild_id, due_at FROM {table} WHERE due_at <= ? AND {shards.in_sql}" for table in _TIMED
    )
    query = f"SELECT guild_id FROM ({each}) AS due GROUP BY guild_id ORDER BY min(due_at) LIMIT ?"
    return [guild_id for [guild_id] in await db.execute_fetchall(query, (*[now] * len(_TIMED), most))]


async def bring_forward(db: Connection, now: float, shards: Shards) -> None:
    for table in _TIMED:
        await db.execute(f"UPDATE {table} SET due_at = ? WHERE due_at > ? AND {shards.in_sql}", (now, now))
