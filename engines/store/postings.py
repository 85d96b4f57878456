"""How far each table has been shown. Every function runs inside the caller's transaction."""

from typing import NamedTuple

from engines.store.database import Connection
from engines.store.shards import Shards
from engines.store.table_rows import TableRow


class PostingRow(NamedTuple):
    posting: str
    failures: int
    tried_at: float
    due_at: float | None


async def get(db: Connection, table_id: int) -> PostingRow:
    query = "SELECT posting, failures, tried_at, due_at FROM postings WHERE table_id = ?"
    rows = await db.execute_fetchall(query, (table_id,))
    return PostingRow(*rows[0]) if rows else PostingRow("{}", 0, 0, None)


async def make_due(db: Connection, table: TableRow, now: float) -> None:
    await db.execute(
        "INSERT INTO postings (table_id, guild_id, due_at) VALUES (?, ?, ?)"
        " ON CONFLICT (table_id) DO UPDATE SET due_at = excluded.due_at",
        (table.id, table.guild_id, now),
    )


async def save(db: Connection, table_id: int, posting: str) -> None:
    await db.execute("UPDATE postings SET posting = ? WHERE table_id = ?", (posting, table_id))


async def settle(db: Connection, table_id: int, row: PostingRow, version: int) -> None:
    """It stays due if the table has gone past `version`, since a move may be made during a posting."""
    await db.execute(
        "UPDATE postings SET posting = :posting, failures = :failures, tried_at = :tried_at,"
        " due_at = CASE WHEN :version = (SELECT version FROM tables WHERE id = :id) THEN :due_at ELSE due_at END"
        " WHERE table_id = :id",
        row._asdict() | {"id": table_id, "version": version},
    )


async def count_failure(db: Connection, table_id: int) -> int:
    """Adds one to the failures in a row, and returns them."""
    await db.execute("UPDATE postings SET failures = failures + 1 WHERE table_id = ?", (table_id,))
    [[failures]] = await db.execute_fetchall("SELECT failures FROM postings WHERE table_id = ?", (table_id,))
    return int(failures)


async def set_due(db: Connection, table_id: int, due_at: float | None) -> None:
    await db.execute("UPDATE postings SET due_at = ? WHERE table_id = ?", (due_at, table_id))


async def hasten(db: Connection, guild_id: int | None, rest: float, shards: Shards) -> None:
    """Makes those that are failing due `rest` seconds after their last try, in one server or in all."""
    query = "UPDATE postings SET due_at = tried_at + :rest WHERE failures > 0"
    query += " AND (due_at IS NULL OR due_at > tried_at + :rest)"
    await db.execute(
        f"{query} AND {'guild_id = :guild' if guild_id else shards.in_sql}", {"rest": rest, "guild": guild_id}
    )


async def bring_forward(db: Connection, now: float, shards: Shards) -> None:
    for column, rows in (("tried_at", "(due_at > :now OR failures > 0)"), ("due_at", "TRUE")):
        query = f"UPDATE postings SET {column} = :now WHERE {column} > :now AND {rows} AND {shards.in_sql}"
        await db.execute(query, {"now": now})


async def pending(db: Connection, shards: Shards, most: int) -> list[tuple[int, str, int]]:
    """Those with anything left to do, each with its table's version. The most failures first, and then the most due."""
    rows = await db.execute_fetchall(
        "SELECT table_id, posting, (SELECT version FROM tables WHERE id = table_id) FROM postings"
        f" WHERE due_at IS NOT NULL AND {shards.in_sql} ORDER BY failures DESC, due_at LIMIT ?",
        (most,),
    )
    return [(row[0], row[1], row[2]) for row in rows]
