"""How far each table has been shown. Every function runs inside the caller's transaction."""

from msgspec import Struct
from msgspec.structs import asdict

from engines.store.database import Connection
from engines.store.tables import TableRow


class Posting(Struct, frozen=True):
    table_id: int
    shown: int
    """The table's version in the newest message."""
    message_id: int | None
    told_after: int
    """That message tells the log from the version after this one."""
    wait: int
    """The table's wait that the message was posted for."""
    old_message_id: int | None
    """An earlier message that has yet to lose its controls."""


async def get(db: Connection, table_id: int) -> Posting:
    columns = ", ".join(Posting.__struct_fields__)
    [row] = await db.execute_fetchall(f"SELECT {columns} FROM postings WHERE table_id = ?", (table_id,))
    return Posting(*row)


async def make_due(db: Connection, table: TableRow, now: float) -> None:
    await db.execute(
        "INSERT INTO postings (table_id, guild_id, due_at) VALUES (?, ?, ?)"
        " ON CONFLICT (table_id) DO UPDATE SET due_at = excluded.due_at",
        (table.id, table.guild_id, now),
    )


async def save(db: Connection, posting: Posting) -> None:
    """It stays due while anything is left to do, as when a move was made during the posting."""
    await db.execute(
        "UPDATE postings SET shown = :shown, message_id = :message_id, told_after = :told_after,"
        " wait = :wait, old_message_id = :old_message_id, failures = 0,"
        " due_at = CASE WHEN :old_message_id IS NULL"
        "  AND :shown = (SELECT version FROM tables WHERE id = :table_id) THEN NULL ELSE due_at END"
        " WHERE table_id = :table_id",
        asdict(posting),
    )


async def count_failure(db: Connection, table_id: int) -> int:
    """Adds one to the failures in a row, and returns them."""
    await db.execute("UPDATE postings SET failures = failures + 1 WHERE table_id = ?", (table_id,))
    [[failures]] = await db.execute_fetchall("SELECT failures FROM postings WHERE table_id = ?", (table_id,))
    return int(failures)


async def set_due(db: Connection, table_id: int, due_at: float | None) -> None:
    await db.execute("UPDATE postings SET due_at = ? WHERE table_id = ?", (due_at, table_id))
