"""The rows of each server's queue. Every function runs inside the caller's transaction."""

from engines.store.database import Connection


async def of_guild(db: Connection, guild_id: int) -> list[str]:
    rows = await db.execute_fetchall("SELECT wish FROM wishes WHERE guild_id = ? ORDER BY user_id", (guild_id,))
    return [wish for [wish] in rows]


async def save(db: Connection, guild_id: int, user_id: int, wish: str, due_at: float) -> None:
    await db.execute(
        "INSERT INTO wishes (guild_id, user_id, wish, due_at) VALUES (?, ?, ?, ?)"
        " ON CONFLICT (guild_id, user_id) DO UPDATE SET wish = excluded.wish, due_at = excluded.due_at",
        (guild_id, user_id, wish, due_at),
    )


async def delete(db: Connection, guild_id: int, user_id: int) -> None:
    await db.execute("DELETE FROM wishes WHERE guild_id = ? AND user_id = ?", (guild_id, user_id))


async def due(db: Connection, guild_id: int, now: float) -> list[int]:
    rows = await db.execute_fetchall("SELECT user_id FROM wishes WHERE guild_id = ? AND due_at <= ?", (guild_id, now))
    return [user_id for [user_id] in rows]


async def guilds_of(db: Connection, user_id: int) -> list[int]:
    rows = await db.execute_fetchall("SELECT guild_id FROM wishes WHERE user_id = ?", (user_id,))
    return [guild_id for [guild_id] in rows]
