"""Discord lets one shard in each bucket log in every five seconds, whichever process has it. discord.py does not."""

import asyncio
import time

from engines.store import uptime
from engines.store.database import Database
from engines.store.errors import StoreError

_GAP = 5.0


class Logins:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.buckets = 1
        """Discord's `max_concurrency`."""
        self._used: set[int] = set()

    async def wait_for_turn(self, shard_id: int) -> None:
        bucket, now = shard_id % self.buckets, time.time()
        try:
            async with self._database.transaction() as db:
                # A lone process starts at once. If its predecessor has only just logged in, Discord has it try again.
                queue = (self._database.shards.count + 1) * (self._database.is_shared or bucket in self._used)
                turn = await uptime.reserve_login(db, bucket, now, _GAP, now + queue * _GAP)
        except StoreError:
            turn = now + _GAP
        self._used.add(bucket)
        await asyncio.sleep(turn - now)
