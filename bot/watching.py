"""`/healthz` and `/metrics`, for whatever watches the process from outside."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, Gauge, ProcessCollector, generate_latest

from bot.client import Turntable
from bot.settings import Listening, SetupProblem
from cogs.channel.metrics import REGISTRY
from engines.store import table_rows
from engines.store.database import Database
from engines.store.errors import StoreError

_SPARE = Gauge("turntable_spare", "1 while the process waits for its shards", registry=REGISTRY)
_SHARDS = Gauge("turntable_shards", "Shards that the process serves", registry=REGISTRY)
_CONNECTED = Gauge("turntable_shards_connected", "Those that are connected", registry=REGISTRY)
_DATABASE = Gauge("turntable_database_up", "1 while the database takes moves", registry=REGISTRY)
_UNSHOWN = Gauge("turntable_oldest_unshown_seconds", "Age of the oldest change yet to be posted", registry=REGISTRY)
_TABLES = Gauge("turntable_tables", "Open tables in the process's servers", ("stage",), registry=REGISTRY)
ProcessCollector(registry=REGISTRY)


class Watch:
    def __init__(self) -> None:
        self.bot: Turntable | None = None
        self._waiting_on: Database | None = None

    def stand_by(self, database: Database) -> None:
        self.bot, self._waiting_on = None, database

    @property
    def _is_ready_spare(self) -> bool:
        return bool(self._waiting_on and self._waiting_on.is_reachable)

    @asynccontextmanager
    async def listening(self, where: Listening | None) -> AsyncIterator[None]:
        app = web.Application()
        app.add_routes([web.get("/healthz", self._health), web.get("/metrics", self._metrics)])
        await (runner := web.AppRunner(app, access_log=None, shutdown_timeout=1)).setup()
        try:
            try:
                if where:
                    await web.TCPSite(runner, where.host, where.port).start()
            except OSError as error:
                raise SetupProblem(
                    f"Cannot listen on {where} ({error.strerror}). Give TURNTABLE_METRICS a free port of this computer."
                ) from error
            yield
        finally:
            await runner.cleanup()

    async def _health(self, _request: web.Request) -> web.Response:
        if not (bot := self.bot):
            if self._is_ready_spare:
                return web.Response(text="spare\n")
            return web.Response(text="the database fails\n" if self._waiting_on else "starting\n", status=503)
        uptime = bot.tables.uptime
        troubles = {
            "the database fails": not _has_database(bot),
            "a shard is not connected": uptime.connected != uptime.shards,
            "Discord refuses the bot": bot.publisher.line.is_cut,
        }
        found = [trouble for trouble, is_so in troubles.items() if is_so]
        return web.Response(text="\n".join(found or ["ok"]) + "\n", status=503 if found else 200)

    async def _metrics(self, _request: web.Request) -> web.Response:
        bot = self.bot
        _SPARE.set(bot is None and bool(self._waiting_on))
        _SHARDS.set(len(bot.tables.uptime.shards.ids) if bot else 0)
        _CONNECTED.set(len(bot.tables.uptime.connected.ids) if bot else 0)
        _UNSHOWN.set(0)
        _TABLES.clear()
        if bot:
            with suppress(StoreError):
                await _read_store(bot)
        _DATABASE.set(_has_database(bot) if bot else self._is_ready_spare)
        return web.Response(body=generate_latest(REGISTRY), headers={"Content-Type": CONTENT_TYPE_LATEST})


def _has_database(bot: Turntable) -> bool:
    return not (bot.tables.database.has_failed or bot.tables.database.is_cut_off)


async def _read_store(bot: Turntable) -> None:
    database = bot.tables.database
    async with database.transaction(write=False) as db:
        counts = await table_rows.open_by_stage(db, database.shards)
    for stage, count in zip(("lobby", "playing"), counts, strict=True):
        _TABLES.labels(stage).set(count)
    if since := await bot.publisher.outbox.oldest_unshown():
        _UNSHOWN.set(max(0, time.time() - since))
