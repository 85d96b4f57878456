"""Each server's settings and bans. Every function runs inside the caller's transaction."""

from hashlib import blake2s

from engines.store.database import Connection


async def settings_of(db: Connection, guild_id: int) -> str | None:
    rows = await db.execute_fetchall("SELECT settings FROM servers WHERE guild_id = ?", (guild_id,))
    return next((settings for [settings] in rows), None)


async def save_settings(db: Connection, guild_id: int, settings: str) -> None:
    await db.execute(
        "INSERT INTO servers (guild_id, settings) VALUES (?, ?)"
        " ON CONFLICT (guild_id) DO UPDATE SET settings = excluded.settings",
        (guild_id, settings),
    )


async def ban(db: Connection, guild_id: int, user_id: int) -> None:
    await db.execute(
        "INSERT INTO bans (guild_id, hash, user_id) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
        (guild_id, _hash(guild_id, user_id), user_id),
    )


async def unban(db: Connection, guild_id: int, user_id: int) -> None:
    await db.execute("DELETE FROM bans WHERE guild_id = ? AND hash = ?", (guild_id, _hash(guild_id, user_id)))


async def is_banned(db: Connection, guild_id: int, user_id: int) -> bool:
    query = "SELECT 1 FROM bans WHERE guild_id = ? AND hash = ?"
    return bool(await db.execute_fetchall(query, (guild_id, _hash(guild_id, user_id))))


async def banned(db: Connection, guild_id: int) -> list[int | None]:
    """None for each who has been forgotten."""
    rows = await db.execute_fetchall("SELECT user_id FROM bans WHERE guild_id = ? ORDER BY hash", (guild_id,))
    return [user_id for [user_id] in rows]


def _hash(guild_id: int, user_id: int) -> str:
    return blake2s(f"{guild_id} {user_id}".encode(), digest_size=12).hexdigest()
