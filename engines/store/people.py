"""What is stored about users. Every function runs inside the caller's transaction."""

from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import astuple

from engines.store.database import Connection
from engines.store.seam import marks
from engines.store.table_rows import TableRow
from engines.structs import replace


class Figures(Struct, frozen=True):
    """One user's record at one game in one server."""

    guild_id: int
    game: str
    user_id: int
    name: str
    games: int = 0
    wins: int = 0
    answers: int = 0
    seconds: float = 0
    rated: int = 0
    mu: float = 25
    sigma: float = 25 / 3


_FIGURES = f"SELECT {', '.join(Figures.__struct_fields__)} FROM figures"
_SAVE_FIGURES = (
    f"INSERT INTO figures VALUES ({marks(len(Figures.__struct_fields__))}) ON CONFLICT (guild_id, game, user_id)"
    f" DO UPDATE SET {', '.join(f'{field} = excluded.{field}' for field in Figures.__struct_fields__[3:])}"
)


async def settings_of(db: Connection, user_ids: Collection[int]) -> dict[int, str]:
    query = f"SELECT user_id, settings FROM settings WHERE user_id IN ({marks(len(user_ids)) or 'NULL'})"
    return {row[0]: row[1] for row in await db.execute_fetchall(query, tuple(user_ids))}


async def save_settings(db: Connection, user_id: int, settings: str) -> None:
    await db.execute(
        "INSERT INTO settings (user_id, settings) VALUES (?, ?)"
        " ON CONFLICT (user_id) DO UPDATE SET settings = excluded.settings",
        (user_id, settings),
    )


async def update_guests(db: Connection, table: TableRow, before: set[int], after: set[int]) -> None:
    for user_id in after - before:
        await db.execute(
            "INSERT INTO guests VALUES (?, ?, ?) ON CONFLICT DO NOTHING", (user_id, table.id, table.guild_id)
        )
    for user_id in before - after:
        await db.execute("DELETE FROM guests WHERE user_id = ? AND table_id = ?", (user_id, table.id))


async def tables_of(db: Connection, user_id: int, only_open: bool) -> list[int]:
    rows = await db.execute_fetchall(
        "SELECT id FROM guests JOIN tables ON id = table_id WHERE user_id = ? AND is_open >= ? ORDER BY id",
        (user_id, only_open),
    )
    return [table_id for [table_id] in rows]


async def tables_in(db: Connection, user_id: int, guild_id: int) -> list[int]:
    query = "SELECT table_id FROM guests WHERE user_id = ? AND guild_id = ?"
    return [table_id for [table_id] in await db.execute_fetchall(query, (user_id, guild_id))]


async def figures_everywhere(db: Connection, user_id: int) -> list[Figures]:
    return [Figures(*row) for row in await db.execute_fetchall(f"{_FIGURES} WHERE user_id = ?", (user_id,))]


async def figures_of(db: Connection, guild_id: int, user_id: int) -> list[Figures]:
    rows = await db.execute_fetchall(f"{_FIGURES} WHERE user_id = ? AND guild_id = ?", (user_id, guild_id))
    return [Figures(*row) for row in rows]


async def figures_at(db: Connection, guild_id: int, game: str) -> list[Figures]:
    rows = await db.execute_fetchall(f"{_FIGURES} WHERE guild_id = ? AND game = ? ORDER BY user_id", (guild_id, game))
    return [Figures(*row) for row in rows]


async def save_figures(db: Connection, figures: Figures) -> None:
    """PostgreSQL's text has no NUL."""
    await db.execute(_SAVE_FIGURES, astuple(replace(figures, name=figures.name.replace("\0", ""))))


async def forget(db: Connection, user_id: int) -> None:
    await db.lock(user_id)
    for table in ("settings", "figures", "endings"):
        await db.execute(f"DELETE FROM {table} WHERE user_id = ?", (user_id,))
    await db.execute("UPDATE bans SET user_id = NULL WHERE user_id = ?", (user_id,))
