"""What belongs to a person rather than to a table: settings, figures, and the list of their games."""

from collections import defaultdict
from collections.abc import Callable, Collection

import msgspec

from engines.store import endings, people, retention
from engines.store.database import Connection, Database
from engines.store.endings import Tally
from engines.store.people import Figures
from engines.tables.settings import Everyone, Settings
from engines.tables.stored.figures import best_first
from engines.tables.table import NO_SERVER


async def load_settings(db: Connection, user_ids: Collection[int]) -> Everyone:
    stored = await people.settings_of(db, user_ids)
    return defaultdict(Settings, {user: msgspec.json.decode(text, type=Settings) for user, text in stored.items()})


class People:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def settings(self, *user_ids: int) -> Everyone:
        async with self._database.transaction(write=False) as db:
            return await load_settings(db, user_ids)

    async def change_settings(self, user_id: int, *changes: Callable[[Settings], Settings]) -> Settings:
        async with self._database.transaction() as db:
            await db.lock(user_id)
            settings = (await load_settings(db, [user_id]))[user_id]
            for change in changes:
                settings = change(settings)
            await people.save_settings(db, user_id, msgspec.json.encode(settings).decode())
        return settings

    async def table_ids(self, user_id: int, only_open: bool = True) -> list[int]:
        async with self._database.transaction(write=False) as db:
            return await people.tables_of(db, user_id, only_open)

    async def figures(self, guild_id: int, user_id: int) -> list[Figures]:
        async with self._database.transaction(write=False) as db:
            return await people.figures_of(db, guild_id, user_id)

    async def figures_everywhere(self, user_id: int) -> list[Figures]:
        async with self._database.transaction(write=False) as db:
            return await people.figures_everywhere(db, user_id)

    async def tallies(self, guild_id: int, game: str, since: float, until: float) -> list[Tally]:
        """The most wins first, and then the fewest games."""
        async with self._database.transaction(write=False) as db:
            found = await endings.tallies(db, guild_id, game, since, until)
        return sorted(found, key=lambda tally: (-tally.wins, tally.games))

    async def leaders(self, guild_id: int, game: str, most: int | None = None) -> list[Figures]:
        async with self._database.transaction(write=False) as db:
            everybody = await people.figures_at(db, guild_id, game)
        return best_first(everybody)[:most]

    async def delete_practice(self, user_id: int) -> None:
        """It is nobody else's, and its channel would lead back to them."""
        async with self._database.transaction() as db:
            for table_id in await people.tables_in(db, user_id, NO_SERVER):
                await retention.delete_table(db, table_id)

    async def forget(self, user_id: int) -> None:
        async with self._database.transaction() as db:
            await people.forget(db, user_id)
        await self._database.erase_traces()
