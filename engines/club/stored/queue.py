"""Each server's queue. A match and its table are stored in one transaction, so nobody is seated twice."""

from collections.abc import Callable
from typing import NamedTuple

import msgspec

from engines.club import matching
from engines.club.bulletins import Topic
from engines.club.matching import Group, Wish
from engines.refusals import Refused
from engines.store import bulletins, wishes
from engines.store.database import Connection
from engines.structs import replace
from engines.tables.lobby import Terms
from engines.tables.seat import Seat
from engines.tables.server import ServerSettings
from engines.tables.starting import Arrangement
from engines.tables.stored.people import load_settings
from engines.tables.stored.servers import load_server
from engines.tables.stored.tables import Tables
from engines.tables.table import Person, Table
from engines.times import HOUR


class Outcome(NamedTuple):
    wish: Wish
    seated: list[Table]
    """The tables that were opened."""


class Queue:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self.counts = {name: game.seats(game.variants[0]) for name, game in tables.games.items()}

    async def wishes(self, guild_id: int) -> list[Wish]:
        async with self._tables.database.transaction(write=False) as db:
            return await _load(db, guild_id)

    def first_wish(self, person: Person) -> Wish:
        return Wish(person, self._tables.now(), tuple(self.counts))

    async def change(self, guild_id: int, person: Person, rule: Callable[[Wish], Wish]) -> Outcome:
        """Stores what the rule makes of the person's wish, and seats all who then fit."""
        await self._tables.uptime.downtime()
        async with self._tables.database.transaction() as db:
            await db.lock(guild_id)
            everybody = {wish.person.id: wish for wish in await _load(db, guild_id)}
            old = everybody.get(person.id) or self.first_wish(person)
            wish = replace(rule(old), person=person, changed_at=self._tables.now())
            if wish.since is not None:
                await self._tables.servers.require_place(db, guild_id, person.id)
            await self._save(db, guild_id, wish)
            seated = await self._seat(db, guild_id)
            return Outcome(next(one for one in await _load(db, guild_id) if one.person.id == person.id), seated)

    async def tend(self, guild_id: int) -> None:
        """Drops what has lapsed, and offers tables that are one short."""
        now = self._tables.now()
        async with self._tables.database.transaction(write=False) as db:
            if not (due := await wishes.due(db, guild_id, now)):
                return
        async with self._tables.database.transaction() as db:
            await db.lock(guild_id)
            for wish in (wish for wish in await _load(db, guild_id) if wish.person.id in due):
                await (
                    drop(db, guild_id, wish.person.id, now) if wish.lapses_at <= now else self._save(db, guild_id, wish)
                )
            await self._seat(db, guild_id)

    async def offer_again(self, guild_id: int, user_id: int) -> None:
        """The table that they were to be offered has fallen apart, so that offer does not count."""
        async with self._tables.database.transaction() as db:
            for wish in (wish for wish in await _load(db, guild_id) if wish.person.id == user_id):
                await self._save(db, guild_id, replace(wish, was_offered=False))

    async def rehome(self, db: Connection, guild_id: int, settings: ServerSettings) -> None:
        """Where tables may open has changed. Whoever is left with no such channel must join again."""
        for wish in (wish for wish in await _load(db, guild_id) if wish.since is not None):
            home = settings.games_channel or wish.home
            await self._save(db, guild_id, replace(wish, home=home) if settings.allows(home) else matching.left(wish))
        await self._seat(db, guild_id)

    async def _seat(self, db: Connection, guild_id: int) -> list[Table]:
        now, seated = self._tables.now(), list[Table]()
        waiting = await _waiting(db, guild_id, now)
        while groups := matching.matches(waiting, self.counts):
            placeless = [wish for wish in groups[0].wishes if not await self._has_place(db, guild_id, wish)]
            if not placeless:
                seated.append(await self._open(db, guild_id, groups[0]))
            for wish in placeless or groups[0].wishes:
                # Whoever has no place keeps their turn, and is tried again.
                await (
                    self._save(db, guild_id, wish, now + HOUR)
                    if placeless
                    else self._save(db, guild_id, matching.left(wish))
                )
                waiting.remove(wish)
        offers = matching.one_short(waiting, self.counts, now)
        for wish in (wish for wish in waiting if wish.person.id in offers and not wish.was_offered):
            settings = (await load_settings(db, [wish.person.id]))[wish.person.id]
            await self._save(db, guild_id, replace(wish, was_offered=True))
            await bulletins.make_due(db, Topic(guild_id, "offer", wish.person.id), settings.awake_at(now))
        return seated

    async def _has_place(self, db: Connection, guild_id: int, wish: Wish) -> bool:
        """They may have sat down at other tables since they joined the queue."""
        try:
            await self._tables.servers.require_place(db, guild_id, wish.person.id)
        except Refused:
            return False
        return True

    async def _open(self, db: Connection, guild_id: int, group: Group) -> Table:
        game, language = self._tables.games[group.kind.game], (await load_server(db, guild_id)).language
        terms = Terms(game.variants[0], group.kind.pace, language=language or group.wishes[0].language)
        seats = [
            Seat(wish.person.name, wish.person.username, wish.joined_with, wish.person.id, language=wish.language)
            for wish in group.wishes
        ]
        return await self._tables.arrange(
            db, Arrangement(guild_id, group.home, terms, seats), game.id, self._tables.now()
        )

    async def _save(self, db: Connection, guild_id: int, wish: Wish, due_at: float | None = None) -> None:
        now = self._tables.now()
        await wishes.save(db, guild_id, wish.person.id, msgspec.json.encode(wish).decode(), due_at or wish.due_at(now))
        await bulletins.outdate(db, Topic(guild_id, "directory"), now)


async def drop(db: Connection, guild_id: int, user_id: int, now: float) -> None:
    await db.lock(guild_id)
    await wishes.delete(db, guild_id, user_id)
    await bulletins.delete(db, Topic(guild_id, "offer", user_id))
    await bulletins.outdate(db, Topic(guild_id, "directory"), now)


async def _load(db: Connection, guild_id: int) -> list[Wish]:
    return [msgspec.json.decode(text, type=Wish) for text in await wishes.of_guild(db, guild_id)]


async def _waiting(db: Connection, guild_id: int, now: float) -> list[Wish]:
    return [wish for wish in await _load(db, guild_id) if wish.since is not None and now < wish.lapses_at]
