"""The bot's life: log in, open the database, serve until stopped."""

import asyncio
import logging
import signal
import sys
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

import discord
import yarl
from discord.gateway import DiscordWebSocket

from bot.client import Turntable
from bot.connecting import FAILURES, cause_of, in_time, log_in, reaching_discord, visiting
from bot.emojis import keep_uploaded
from bot.games import BOXES
from bot.logins import Logins
from bot.settings import HostSettings, SetupProblem
from bot.watching import Watch
from cogs.kit import workers
from engines.store.database import Database, open_database, require_driver
from engines.store.errors import StoreError

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run

log = logging.getLogger(__name__)

_SPARE_LOGINS = 200
_WORKER = (sys.executable, "-P", "-m", "bot.worker")


class _Bot(Turntable):
    def __init__(self, database: Database, settings: HostSettings) -> None:
        shards = database.shards
        super().__init__(
            database,
            requests_a_second=settings.requests_a_second * len(shards.ids) // shards.count,
            privacy_url=settings.privacy_url,
            keep_days=settings.keep_days,
        )
        # A client that knows its shard count does not ask again, and uses the default gateway.
        self.shard_count, self.shard_ids = shards.count, list(shards.ids)
        self.logins = Logins(database)

    async def setup_hook(self) -> None:
        """Logging in calls this within its time limit, which work on a large database must not count against."""

    async def set_up(self) -> None:
        await super().setup_hook()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:  # noqa: ARG002
        await self.logins.wait_for_turn(shard_id or 0)


async def serve(settings: HostSettings) -> None:
    if not isinstance(settings.database, Path):
        require_driver()
    # Discord comes first, so that a wrong token or address leaves no new database behind.
    async with visiting(settings) as visitor:
        with reaching_discord(settings):
            recommended, _gateway_url, _logins = await in_time(visitor.http.get_bot_gateway())
        if settings.gateway_url:
            await _knock(visitor, settings.gateway_url)
    async with (
        (watch := Watch()).listening(settings.metrics),
        open_database(settings.database, settings.shards or recommended, as_spare=watch.stand_by) as database,
        workers.employing(settings.workers, _WORKER),
    ):
        while await _is_displaced(_serve_shards(settings, database, watch), database):
            watch.stand_by(database)
            await database.stand_by()


async def _is_displaced(serving: Coroutine[Any, Any, None], database: Database) -> bool:
    """Serves until that ends, or another process has the shards."""
    tasks = asyncio.create_task(serving), asyncio.create_task(database.displaced.wait())
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
    if not database.displaced.is_set():
        tasks[0].result()
    return database.displaced.is_set()


async def _serve_shards(settings: HostSettings, database: Database, watch: Watch) -> None:
    """It starts afresh if the database is lost before it has connected."""
    while True:
        try:
            return await _connect(settings, database, watch)
        except StoreError:
            if not (database.is_shared and database.has_failed):
                raise
            await asyncio.sleep(1)


async def _connect(settings: HostSettings, database: Database, watch: Watch) -> None:
    async with _Bot(database, settings) as bot:
        watch.bot = bot
        with reaching_discord(settings):
            await log_in(bot, settings.token)
            # A spare may have waited for days since it last asked.
            _count, gateway_url, logins = await in_time(bot.http.get_bot_gateway())
            bot.logins.buckets = logins["max_concurrency"]
            await bot.set_up()
            DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.gateway_url or gateway_url)
            where = settings.database.absolute() if isinstance(settings.database, Path) else settings.database
            log.info("Games are saved in %s", where)
            log.info("Invite the bot to a server: %s", bot.invite_link)
            if pause := login_pause(logins["remaining"], logins["reset_after"] / 1000, database.shards.count):
                log.warning("Few of today's logins are left, as after a crash loop. Waiting %d seconds.", pause)
                await asyncio.sleep(pause)
            async with _uploading_emojis(bot, settings):
                await bot.connect()


@asynccontextmanager
async def _uploading_emojis(bot: Turntable, settings: HostSettings) -> AsyncIterator[None]:
    async def once_ready() -> None:
        await bot.wait_until_ready()
        await keep_uploaded(bot, [icon for box in BOXES.values() for icon in box.look.icons], 0 in bot.shards)

    task = asyncio.create_task(once_ready()) if settings.emojis else None
    try:
        yield
    finally:
        if task:
            task.cancel()


async def _knock(client: discord.Client, gateway_url: str) -> None:
    """discord.py would try a wrong address for ever, with a traceback each time."""
    try:
        async with await in_time(client.http.ws_connect(gateway_url)) as socket:
            await in_time(socket.receive())
    except FAILURES as error:
        raise SetupProblem(
            f"Cannot reach the gateway ({cause_of(error)}). Check TURNTABLE_GATEWAY_URL, and try again."
        ) from error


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
        run(cancellable())
