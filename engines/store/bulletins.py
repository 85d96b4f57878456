"""The rows of messages that belong to no table. Every function runs inside the caller's transaction."""

from typing import NamedTuple

from engines.store.database import Connection

Key = tuple[int, str, int, int]
"""The guild, kind, subject and part."""

_IS = "guild_id = ? AND kind = ? AND subject = ? AND part = ?"


class BulletinRow(NamedTuple):
    bulletin: str
    revision: int
    """Counts the times that it was made due."""


async def get(db: Connection, key: Key) -> BulletinRow | None:
    rows = await db.execute_fetchall(f"SELECT bulletin, revision FROM bulletins WHERE {_IS}", key)
    return next((BulletinRow(*row) for row in rows), None)


async def make_due(db: Connection, key: Key, due_at: float) -> None:
    await db.execute(
        "INSERT INTO bulletins (guild_id, kind, subject, part, due_at) VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT (guild_id, kind, subject, part)"
        " DO UPDATE SET due_at = excluded.due_at, revision = bulletins.revision + 1",
        (*key, due_at),
    )


async def outdate(db: Connection, key: Key, now: float) -> None:
    """The same, but only if there is one."""
    await db.execute(f"UPDATE bulletins SET due_at = ?, revision = revision + 1 WHERE {_IS}", (now, *key))


async def save(db: Connection, key: Key, bulletin: str) -> None:
    await db.execute(f"UPDATE bulletins SET bulletin = ? WHERE {_IS}", (bulletin, *key))


async def set_due(db: Connection, key: Key, revision: int, due_at: float | None) -> None:
    """Unless it has been made due since that revision."""
    await db.execute(f"UPDATE bulletins SET due_at = ? WHERE {_IS} AND revision = ?", (due_at, *key, revision))


async def delete(db: Connection, key: Key, revision: int | None = None) -> None:
    """With a revision, unless it has been made due since."""
    await db.execute(f"DELETE FROM bulletins WHERE {_IS} AND revision = coalesce(?, revision)", (*key, revision))


async def due(db: Connection, guild_id: int, now: float) -> list[Key]:
    query = (
        "SELECT guild_id, kind, subject, part FROM bulletins WHERE guild_id = ? AND due_at <= ? ORDER BY part, due_at"
    )
    return [(row[0], row[1], row[2], row[3]) for row in await db.execute_fetchall(query, (guild_id, now))]
