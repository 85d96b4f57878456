"""Two processes with a shard each and a spare, to which things keep happening."""

import asyncio
import random
import statistics
import time
from collections import Counter
from contextlib import AsyncExitStack

from tests.harness.process import started

BETWEEN_KILLS = (2, 5)
"""In seconds. A shard may log in only every five."""


class Fleet:
    def __init__(self, standin, folder, cluster, address):
        self.standin, self.folder, self.cluster, self.address = standin, folder, cluster, address
        self.random, self.counts, self.takeovers = random.Random(0), Counter(), []
        self.running = {}
        """Each process, with its shard. The oldest comes first."""
        standin.login_buckets = 2

    async def harry(self, kills):
        async with AsyncExitStack() as stack:
            await self._fill_up(stack)
            await self.standin.gateway.ready.wait()
            for number in range(1, kills + 1):
                await asyncio.sleep(self.random.uniform(*BETWEEN_KILLS))
                await self._trouble(number)
                await self._fill_up(stack)
                await self._kill_one()
                await self._fill_up(stack)
        logins = self.standin.gateway.logins
        gaps = [
            min((at - since for own, at in logins if own == shard and at > since), default=0)
            for shard, since in self.takeovers
        ]
        return {**self.counts, "takeovers": len(gaps), "median_takeover_s": round(statistics.median(gaps or [0]), 1)}

    async def _fill_up(self, stack):
        """As a service manager would. One that finds the database down at its start exits."""
        self.counts["exits"] += sum(process.returncode is not None for process in self.running)
        self.running = {process: shard for process, shard in self.running.items() if process.returncode is None}
        while len(self.running) < 3:
            shard = min({0, 1} - set(self.running.values()), default=self.random.randrange(2))
            bot = started(self.standin, self.folder, database=self.address, shards=f"{shard}/2")
            self.running[await stack.enter_async_context(bot)] = shard

    async def _kill_one(self):
        process = self.random.choice(list(self.running))
        is_serving = process == next(one for one, own in self.running.items() if own == self.running[process])
        if (shard := self.running.pop(process)) in self.running.values() and is_serving:
            self.takeovers.append((shard, time.monotonic()))
        process.kill()
        await process.wait()

    async def _trouble(self, number):
        cluster = self.cluster
        if number % 10 == 0:
            await asyncio.to_thread(cluster.stop, "immediate" if number % 20 else "fast")
            await asyncio.sleep(self.random.uniform(0, 3))
            await asyncio.to_thread(cluster.start)
            self.counts["database_restarts"] += 1
        elif number % 3 == 0:
            self.counts["cut_connections"] += await asyncio.to_thread(cluster.cut, self.address, "random() < 0.6")
        elif number % 7 == 0:
            await self.standin.gateway.disconnect()
            self.counts["gateway_drops"] += 1
        else:
            return
        await asyncio.sleep(self.random.uniform(*BETWEEN_KILLS))
