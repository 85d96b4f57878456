"""Where tables meet the store: each change is loaded, applied and saved in one transaction."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from random import Random

from msgspec.structs import replace

from engines.game import AnyGame, Refused
from engines.store import postings, tables
from engines.store.database import Connection, Database
from engines.store.errors import Conflict
from engines.store.tables import TableRow
from engines.tables import autopilot, snapshots
from engines.tables.log import Change, Entry
from engines.tables.table import Request, Table

Clock = Callable[[], float]
"""Seconds since the Unix epoch."""

AUTOPILOT_BURST = 60
"""The most changes that autopilot makes at a time. Whatever is left stays due."""


class AlreadyDone(Exception):
    """The interaction is in the log: it was delivered twice."""


class ChannelTaken(Exception):
    """The channel already has an open table."""


class Host:
    def __init__(self, database: Database, games: Mapping[str, AnyGame], clock: Clock) -> None:
        self.database = database
        self.games = games
        self.now = clock
        self._random = Random()

    async def find(self, table_id: int) -> Table | None:
        async with self.database.transaction(write=False) as db:
            row = await tables.by_id(db, table_id)
        return self._table(row) if row else None

    async def get(self, table_id: int) -> Table:
        async with self.database.transaction(write=False) as db:
            return await self._load(db, table_id)

    async def table_in(self, channel_id: int) -> Table | None:
        """The channel's open table, or else its newest."""
        async with self.database.transaction(write=False) as db:
            row = await tables.open_in(db, channel_id) or await tables.newest_in(db, channel_id)
        return self._table(row) if row else None

    async def entries(self, table: Table, after: int) -> list[Entry]:
        """The log from the version after `after`, up to this version of the table."""
        async with self.database.transaction(write=False) as db:
            texts = await tables.entries(db, table.id, after, table.version)
        return [snapshots.load_entry(self.games[table.game], text) for text in texts]

    async def create(self, opening: Change, request: Request) -> Table:
        async with self.database.transaction() as db:
            await _check_is_new(db, request)
            if await tables.open_in(db, opening.table.channel_id):
                raise ChannelTaken
            return await self._save(db, opening, request)

    async def change(self, table_id: int, request: Request, step: Callable[[Table], Change]) -> Table:
        async with self.database.transaction() as db:
            await _check_is_new(db, request)
            return await self._save(db, step(await self._load(db, table_id)), request)

    async def run_autopilot(self, table_id: int) -> Table:
        """Makes the changes that are due, and returns the table as it left it."""
        table = await self.get(table_id)
        for _ in range(AUTOPILOT_BURST):
            change = autopilot.next_change(self.games[table.game], table, self.now(), self._random)
            if change is None:
                break
            # It thought outside the lock. If somebody acted meanwhile, it thinks again.
            with suppress(Conflict):
                async with self.database.transaction() as db:
                    table = await self._save(db, change, None)
                continue
            table = await self.get(table_id)
        return table

    async def due(self, most: int) -> list[int]:
        async with self.database.transaction(write=False) as db:
            return await tables.due(db, self.now(), most)

    async def _load(self, db: Connection, table_id: int) -> Table:
        if (row := await tables.by_id(db, table_id)) is None:
            raise Refused("I have no record of that table. `/turntable help` says how to start a game.")
        return self._table(row)

    def _table(self, row: TableRow) -> Table:
        if row.game not in self.games:
            raise snapshots.FromNewerRelease
        return snapshots.load_table(self.games[row.game], row.snapshot)

    async def _save(self, db: Connection, change: Change, request: Request | None) -> Table:
        table = replace(change.table, version=change.table.version + len(change.entries))
        game, now = self.games[table.game], self.now()
        row = TableRow(
            id=table.id,
            guild_id=table.guild_id,
            channel_id=table.channel_id,
            game=table.game,
            is_open=table.is_open,
            version=table.version,
            due_at=autopilot.due_at(game, table, now),
            snapshot=snapshots.dump(game, table),
        )
        await (tables.update(db, row, change.table.version) if change.table.version else tables.insert(db, row))
        entries = [snapshots.dump(game, entry) for entry in change.entries]
        await tables.append(db, row, request.id if request else None, entries)
        await postings.make_due(db, row, now)
        return table


async def _check_is_new(db: Connection, request: Request) -> None:
    if await tables.is_logged(db, request.id):
        raise AlreadyDone
