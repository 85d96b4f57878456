"""All that lies above the tables, and what concerns several parts of it at once: settings, bans and forgetting."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import msgspec

from engines.club import entries
from engines.club.bulletins import Topic
from engines.club.stored import queue
from engines.club.stored.noticeboard import Noticeboard
from engines.club.stored.queue import Queue
from engines.club.stored.tournaments import Tournaments
from engines.club.tournament import Tournament
from engines.refusals import Illegal
from engines.store import bulletins, clubs, servers, table_rows, tournament_rows, wishes
from engines.store.database import Connection
from engines.tables import fixtures, seats
from engines.tables.change import Change
from engines.tables.server import ServerSettings
from engines.tables.snapshots import UnreadableTable
from engines.tables.stored.servers import load_server
from engines.tables.stored.tables import Tables
from engines.tables.table import Table
from engines.text import lazy

_LOBBIES_READ, _GAMES_READ = 100, 30


class Activity(NamedTuple):
    """What is going on in a server."""

    lobbies: list[Table]
    """The longest open first."""
    running: int
    latest: list[Table]
    """Of the running games."""
    tournaments: list[Tournament]
    queueing: int


class Club:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.queue = Queue(tables)
        self.tournaments = Tournaments(tables)
        self.noticeboard = Noticeboard(tables.database)
        self._transaction = tables.database.transaction
        tables.followers.append(self._follow)

    async def due(self, most: int) -> list[int]:
        """The guilds."""
        async with self._transaction(write=False) as db:
            return await clubs.due(db, self.tables.now(), most, self.tables.uptime.connected)

    async def activity(self, guild_id: int) -> Activity:
        async with self._transaction(write=False) as db:
            lobbies = await table_rows.lobbies(db, guild_id, _LOBBIES_READ)
            running, latest = await table_rows.running(db, guild_id, _GAMES_READ)
        queueing = sum(wish.since is not None for wish in await self.queue.wishes(guild_id))
        read, tournaments = self.tables.readable, await self.tournaments.of_guild(guild_id)
        return Activity(read(lobbies[::-1]), running, read(latest), tournaments, queueing)

    async def change_settings(self, guild_id: int, rule: Callable[[ServerSettings], ServerSettings]) -> ServerSettings:
        await self.tables.uptime.downtime()
        async with self._transaction() as db:
            new = rule(old := await load_server(db, guild_id))
            await servers.save_settings(db, guild_id, msgspec.json.encode(new).decode())
            if new.games_channel:
                await bulletins.make_due(db, Topic(guild_id, "directory"), self.tables.now())
            else:
                await bulletins.outdate(db, Topic(guild_id, "directory"), self.tables.now())
            if new.ping_role:
                await bulletins.make_due(db, Topic(guild_id, "call"), self.tables.now())
            if (new.games_channel, new.channels) != (old.games_channel, old.channels):
                await self.queue.rehome(db, guild_id, new)
            lobbies = self.tables.readable(await table_rows.lobbies(db, guild_id, _LOBBIES_READ))
        if home := new.games_channel:
            for table in (table for table in lobbies if table.awaits_thread and not table.fixture):
                await self.tables.change(table.id, None, partial(_if_still_unhoused, home, self.tables.now()))
        return new

    async def ban(self, guild_id: int, user_id: int) -> int:
        """Gives the number of seats that they lost. Banning again does whatever a crash has left undone."""
        now = self.tables.now()
        async with self._transaction() as db:
            await servers.ban(db, guild_id, user_id)
            await queue.drop(db, guild_id, user_id, now)
            theirs = self.tables.readable(await table_rows.open_with(db, user_id, guild_id))
        for tournament in await self.tournaments.of_guild(guild_id):
            await self.tournaments.change(tournament.id, guild_id, partial(_without_banned, user_id))
        for table in theirs:
            with suppress(UnreadableTable):
                await self.tables.change(table.id, None, lambda latest, _everyone: seats.remove(latest, user_id, now))
        return sum(table.seat_of(user_id) is not None for table in theirs)

    async def unban(self, guild_id: int, user_id: int) -> None:
        async with self._transaction() as db:
            if not await servers.is_banned(db, guild_id, user_id):
                raise Illegal(lazy("They are not banned from games here."))
            await servers.unban(db, guild_id, user_id)

    async def forget(self, user_id: int) -> None:
        """Before their tables, so that they are not seated anew meanwhile."""
        for tournament_id in await self.tournaments.ids_of(user_id):
            await self.tournaments.change(tournament_id, None, lambda tournament: entries.forget(tournament, user_id))
        async with self._transaction() as db:
            for guild_id in await wishes.guilds_of(db, user_id):
                await queue.drop(db, guild_id, user_id, self.tables.now())

    async def _follow(self, db: Connection, old: Table | None, table: Table) -> None:
        now = self.tables.now()
        if table.fixture and old and old.is_open and (not table.is_open or old.people != table.people):
            await tournament_rows.set_due(db, table.fixture.tournament_id, now)
        if not table.is_practice and (table.stage == "lobby" or not old or _listing(old) != _listing(table)):
            await bulletins.outdate(db, Topic(table.guild_id, "directory"), now)
            if table.stage == "lobby" and not table.is_arranged:
                await bulletins.outdate(db, Topic(table.guild_id, "call"), now)


def _if_still_unhoused(home: int, now: float, table: Table, _everyone: object) -> Change | None:
    return fixtures.brought_to(table, home, now) if table.awaits_thread else None


def _listing(table: Table) -> object:
    """All that the games channel says of a running game."""
    return table.stage, table.channel_id, [seat.user_id if seat.is_person else None for seat in table.seats]


def _without_banned(user_id: int, tournament: Tournament) -> Tournament:
    if not entries.has_entered(tournament, user_id):
        return tournament
    # Before the start the ban itself keeps them out, and lifting it lets them in again.
    return entries.leave(tournament, user_id, "removed" if tournament.stage == "running" else "withdrew")
