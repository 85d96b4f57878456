"""The bot's one clock, and how long each shard has been down. Each table makes up for that when it is next loaded."""

from collections.abc import Callable

from engines.store import clubs, postings, table_rows, uptime
from engines.store.database import Connection, Database
from engines.store.shards import Shards
from engines.store.uptime import Beat
from engines.tables.lost_time import SMALLEST_STEP
from engines.tables.table import Table

Clock = Callable[[], float]
"""Seconds since the Unix epoch."""

_BEAT_SECONDS = 30
_ALL_SHARDS = -1
"""As a lock's key, which is otherwise a server's or a user's id."""


class Uptime:
    longest_gap: float = 120
    """A running bot that was silent for longer was asleep or cut off."""

    def __init__(self, database: Database, now: Clock, shards: Shards | None = None) -> None:
        self.shards = shards or database.shards
        self.is_connected: Callable[[int], bool] = lambda _shard: True
        self._database = database
        self._now = now
        self._beats: dict[int, Beat] = {}

    @property
    def connected(self) -> Shards:
        return Shards(tuple(filter(self.is_connected, self.shards.ids)), self.shards.count)

    def of(self, table: Table) -> float:
        """Its shard's downtime, at the last heartbeat. Another process makes up for that of its own tables."""
        beat = self._beats.get(self.shards.shard_of(table.guild_id))
        return beat.downtime if beat else table.downtime

    async def downtime(self) -> float:
        """In seconds, of the shard that has had most. Asking is the heartbeat of all that are connected.

        A bot that cannot save moves counts as down.
        """
        if any(self._is_due(shard) and self.is_connected(shard) for shard in self.shards.ids):
            await self._beat()
        return max((beat.downtime for beat in self._beats.values()), default=0)

    def _is_due(self, shard: int) -> bool:
        beat = self._beats.get(shard)
        return not beat or self._database.has_failed or not -SMALLEST_STEP <= self._now() - beat.seen_at < _BEAT_SECONDS

    async def _beat(self) -> None:
        # While it waited for the disk, other tasks would read the old `_beats`. `note_progress` flushes it.
        async with self._database.transaction(durable=False) as db:
            now, had_failed, beats = self._now(), self._database.has_failed, {}
            stored = await self._stored(db, now)
            if had_failed:
                await db.check_room()
            for shard in self.connected.ids:
                _shard, count, seen_at, downtime = stored[shard]
                if now < seen_at - SMALLEST_STEP:
                    # What was planned by the wrong clock may lie far ahead, so every table is looked at anew.
                    for rows in (table_rows, postings, clubs):
                        await rows.bring_forward(db, now, Shards((shard,), count))
                elif shard not in self._beats or had_failed or now - seen_at > self.longest_gap:
                    downtime += max(0, now - seen_at)
                beats[shard] = Beat(shard, count, now, downtime)
                await uptime.save(db, beats[shard])
            self._database.has_failed = False
        self._beats |= beats
        await self._database.note_progress()

    async def _stored(self, db: Connection, now: float) -> dict[int, Beat]:
        """When the number of shards changes, a server may land on any. Each goes on from the worst off, once."""
        await db.lock(_ALL_SHARDS)
        beats, count = await uptime.get(db), self.shards.count
        if not beats or beats[0].shards != count:
            worst = max(beats, key=lambda beat: beat.downtime - beat.seen_at, default=Beat(0, 0, now, 0))
            await uptime.replace_all(db, beats := [worst._replace(shard=one, shards=count) for one in range(count)])
        return {beat.shard: beat for beat in beats}
