"""All stored tables. A table gets one change at a time, and each is saved in one transaction."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Mapping
from contextlib import asynccontextmanager, suppress
from functools import lru_cache
from random import Random
from typing import NamedTuple
from weakref import WeakValueDictionary

from engines.game import AnyGame
from engines.refusals import Illegal, Unavailable
from engines.store import logs, people, postings, table_rows
from engines.store.database import Connection, Database
from engines.store.errors import Conflict
from engines.store.shards import Shards
from engines.store.table_rows import TableRow
from engines.structs import replace
from engines.tables import autopilot, deadlines, lost_time, pings, snapshots, starting
from engines.tables.attending import attended
from engines.tables.change import Change, MakeChange
from engines.tables.delivery.posting import Posting
from engines.tables.entries import TableNote
from engines.tables.refusals import NoSuchTable
from engines.tables.settings import Everyone
from engines.tables.starting import Arrangement
from engines.tables.stored import endings, figures, ration
from engines.tables.stored.people import People, load_settings
from engines.tables.stored.servers import Servers
from engines.tables.stored.uptime import Clock, Uptime
from engines.tables.table import NO_SERVER, Request, Table
from engines.text import lazy
from engines.times import MINUTE

AUTOPILOT_BURST = 120
"""The most changes that autopilot makes at a time. Whatever is left stays due."""
TABLES_A_SERVER = 1000
_KEPT_DECODED = 128


class AlreadyDone(Exception):
    """The interaction is in the log: it was delivered twice."""


class ChannelTaken(Illegal):
    def __init__(self) -> None:
        super().__init__(lazy("That channel already has a table. Choose a free channel or thread."))


class Held(NamedTuple):
    """A table that nothing else can change for now."""

    table: Table
    change: Callable[[MakeChange], Awaitable[Table]]
    """Call it once at most."""


class Standing(NamedTuple):
    """A table as it stands now, with time that must not count given back, which is stored with its next change."""

    table: Table
    everyone: Everyone
    posting: Posting
    is_late: bool
    """Whether its clocks stand still because it is unshown."""


class _Loaded(NamedTuple):
    row: TableRow
    stored: Table
    everyone: Everyone
    posting: Posting


Follower = Callable[[Connection, Table | None, Table], Awaitable[None]]
"""Is given each table as it was and as it now is, inside the transaction that stores it."""


class Tables:
    def __init__(
        self, database: Database, games: Mapping[str, AnyGame], clock: Clock, shards: Shards | None = None
    ) -> None:
        """It serves the database's own shards, unless it is given others."""
        self.database = database
        self.games = games
        self.now = clock
        self.people = People(database)
        self.servers = Servers(database, self.readable)
        self.uptime = Uptime(database, clock, shards)
        self.followers: list[Follower] = []
        self._random = Random()
        # A move reads its table four times.
        self._decoded = lru_cache(_KEPT_DECODED)(self._decode)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def find(self, table_id: int) -> Table | None:
        async with self.database.transaction(write=False) as db:
            row = await table_rows.by_id(db, table_id)
        return self.table_of(row) if row else None

    async def get(self, table_id: int) -> Table:
        async with self.database.transaction(write=False) as db:
            return self.table_of(await _row(db, table_id))

    async def known(self, table_ids: Collection[int]) -> set[int]:
        async with self.database.transaction(write=False) as db:
            return {table_id for table_id in table_ids if await table_rows.by_id(db, table_id)}

    async def standing(self, table_id: int) -> Standing:
        async with self.database.transaction(write=False) as db:
            loaded = await self._load(db, table_id)
        await self.database.flushed()
        is_late = lost_time.is_late(loaded.stored, loaded.posting, self.now())
        return Standing(self._made_up_for(loaded), loaded.everyone, loaded.posting, is_late)

    async def table_in(self, channel_id: int) -> Table | None:
        """The channel's open table, or else its newest."""
        async with self.database.transaction(write=False) as db:
            row = await table_rows.open_in(db, channel_id) or await table_rows.newest_in(db, channel_id)
        return self.table_of(row) if row else None

    async def open_tables(self, guild_id: int) -> list[tuple[int, int, str]]:
        """The id, channel and game of each."""
        async with self.database.transaction(write=False) as db:
            return await table_rows.open_in_guild(db, guild_id)

    async def due(self, most: int) -> list[int]:
        await self.uptime.downtime()
        async with self.database.transaction(write=False) as db:
            return await table_rows.due(db, self.now(), most, self.uptime.connected)

    async def require_room(self, guild_id: int) -> None:
        async with self.database.transaction(write=False) as db:
            await _check_has_room(db, guild_id)

    async def create(self, opening: Change, request: Request) -> Table:
        await self.uptime.downtime()
        table = replace(opening.table, downtime=self.uptime.of(opening.table))
        async with self.database.transaction() as db:
            await _check_is_new(db, request)
            await _check_has_room(db, table.guild_id)
            everyone = await load_settings(db, table.guests)
            return await self._save(db, None, Change(table, *opening.entries), everyone, request)

    async def arrange(self, db: Connection, arrangement: Arrangement, game: str, shown_from: float) -> Table:
        """Opens a table inside the transaction that decides on it. Ask for the bot's downtime before that begins."""
        opening = starting.arranged(self.games[game], arrangement, self.now())
        table = replace(opening.table, downtime=self.uptime.of(opening.table))
        table = await self._save(db, None, Change(table, *opening.entries), await load_settings(db, table.guests), None)
        await postings.set_due(db, table.id, shown_from)
        return table

    async def change(self, table_id: int, request: Request | None, make_change: MakeChange) -> Table:
        while True:
            # Another process has got in between.
            with suppress(Conflict):
                async with self.holding(table_id, request) as held:
                    return await held.change(make_change)

    @asynccontextmanager
    async def holding(self, table_id: int, request: Request | None) -> AsyncIterator[Held]:
        """Keeps every other change to the table waiting, and leaves the database free for other tables.

        A request counts once, and marks its person as being at the table.
        """
        async with self._lock(table_id):
            await self.uptime.downtime()
            async with self.database.transaction(write=False) as db:
                if request:
                    await _check_is_new(db, request)
                loaded = await self._load(db, table_id)
            table, stored, everyone = self._made_up_for(loaded), loaded.stored, loaded.everyone

            async def store(make_change: MakeChange) -> Table:
                if (change := make_change(table, everyone)) is None:
                    return stored
                async with self.database.transaction() as db:
                    guests = change.table.guests
                    settings = everyone if guests == stored.guests else await load_settings(db, guests)
                    return await self._save(db, stored, change, settings, request)

            yield Held(table, store)

    async def run_autopilot(self, table_id: int) -> tuple[Table, Everyone]:
        """Makes the changes that are due, and returns the table as it left it, with its people's settings."""
        await self.uptime.downtime()
        async with self.database.transaction(write=False) as db:
            loaded = await self._load(db, table_id)
        if not self.serves(loaded.stored):
            await self._hand_over(loaded)
            return loaded.stored, loaded.everyone
        for _ in range(AUTOPILOT_BURST):
            if (change := self._unasked(loaded)) is None:
                await self._plan_anew(loaded)
                break
            # It thought outside the lock. If somebody acted meanwhile, it thinks again.
            try:
                async with self._lock(table_id), self.database.transaction() as db:
                    stored = await self._save(db, loaded.stored, change, loaded.everyone, None)
                loaded = loaded._replace(stored=stored)
            except Conflict:
                async with self.database.transaction(write=False) as db:
                    loaded = await self._load(db, table_id)
        return loaded.stored, loaded.everyone

    def serves(self, table: Table) -> bool:
        """Any other is played and posted by another process."""
        return self.uptime.shards.serves(table.guild_id)

    async def _hand_over(self, loaded: _Loaded) -> None:
        if loaded.stored.is_open:
            async with self.database.transaction() as db:
                await table_rows.set_due(db, loaded.row, self.now())

    def table_of(self, row: TableRow) -> Table:
        if row.game not in self.games:
            raise snapshots.FromNewerRelease
        return self._decoded(row.game, row.snapshot, row.number)

    def _decode(self, game: str, snapshot: str, number: int | None) -> Table:
        # Format 1's games were given their numbers in the row alone.
        return replace(snapshots.load_table(self.games[game], snapshot), number=number)

    def readable(self, rows: list[TableRow]) -> list[Table]:
        found = []
        for row in rows:
            with suppress(snapshots.UnreadableTable):
                found.append(self.table_of(row))
        return found

    def _lock(self, table_id: int) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())

    def _unasked(self, loaded: _Loaded) -> Change | None:
        table, now = self._made_up_for(loaded), self.now()
        change = autopilot.next_change(self.games[table.game], table, loaded.everyone, now, self._random)
        # Its message gives a deadline that has moved. An unshown table's is put right when it is shown.
        is_outdated = table is not loaded.stored and not lost_time.is_late(loaded.stored, loaded.posting, now)
        if not change and is_outdated and _is_due(loaded, now):
            return Change(table, TableNote("clocks_moved", now))
        return change

    async def _plan_anew(self, loaded: _Loaded) -> None:
        """A table that was due and had nothing to do must not stay at the head of the sweep."""
        if _is_due(loaded, now := self.now()):
            table = self._made_up_for(loaded)
            due_at = autopilot.due_at(self.games[table.game], table, loaded.everyone, now)
            least = MINUTE if lost_time.is_late(loaded.stored, loaded.posting, now) else 1
            async with self.database.transaction() as db:
                await table_rows.set_due(db, loaded.row, due_at and max(due_at, now + least))

    def _made_up_for(self, loaded: _Loaded) -> Table:
        downtime = self.uptime.of(loaded.stored)
        return lost_time.made_up_for(loaded.stored, loaded.posting, downtime, loaded.everyone, self.now())

    async def _load(self, db: Connection, table_id: int) -> _Loaded:
        table = self.table_of(row := await _row(db, table_id))
        posting = snapshots.load_posting((await postings.get(db, table_id)).posting)
        return _Loaded(row, table, deadlines.as_they_apply(table, await load_settings(db, table.guests)), posting)

    async def _save(
        self, db: Connection, old: Table | None, change: Change, everyone: Everyone, request: Request | None
    ) -> Table:
        game, now = self.games[change.table.game], self.now()
        everyone, spared = deadlines.as_they_apply(change.table, everyone), set[int]()
        if request:
            change = attended(change, request)
            spared = await ration.spend(db, request.person.id, pings.rationed(change) - {request.person.id}, now)
        change = pings.timed(change, everyone, now, spared)
        table = replace(change.table, version=change.table.version + len(change.entries), changed_at=now)
        table = await self.servers.admitted(db, old, table)
        if table.number is None and (table.state is not None or table.home) and not table.is_practice:
            table = replace(table, number=await table_rows.next_number(db, table.guild_id))
        is_newly_held = not old or _held_channel(old) != _held_channel(table)
        if is_newly_held and await table_rows.open_in(db, _held_channel(table)):
            raise ChannelTaken
        row = TableRow(
            id=table.id,
            guild_id=table.guild_id,
            channel_id=_held_channel(table),
            game=table.game,
            is_open=table.is_open,
            is_lobby=table.stage == "lobby",
            version=table.version,
            due_at=autopilot.due_at(game, table, everyone, now),
            snapshot=snapshots.dump(game, table),
            number=table.number,
            ended_at=None if table.is_open else now,
        )
        await (table_rows.update(db, row, old.version) if old else table_rows.insert(db, row))
        await logs.append(db, row, request.id if request else None, [snapshots.dump(game, e) for e in change.entries])
        await postings.make_due(db, row, now)
        await people.update_guests(db, row, old.guests if old else set(), table.guests)
        await figures.record(db, change)
        await endings.record(db, old, change, now)
        for follower in self.followers:
            await follower(db, old, table)
        return table


def _held_channel(table: Table) -> int:
    """One that waits for its thread holds none, and its row has a number that no channel or other table has."""
    return -table.id if table.awaits_thread else table.channel_id


async def _check_is_new(db: Connection, request: Request) -> None:
    if await logs.is_logged(db, request.id):
        raise AlreadyDone


async def _check_has_room(db: Connection, guild_id: int) -> None:
    if guild_id != NO_SERVER and len(await table_rows.open_in_guild(db, guild_id)) >= TABLES_A_SERVER:
        raise Unavailable(
            lazy("This server has {most} open tables, which is the limit. End one first.", most=TABLES_A_SERVER)
        )


async def _row(db: Connection, table_id: int) -> TableRow:
    if (row := await table_rows.by_id(db, table_id)) is None:
        raise NoSuchTable(lazy("I have no record of that table."))
    return row


def _is_due(loaded: _Loaded, now: float) -> bool:
    """By its row, unless it has been stored again since that was read."""
    return loaded.row.version == loaded.stored.version and loaded.row.due_at is not None and loaded.row.due_at <= now
