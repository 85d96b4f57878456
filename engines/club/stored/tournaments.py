"""All stored tournaments. A round and its tables are stored in one transaction, and so is each result."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

import msgspec

from engines.club import entries, pairing, rounds
from engines.club.bulletins import CANCELLED, Topic
from engines.club.tournament import SIGN_UP_LASTS, Round, Tournament
from engines.refusals import Stale, Unavailable
from engines.store import bulletins, table_rows, tournament_rows
from engines.store.database import Connection
from engines.store.errors import Conflict
from engines.store.tournament_rows import TournamentRow
from engines.structs import replace
from engines.tables.change import Change
from engines.tables.snapshots import UnreadableTable
from engines.tables.stored.servers import require_not_banned
from engines.tables.stored.tables import AlreadyDone, Tables
from engines.tables.table import Table
from engines.text import lazy
from engines.times import DAY

log = logging.getLogger(__name__)

OPEN_A_SERVER = 5
_BETWEEN_TABLES = 1
"""Seconds. A round's tables are shown one after the other, so that the rest are not kept waiting."""


class Tournaments:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._transaction = tables.database.transaction
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def get(self, tournament_id: int, guild_id: int | None = None) -> Tournament:
        """With a guild, another server's is as good as none."""
        async with self._transaction(write=False) as db:
            return await _load(db, tournament_id, guild_id)

    async def of_guild(self, guild_id: int, most_over: int = 0) -> list[Tournament]:
        """The open ones, and then so many that are over, each the newest first."""
        async with self._transaction(write=False) as db:
            texts = await tournament_rows.of_guild(db, guild_id, is_open=True, most=OPEN_A_SERVER)
            texts += await tournament_rows.of_guild(db, guild_id, is_open=False, most=most_over)
        return [msgspec.json.decode(text, type=Tournament) for text in texts]

    async def ids_of(self, user_id: int) -> list[int]:
        async with self._transaction(write=False) as db:
            return await tournament_rows.ids_of(db, user_id)

    async def create(self, tournament: Tournament) -> Tournament:
        async with self._transaction() as db:
            if await tournament_rows.by_id(db, tournament.id):
                raise AlreadyDone
            others = await tournament_rows.of_guild(db, tournament.guild_id, is_open=True, most=OPEN_A_SERVER)
            tournament = entries.named_apart(tournament, [msgspec.json.decode(one, type=Tournament) for one in others])
            if len(others) == OPEN_A_SERVER:
                reason = lazy("This server has {most} open tournaments, which is the limit.", most=OPEN_A_SERVER)
                raise Unavailable(reason, lazy("Wait for one to end, or cancel one."))
            await bulletins.make_due(db, Topic(tournament.guild_id, "card", tournament.id), self._tables.now())
            return await self._save(db, None, tournament, self._tables.now())

    async def change(
        self, tournament_id: int, guild_id: int | None, rule: Callable[[Tournament], Tournament]
    ) -> Tournament:
        """It is then due, so that whatever follows from the change is done even after a crash."""
        async with self._lock(tournament_id), self._transaction() as db:
            await db.lock(tournament_id)
            new = rule(old := await _load(db, tournament_id, guild_id))
            for user_id in new.guests - old.guests:
                await require_not_banned(db, new.guild_id, user_id)
            return await self._save(db, old, new, self._tables.now())

    async def due(self, guild_id: int) -> list[int]:
        async with self._transaction(write=False) as db:
            return await tournament_rows.due(db, guild_id, self._tables.now())

    async def put_off(self, tournament_id: int, until: float) -> None:
        async with self._transaction() as db:
            await tournament_rows.set_due(db, tournament_id, until)

    async def tend(self, tournament_id: int) -> None:
        """Does all that it is owed. It stays due until the last of that is stored, and each part can be done twice."""
        async with self._lock(tournament_id):
            await self._tables.uptime.downtime()
            await self._see_to_tables(await self.get(tournament_id))
            tournament = await self._collect(tournament_id)
            if tournament.stage == "running" and not tournament.unfinished:
                # If another process forgets an entrant meanwhile, it stays due.
                with suppress(Conflict):
                    await self._go_on(tournament, await asyncio.to_thread(pairing.next_round, tournament))

    async def _see_to_tables(self, tournament: Tournament) -> None:
        ids = [match.table_id for match in tournament.unfinished]
        for table_id in ids:
            try:
                while _owed(tournament, self._tables.now(), await self._tables.get(table_id)):
                    await self._tables.change(table_id, None, partial(_owed, tournament, self._tables.now()))
            except UnreadableTable:
                log.error("Tournament %s waits for table %s, which cannot be read", tournament.id, table_id)

    async def _collect(self, tournament_id: int) -> Tournament:
        """In one transaction with planning the next look, so that a table which closes meanwhile is not missed."""
        async with self._transaction() as db:
            await db.lock(tournament_id)
            old = new = await _load(db, tournament_id)
            now = self._tables.now()
            for match in old.unfinished if old.stage == "running" else ():
                row = await table_rows.by_id(db, match.table_id)
                if found := self._tables.readable([row] if row else []):
                    new = (rounds.without_leavers if found[0].is_open else rounds.with_result)(new, match, found[0])
                elif not (row and row.is_open) or now >= old.rounds[-1].began_at + old.format.round_limit:
                    new = rounds.with_draw(new, match)
            if new.stage == "sign_up" and now >= new.opened_at + SIGN_UP_LASTS:
                new = entries.cancel(new)
            if new != old:
                return await self._save(db, old, new, _due_at(new, now))
            await tournament_rows.set_due(db, new.id, _due_at(new, now))
            return new

    async def _go_on(self, tournament: Tournament, coming: Round | None) -> None:
        game, now, matches = self._tables.games[tournament.format.game], self._tables.now(), []
        async with self._transaction() as db:
            await bulletins.make_due(
                db, Topic(tournament.guild_id, "round", tournament.id, len(tournament.rounds)), now
            )
            if coming is None:
                await self._save(db, tournament, replace(tournament, stage="finished"), None)
                return
            for number, match in enumerate(coming.matches):
                arrangement = rounds.arrangement(game, tournament, coming, match)
                table = await self._tables.arrange(db, arrangement, game.id, now + number * _BETWEEN_TABLES)
                matches.append(replace(match, table_id=table.id))
            begun = replace(
                tournament, rounds=(*tournament.rounds, replace(coming, matches=tuple(matches), began_at=now))
            )
            await self._save(db, tournament, begun, _due_at(begun, now))

    async def _save(self, db: Connection, old: Tournament | None, new: Tournament, due_at: float | None) -> Tournament:
        new, now = replace(new, version=new.version + 1), self._tables.now()
        snapshot = msgspec.json.encode(new).decode()
        row = TournamentRow(
            new.id, new.guild_id, new.is_open, new.version, due_at, snapshot, None if new.is_open else now
        )
        await tournament_rows.save(db, row)
        await tournament_rows.update_entrants(db, new.id, old.guests if old else set(), new.guests)
        await bulletins.outdate(db, Topic(new.guild_id, "card", new.id), now)
        if new.stage == "cancelled" and new.entrants and old and old.is_open:
            await bulletins.make_due(db, Topic(new.guild_id, "round", new.id, CANCELLED), now)
        await bulletins.outdate(db, Topic(new.guild_id, "directory"), now)
        return new

    def _lock(self, tournament_id: int) -> asyncio.Lock:
        return self._locks.setdefault(tournament_id, asyncio.Lock())


def _owed(tournament: Tournament, now: float, table: Table, _everyone: object = None) -> Change | None:
    return rounds.owed_to(table, tournament, now)


def _due_at(tournament: Tournament, now: float) -> float | None:
    """A table that closes makes it due at once. The daily look is for one that cannot be read."""
    if tournament.stage == "sign_up":
        return tournament.opened_at + SIGN_UP_LASTS
    if tournament.stage == "running":
        return now + DAY if tournament.unfinished else now
    return None


async def _load(db: Connection, tournament_id: int, guild_id: int | None = None) -> Tournament:
    text = await tournament_rows.by_id(db, tournament_id)
    if text and guild_id in (None, (tournament := msgspec.json.decode(text, type=Tournament)).guild_id):
        return tournament
    raise Stale(lazy("This server has no such tournament."))
