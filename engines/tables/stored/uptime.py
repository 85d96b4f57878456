"""The bot's one clock, and how long it has been down. Each table makes up for that when it is next loaded."""

from collections.abc import Callable

from engines.store import clubs, postings, table_rows, uptime
from engines.store.database import Database
from engines.tables.lost_time import SMALLEST_STEP

Clock = Callable[[], float]
"""Seconds since the Unix epoch."""

_BEAT_SECONDS = 30


class Uptime:
    longest_gap: float = 120
    """A running bot that was silent for longer was asleep or cut off."""

    def __init__(self, database: Database, now: Clock) -> None:
        self._database = database
        self._now = now
        self._seen_at: float | None = None
        self.last_known: float = 0
        """What `downtime` last gave, for a reader that must not write."""

    async def downtime(self) -> float:
        """In seconds, in all. Asking is also the heartbeat. A bot that cannot save moves counts as down."""
        is_fresh = self._seen_at is not None and -SMALLEST_STEP <= self._now() - self._seen_at < _BEAT_SECONDS
        if not is_fresh or self._database.has_failed:
            await self._beat()
        return self.last_known

    async def _beat(self) -> None:
        async with self._database.transaction() as db:
            now, had_failed = self._now(), self._database.has_failed
            seen_at, downtime = await uptime.get(db) or (now, 0)
            if had_failed:
                await uptime.check_room(db)
            if now < seen_at - SMALLEST_STEP:
                # What was planned by the wrong clock may lie far ahead, so every table is looked at anew.
                await table_rows.bring_forward(db, now)
                await postings.bring_forward(db, now)
                await clubs.bring_forward(db, now)
            elif self._seen_at is None or had_failed or now - seen_at > self.longest_gap:
                downtime += max(0, now - seen_at)
            await uptime.save(db, now, downtime)
            self._database.has_failed = False
        self._seen_at, self.last_known = now, downtime
        await self._database.note_progress()
