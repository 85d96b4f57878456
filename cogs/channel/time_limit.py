"""The time limit of every request. discord.py's own is five minutes."""

import asyncio
from collections.abc import Awaitable
from typing import TypeVar

import discord

from cogs.channel import metrics
from cogs.channel.failures import DISCORD_FAILURES, code_of

ResultT = TypeVar("ResultT")

SECONDS = 15.0
_SLOWEST_UPLOAD = 100_000
"""Bytes a second."""


async def in_time(client: discord.Client, request: Awaitable[ResultT], upload: int = 0) -> ResultT:
    """Raises `TimeoutError`, and the request may still have been carried out. `upload` is in bytes."""
    try:
        async with asyncio.timeout(SECONDS + upload // _SLOWEST_UPLOAD):
            return await request
    except DISCORD_FAILURES as error:
        status = 429 if isinstance(error, discord.RateLimited) else getattr(error, "status", 0)
        metrics.ERRORS.labels(status, code_of(error)).inc()
        # A request that meets the global limit bars all others until it has slept, and for good if it is cut short.
        if isinstance(error, TimeoutError) and (all_clear := client.http._global_over):
            all_clear.set()
        raise
