"""What belongs to a server rather than to a table: its settings and bans, and whom they let sit down."""

from collections.abc import Callable

import msgspec

from engines.refusals import NotAllowed
from engines.store import endings, servers, table_rows, tournament_rows
from engines.store.database import Connection, Database
from engines.store.table_rows import TableRow
from engines.tables import admission, reliability
from engines.tables.reliability import Reliability
from engines.tables.server import ServerSettings
from engines.tables.table import Table
from engines.text import lazy

Reader = Callable[[list[TableRow]], list[Table]]
"""Gives those that can be read."""


async def load_server(db: Connection, guild_id: int) -> ServerSettings:
    return msgspec.json.decode(await servers.settings_of(db, guild_id) or "{}", type=ServerSettings)


async def load_reliability(db: Connection, guild_id: int, user_id: int) -> Reliability | None:
    return reliability.of(await endings.latest(db, guild_id, user_id, reliability.GAMES_COUNTED))


class Servers:
    def __init__(self, database: Database, read: Reader) -> None:
        self._database = database
        self._read = read

    async def settings(self, guild_id: int) -> ServerSettings:
        async with self._database.transaction(write=False) as db:
            return await load_server(db, guild_id)

    async def reliability(self, guild_id: int, user_id: int) -> Reliability | None:
        async with self._database.transaction(write=False) as db:
            return await load_reliability(db, guild_id, user_id)

    async def banned(self, guild_id: int) -> list[int | None]:
        """None for each who has been forgotten."""
        async with self._database.transaction(write=False) as db:
            return await servers.banned(db, guild_id)

    async def has_entered(self, tournament_id: int, user_id: int) -> bool:
        async with self._database.transaction(write=False) as db:
            return tournament_id in await tournament_rows.ids_of(db, user_id)

    async def require_welcome(self, guild_id: int, user_id: int, least: int = 0) -> None:
        """Before something is done for a table that they are about to open, with that least reliability."""
        async with self._database.transaction(write=False) as db:
            await self.require_place(db, guild_id, user_id)
            reliability.require_to_ask(await load_reliability(db, guild_id, user_id), least)

    async def require_place(self, db: Connection, guild_id: int, user_id: int) -> None:
        """At one more table."""
        await require_not_banned(db, guild_id, user_id)
        if most := (await load_server(db, guild_id)).most_tables:
            theirs = self._read(await table_rows.open_with(db, user_id, guild_id))
            if sum(table.seat_of(user_id) is not None and not table.fixture for table in theirs) >= most:
                reason = lazy("You are at as many tables as this server allows, which is {most}.", most=most)
                raise NotAllowed(reason, lazy("Finish or leave one first."))

    async def admitted(self, db: Connection, old: Table | None, table: Table) -> Table:
        """The table as it is about to be stored, or raises `Refused` for somebody who has just sat down."""
        if table.is_practice or (table.is_arranged and not old):
            return table
        least, guild_id = table.admission.reliability, table.guild_id
        if least > (old.admission.reliability if old else 0):
            reliability.require_to_ask(await load_reliability(db, guild_id, admission.opener(table) or 0), least)
        for user in set(table.invited) - set(old.invited if old else ()) if not table.rematch_of else ():
            if await servers.is_banned(db, guild_id, user):
                raise NotAllowed(lazy("Somebody whom you invited is banned from games here. Choose another."))
        for number in table.people:
            user = table.seats[number].user_id or 0
            if old and old.seat_of(user) is not None:
                continue
            await self.require_place(db, guild_id, user)
            if table.stage == "lobby" and (own := await load_reliability(db, guild_id, user)):
                reliability.require_to_join(own, 0 if user in table.invited else least)
                if least or (await load_server(db, guild_id)).is_set:
                    table = table.with_seat(number, reliability=own.percent)
        return table


async def require_not_banned(db: Connection, guild_id: int, user_id: int) -> None:
    if await servers.is_banned(db, guild_id, user_id):
        raise NotAllowed(lazy("An organiser has banned you from games in this server. Ask one if that is a mistake."))
