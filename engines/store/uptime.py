"""When each shard was last seen running, and may next log in. Every function runs inside the caller's transaction."""

from typing import NamedTuple

from engines.store.database import Connection


class Beat(NamedTuple):
    shard: int
    shards: int
    """How many there were."""
    seen_at: float
    downtime: float
    """In seconds, in all."""


async def get(db: Connection) -> list[Beat]:
    return [Beat(*row) for row in await db.execute_fetchall(f"SELECT {', '.join(Beat._fields)} FROM uptime")]


async def save(db: Connection, beat: Beat) -> None:
    query = "UPDATE uptime SET seen_at = :seen_at, downtime = :downtime WHERE shard = :shard AND shards = :shards"
    await db.execute(query, beat._asdict())


async def replace_all(db: Connection, beats: list[Beat]) -> None:
    await db.execute("DELETE FROM uptime")
    await db.insert("uptime", Beat._fields, beats)


async def reserve_login(db: Connection, bucket: int, now: float, gap: float, latest: float) -> float:
    """Gives a time that is `gap` after the bucket's last. One beyond `latest` was reserved by a wrong clock."""
    [[at]] = await db.execute_fetchall(
        "INSERT INTO logins VALUES (:bucket, :now) ON CONFLICT (bucket) DO UPDATE"
        " SET at = CASE WHEN logins.at + :gap BETWEEN :now AND :latest THEN logins.at + :gap ELSE :now END"
        " RETURNING at",
        {"bucket": bucket, "now": now, "gap": gap, "latest": latest},
    )
    return float(at)
