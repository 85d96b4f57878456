"""The bot's life: open the database, log in, serve until stopped."""

import asyncio
import logging
import signal
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.client import Turntable
from bot.settings import Settings, SetupProblem
from engines.store.database import open_database

log = logging.getLogger(__name__)


async def serve(settings: Settings) -> None:
    if settings.api_url:
        Route.BASE = settings.api_url.rstrip("/")
    # The bot has no use for voice, so its libraries are not missed.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with open_database(settings.database) as database, Turntable(database) as bot:
        try:
            await bot.login(settings.token)
            if settings.gateway_url:
                # Only a client that knows its shard count uses the default gateway.
                DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.gateway_url)
                bot.shard_count, _, _ = await bot.http.get_bot_gateway()
            log.info("Games are saved in %s", settings.database)
            log.info("Invite the bot to a server: %s", bot.invite_link)
            await bot.connect()
        except discord.LoginFailure as error:
            raise SetupProblem(
                "Discord refused the token. Reset it on your application's Bot page, and put the new one in "
                "DISCORD_TOKEN. The client secret and the public key are not the token."
            ) from error
        except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
            check = "TURNTABLE_API_URL" if settings.api_url else "the network"
            raise SetupProblem(f"Cannot reach Discord ({error}). Check {check}, and try again.") from error


def until_stopped(main: Coroutine[Any, Any, None]) -> None:
    """Runs until it ends, or Ctrl+C or SIGTERM cancels it."""

    async def cancellable() -> None:
        task = asyncio.ensure_future(main)
        with suppress(NotImplementedError):  # Windows has no signal handlers in its event loop.
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
        await task

    with suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(cancellable())
