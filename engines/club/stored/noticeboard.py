"""The stored bulletins: which are due, and what is known of each."""

from typing import NamedTuple, cast

import msgspec

from engines.club.bulletins import Bulletin, Kind, Topic
from engines.store import bulletins
from engines.store.database import Database


class Pinned(NamedTuple):
    topic: Topic
    bulletin: Bulletin
    revision: int


class Noticeboard:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def due(self, guild_id: int, now: float) -> list[Topic]:
        async with self._database.transaction(write=False) as db:
            keys = await bulletins.due(db, guild_id, now)
        return [Topic(guild, cast(Kind, kind), subject, part) for guild, kind, subject, part in keys]

    async def get(self, topic: Topic) -> Pinned | None:
        async with self._database.transaction(write=False) as db:
            row = await bulletins.get(db, topic)
        return Pinned(topic, msgspec.json.decode(row.bulletin, type=Bulletin), row.revision) if row else None

    async def outdate(self, topic: Topic, now: float) -> None:
        async with self._database.transaction() as db:
            await bulletins.outdate(db, topic, now)

    async def save(self, topic: Topic, bulletin: Bulletin) -> Bulletin:
        async with self._database.transaction() as db:
            await bulletins.save(db, topic, msgspec.json.encode(bulletin).decode())
        return bulletin

    async def settle(self, pinned: Pinned, bulletin: Bulletin, due_at: float | None) -> None:
        """It stays due if it has been outdated meanwhile."""
        async with self._database.transaction() as db:
            await bulletins.save(db, pinned.topic, msgspec.json.encode(bulletin).decode())
            await bulletins.set_due(db, pinned.topic, pinned.revision, due_at)

    async def put_off(self, pinned: Pinned, until: float) -> None:
        async with self._database.transaction() as db:
            await bulletins.set_due(db, pinned.topic, pinned.revision, until)

    async def take_down(self, pinned: Pinned) -> None:
        """Unless it has been outdated meanwhile."""
        async with self._database.transaction() as db:
            await bulletins.delete(db, pinned.topic, pinned.revision)
