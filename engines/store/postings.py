"""How far each table has been shown. Every function runs inside the caller's transaction."""

from engines.store.database import Connection
from engines.store.table_rows import TableRow


async def get(db: Connection, table_id: int) -> tuple[str, bool]:
    """The posting, and whether it is due at any time."""
    [[posting, due_at]] = await db.execute_fetchall(
        "SELECT posting, due_at FROM postings WHERE table_id = ?", (table_id,)
    )
    return posting, due_at is not None


async def make_due(db: Connection, table: TableRow, now: float) -> None:
    await db.execute(
        "INSERT INTO postings (table_id, guild_id, due_at) VALUES (?, ?, ?)"
        " ON CONFLICT (table_id) DO UPDATE SET due_at = excluded.due_at",
        (table.id, table.guild_id, now),
    )


async def save(db: Connection, table_id: int, posting: str, done_with: int | None) -> None:
    """It stays due unless `done_with` is the table's version, since a move may be made during a posting."""
    await db.execute(
        "UPDATE postings SET posting = :posting, failures = CASE WHEN :done IS NULL THEN failures ELSE 0 END,"
        " due_at = CASE WHEN :done = (SELECT version FROM tables WHERE id = :id) THEN NULL ELSE due_at END"
        " WHERE table_id = :id",
        {"id": table_id, "posting": posting, "done": done_with},
    )


async def count_failure(db: Connection, table_id: int) -> int:
    """Adds one to the failures in a row, and returns them."""
    await db.execute("UPDATE postings SET failures = failures + 1 WHERE table_id = ?", (table_id,))
    [[failures]] = await db.execute_fetchall("SELECT failures FROM postings WHERE table_id = ?", (table_id,))
    return int(failures)


async def set_due(db: Connection, table_id: int, due_at: float | None) -> None:
    await db.execute("UPDATE postings SET due_at = ? WHERE table_id = ?", (due_at, table_id))
