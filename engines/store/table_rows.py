"""The rows of tables. Every function runs inside the caller's transaction."""

from msgspec import Struct
from msgspec.structs import asdict, astuple

from engines.store.database import Connection
from engines.store.errors import Conflict
from engines.store.shards import Shards


class TableRow(Struct, frozen=True):
    id: int
    guild_id: int
    channel_id: int
    game: str
    is_open: bool
    version: int
    due_at: float | None
    snapshot: str
    number: int | None = None
    ended_at: float | None = None
    is_lobby: bool = False


SELECT = f"SELECT {', '.join(TableRow.__struct_fields__)} FROM tables"
_LATEST_FIRST = "ended_at DESC, number DESC LIMIT ?"


async def by_id(db: Connection, table_id: int) -> TableRow | None:
    return await _first(db, f"{SELECT} WHERE id = ?", table_id)


async def open_in(db: Connection, channel_id: int) -> TableRow | None:
    return await _first(db, f"{SELECT} WHERE channel_id = ? AND is_open", channel_id)


async def newest_in(db: Connection, channel_id: int) -> TableRow | None:
    return await _first(db, f"{SELECT} WHERE channel_id = ? ORDER BY id DESC LIMIT 1", channel_id)


async def by_number(db: Connection, guild_id: int, number: int) -> TableRow | None:
    return await _first(db, f"{SELECT} WHERE guild_id = ? AND number = ?", guild_id, number)


async def next_number(db: Connection, guild_id: int) -> int:
    """Not even that of a deleted game is given out again."""
    await db.lock(guild_id)
    query = "SELECT max(number) FROM tables WHERE guild_id = :guild AND number IS NOT NULL"
    rows = await db.execute_fetchall(
        f"{query} UNION SELECT last FROM numbers WHERE guild_id = :guild", {"guild": guild_id}
    )
    return max(int(last or 0) for [last] in rows) + 1


async def games_in(db: Connection, channel_id: int, most: int) -> list[TableRow]:
    """The running one first, and then the latest to end."""
    query = f"{SELECT} WHERE channel_id = ? AND number IS NOT NULL ORDER BY is_open DESC, {_LATEST_FIRST}"
    return await _all(db, query, channel_id, most)


async def ended_with(db: Connection, user_id: int, guild_id: int | None, most: int) -> list[TableRow]:
    theirs = "SELECT table_id FROM guests WHERE user_id = ? AND guests.guild_id = coalesce(?, guests.guild_id)"
    query = f"{SELECT} WHERE id IN ({theirs}) AND number IS NOT NULL AND NOT is_open ORDER BY {_LATEST_FIRST}"
    return await _all(db, query, user_id, guild_id, most)


async def open_with(db: Connection, user_id: int, guild_id: int) -> list[TableRow]:
    theirs = "SELECT table_id FROM guests WHERE user_id = ? AND guests.guild_id = ?"
    return await _all(db, f"{SELECT} WHERE id IN ({theirs}) AND is_open ORDER BY id", user_id, guild_id)


async def lobbies(db: Connection, guild_id: int, most: int) -> list[TableRow]:
    return await _all(
        db, f"{SELECT} WHERE guild_id = ? AND is_open AND is_lobby ORDER BY id DESC LIMIT ?", guild_id, most
    )


async def running(db: Connection, guild_id: int, most: int) -> tuple[int, list[TableRow]]:
    """How many games are, and the newest of them."""
    where = "WHERE guild_id = ? AND is_open AND NOT is_lobby"
    [[count]] = await db.execute_fetchall(f"SELECT count(*) FROM tables {where}", (guild_id,))
    return int(count), await _all(db, f"{SELECT} {where} ORDER BY number DESC LIMIT ?", guild_id, most)


async def _all(db: Connection, query: str, *keys: int | None) -> list[TableRow]:
    return [TableRow(*row) for row in await db.execute_fetchall(query, keys)]


async def _first(db: Connection, query: str, *keys: int) -> TableRow | None:
    return next(iter(await _all(db, query, *keys)), None)


async def insert(db: Connection, row: TableRow) -> None:
    await db.insert("tables", TableRow.__struct_fields__, [astuple(row)])


async def update(db: Connection, row: TableRow, replaces: int) -> None:
    """Raises `Conflict` unless the stored version is the one that it replaces."""
    changed = await db.execute(
        "UPDATE tables SET channel_id = :channel_id, is_open = :is_open, is_lobby = :is_lobby, version = :version,"
        " due_at = :due_at, snapshot = :snapshot, number = :number, ended_at = coalesce(ended_at, :ended_at)"
        " WHERE id = :id AND version = :replaces",
        asdict(row) | {"replaces": replaces},
    )
    if not changed:
        raise Conflict


async def open_ids(db: Connection) -> list[int]:
    return [table_id for [table_id] in await db.execute_fetchall("SELECT id FROM tables WHERE is_open")]


async def open_in_guild(db: Connection, guild_id: int) -> list[tuple[int, int, str]]:
    rows = await db.execute_fetchall(
        "SELECT id, channel_id, game FROM tables WHERE guild_id = ? AND is_open", (guild_id,)
    )
    return [(table_id, channel_id, game) for table_id, channel_id, game in rows]


async def due(db: Connection, now: float, most: int, shards: Shards) -> list[int]:
    """The tables with something to do or to show, longest overdue first."""
    rows = await db.execute_fetchall(
        f"SELECT id, due_at FROM tables WHERE due_at <= :now AND {shards.in_sql}"
        f" UNION ALL SELECT table_id, due_at FROM postings WHERE due_at <= :now AND {shards.in_sql}"
        " ORDER BY due_at LIMIT :most",
        {"now": now, "most": most},
    )
    return list(dict.fromkeys(table_id for table_id, _ in rows))


async def put_off(db: Connection, table_id: int, until: float) -> None:
    await db.execute("UPDATE tables SET due_at = ? WHERE id = ? AND due_at < ?", (until, table_id, until))


async def set_due(db: Connection, row: TableRow, due_at: float | None) -> None:
    """Unless the table has changed since the row was read."""
    await db.execute("UPDATE tables SET due_at = ? WHERE id = ? AND version = ?", (due_at, row.id, row.version))


async def bring_forward(db: Connection, now: float, shards: Shards) -> None:
    await db.execute(f"UPDATE tables SET due_at = :now WHERE due_at > :now AND {shards.in_sql}", {"now": now})


async def open_by_stage(db: Connection, shards: Shards) -> tuple[int, int]:
    """How many lobbies and running games there are."""
    query = f"SELECT count(*) FILTER (WHERE is_lobby), count(*) FROM tables WHERE is_open AND {shards.in_sql}"
    [[lobbies_open, every]] = await db.execute_fetchall(query)
    return lobbies_open, every - lobbies_open
