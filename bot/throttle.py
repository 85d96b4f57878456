"""Holds the bot's requests below Discord's global limit.

discord.py backs off only once it is refused, and Discord bans an address that is refused too often.
"""

import aiohttp
from aiolimiter import AsyncLimiter

REQUESTS_A_SECOND = 50
"""What Discord allows a bot, unless its owner was granted more."""
LEAST_REQUESTS_A_SECOND = 5
_BURST = 2


def throttle(requests_a_second: int) -> aiohttp.TraceConfig:
    """Spaces requests evenly, retries included, so that no second has more than so many."""
    limiter = AsyncLimiter(_BURST, _BURST / (requests_a_second - _BURST))

    async def wait_for_turn(_session: object, _context: object, request: aiohttp.TraceRequestStartParams) -> None:
        # Answers to interactions do not bear the bot's token, and do not count.
        if aiohttp.hdrs.AUTHORIZATION in request.headers:
            await limiter.acquire()

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(wait_for_turn)
    return trace
