"""How each game among people ended for each of them. Every function runs inside the caller's transaction."""

from typing import NamedTuple

from engines.store.database import Connection
from engines.store.seam import marks


class EndingRow(NamedTuple):
    table_id: int
    user_id: int
    guild_id: int
    game: str
    at: float
    is_rated: bool
    has_won: bool
    has_finished: bool
    met: int
    missed: int


class Tally(NamedTuple):
    """One user's rated games in a span of time."""

    user_id: int
    name: str
    games: int
    wins: int


async def add(db: Connection, ending: EndingRow) -> None:
    """Only the first for a user and a table counts."""
    await db.execute(f"INSERT INTO endings VALUES ({marks(len(ending))}) ON CONFLICT DO NOTHING", ending)


async def latest(db: Connection, guild_id: int, user_id: int, most: int) -> list[EndingRow]:
    query = f"SELECT {', '.join(EndingRow._fields)} FROM endings WHERE user_id = ? AND guild_id = ?"
    rows = await db.execute_fetchall(f"{query} ORDER BY at DESC, table_id DESC LIMIT ?", (user_id, guild_id, most))
    return [EndingRow(*row) for row in rows]


async def tallies(db: Connection, guild_id: int, game: str, since: float, until: float) -> list[Tally]:
    rows = await db.execute_fetchall(
        "SELECT user_id, name, count(*), count(*) FILTER (WHERE has_won)"
        " FROM endings JOIN figures USING (guild_id, game, user_id)"
        " WHERE guild_id = ? AND game = ? AND at >= ? AND at < ? AND is_rated GROUP BY user_id, name ORDER BY user_id",
        (guild_id, game, since, until),
    )
    return [Tally(*row) for row in rows]
