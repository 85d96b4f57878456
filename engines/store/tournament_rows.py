"""The rows of tournaments. Every function runs inside the caller's transaction."""

from typing import NamedTuple

from engines.store.database import Connection
from engines.store.errors import Conflict


class TournamentRow(NamedTuple):
    id: int
    guild_id: int
    is_open: bool
    version: int
    due_at: float | None
    snapshot: str
    ended_at: float | None


async def by_id(db: Connection, tournament_id: int) -> str | None:
    rows = await db.execute_fetchall("SELECT snapshot FROM tournaments WHERE id = ?", (tournament_id,))
    return next((snapshot for [snapshot] in rows), None)


async def of_guild(db: Connection, guild_id: int, is_open: bool, most: int) -> list[str]:
    """The newest first."""
    query = "SELECT snapshot FROM tournaments WHERE guild_id = ? AND is_open = ? ORDER BY id DESC LIMIT ?"
    return [snapshot for [snapshot] in await db.execute_fetchall(query, (guild_id, is_open, most))]


async def ids_of(db: Connection, user_id: int) -> list[int]:
    rows = await db.execute_fetchall("SELECT tournament_id FROM entrants WHERE user_id = ?", (user_id,))
    return [tournament_id for [tournament_id] in rows]


async def save(db: Connection, row: TournamentRow) -> None:
    """Raises `Conflict` unless it is new, or follows the stored version."""
    saved = await db.execute_fetchall(
        "INSERT INTO tournaments VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE"
        " SET is_open = excluded.is_open, version = excluded.version, due_at = excluded.due_at,"
        " snapshot = excluded.snapshot, ended_at = coalesce(tournaments.ended_at, excluded.ended_at)"
        " WHERE tournaments.version = excluded.version - 1 RETURNING id",
        row,
    )
    if not saved:
        raise Conflict


async def update_entrants(db: Connection, tournament_id: int, before: set[int], after: set[int]) -> None:
    for user_id in after - before:
        await db.execute("INSERT INTO entrants VALUES (?, ?)", (user_id, tournament_id))
    for user_id in before - after:
        await db.execute("DELETE FROM entrants WHERE user_id = ? AND tournament_id = ?", (user_id, tournament_id))


async def set_due(db: Connection, tournament_id: int, due_at: float | None) -> None:
    await db.execute("UPDATE tournaments SET due_at = ? WHERE id = ?", (due_at, tournament_id))


async def due(db: Connection, guild_id: int, now: float) -> list[int]:
    rows = await db.execute_fetchall("SELECT id FROM tournaments WHERE guild_id = ? AND due_at <= ?", (guild_id, now))
    return [tournament_id for [tournament_id] in rows]
