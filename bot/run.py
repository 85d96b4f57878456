"""The bot's life: open the database, log in, serve until stopped."""

import asyncio
import logging
import signal
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.client import Turntable
from bot.settings import HostSettings, SetupProblem
from engines.store.database import open_database

log = logging.getLogger(__name__)

_SPARE_LOGINS = 200


def pointed_at(settings: HostSettings) -> None:
    if settings.api_url:
        Route.BASE = settings.api_url.rstrip("/")
    if settings.gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.gateway_url)
    # The bot has no use for voice, so its libraries are not missed.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


@contextmanager
def reaching_discord(settings: HostSettings) -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure as error:
        raise SetupProblem(
            "Discord refused the token. Reset it on your application's Bot page, and put the new one in "
            "DISCORD_TOKEN. The client secret and the public key are not the token."
        ) from error
    except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
        check = "TURNTABLE_API_URL" if settings.api_url else "the network"
        raise SetupProblem(f"Cannot reach Discord ({error}). Check {check}, and try again.") from error


async def serve(settings: HostSettings) -> None:
    pointed_at(settings)
    async with (
        open_database(settings.database) as database,
        Turntable(database, requests_a_second=settings.requests_a_second) as bot,
    ):
        with reaching_discord(settings):
            await bot.login(settings.token)
            shards, _url, logins = await bot.http.get_bot_gateway()
            if settings.gateway_url:
                # Only a client that knows its shard count uses the default gateway.
                bot.shard_count = shards
            log.info("Games are saved in %s", settings.database)
            log.info("Invite the bot to a server: %s", bot.invite_link)
            if pause := login_pause(logins["remaining"], logins["reset_after"] / 1000, shards):
                log.warning("Few of today's logins are left, as after a crash loop. Waiting %d seconds.", pause)
                await asyncio.sleep(pause)
            await bot.connect()


def login_pause(remaining: int, seconds_to_reset: float, shards: int) -> float:
    """Spreads the last logins over the rest of the day, since Discord resets the token of a bot that runs out."""
    return 0 if remaining > _SPARE_LOGINS + shards else seconds_to_reset / max(1, remaining // shards - 1)


def until_stopped(main: Coroutine[Any, Any, None]) -> None:
    """Runs until it ends, or Ctrl+C or SIGTERM cancels it."""

    async def cancellable() -> None:
        task = asyncio.ensure_future(main)
        with suppress(NotImplementedError):  # Windows has no signal handlers in its event loop.
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
        await task

    with suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(cancellable())
