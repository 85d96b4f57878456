"""The bot's one clock, and how long it has been down. Each table makes up for that when it is next loaded."""

from collections.abc import Callable

from engines.store import uptime
from engines.store.database import Database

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
        self._downtime: float = 0

    async def downtime(self) -> float:
        """In seconds, in all. Asking is also the heartbeat."""
        if self._seen_at is None or self._now() - self._seen_at >= _BEAT_SECONDS:
            async with self._database.transaction() as db:
                now = self._now()
                seen_at, downtime = await uptime.get(db) or (now, 0)
                if self._seen_at is None or now - seen_at > self.longest_gap:
                    downtime += max(0, now - seen_at)
                await uptime.save(db, now, downtime)
            self._seen_at, self._downtime = now, downtime
        return self._downtime
