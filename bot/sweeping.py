"""Finding what is due though nobody has acted, and trying stalled tables again when their server changes."""

import asyncio
import logging
import math
from contextlib import suppress

import discord
from discord.ext import commands, tasks

from bot import memory
from cogs.channel.publisher import Publisher
from cogs.club.steward import Steward
from engines.refusals import Refused
from engines.store.errors import StoreError
from engines.tables.stored import housekeeping
from engines.tables.stored.tables import Tables
from engines.times import DAY, HOUR

log = logging.getLogger(__name__)

SWEEP_SECONDS = 5
_TABLES_A_SWEEP = 1000
_AT_ONCE = 4
"""Tables whose autopilot runs. More would keep players' moves waiting for the database."""
_REST_SECONDS = 60


class Sweeper(commands.Cog):
    def __init__(
        self,
        client: commands.AutoShardedBot,
        tables: Tables,
        publisher: Publisher,
        steward: Steward,
        keep_days: int | None = None,
    ) -> None:
        self._keep_days = keep_days
        self._housekeeping: asyncio.Task[None] | None = None
        self._deleted_at = -math.inf
        self._steward = steward
        self.underway: dict[int, asyncio.Task[None]] = {}
        self._client = client
        self._tables = tables
        self._publisher = publisher
        self._slots = asyncio.Semaphore(_AT_ONCE)
        self._failed_at: float | None = None

    @tasks.loop(seconds=SWEEP_SECONDS)
    async def sweep(self) -> None:
        memory.return_freed()
        is_resting = self._failed_at is not None and 0 <= self._tables.now() - self._failed_at < _REST_SECONDS
        # Asking what is due is the heartbeat, and time in which nobody can move must not count.
        if is_resting or not self._tables.uptime.connected.ids or self._tables.database.is_cut_off:
            return
        try:
            if await self._is_heard():
                await self._take_up_what_is_due()
                if self._client.is_ready():
                    await self._steward.take_up_what_is_due()
                    if not self._housekeeping or self._housekeeping.done():
                        self._housekeeping = asyncio.create_task(self._keep_house())
        except StoreError as error:
            # A lost connection is tried again by itself, and the sweep waits only for that.
            if not self._tables.database.is_cut_off:
                log.error("%s Trying again in a minute.", error)
                self._failed_at = self._tables.now()
        except Exception:
            # discord.py would end the loop for good.
            log.exception("The sweep failed. Trying again in a minute.")
            self._failed_at = self._tables.now()

    @property
    def tasks(self) -> list[asyncio.Task[None]]:
        return [*self.underway.values(), *filter(None, [self._housekeeping])]

    async def _keep_house(self) -> None:
        tables = self._tables
        try:
            await housekeeping.pack(tables)
            # Only with every shard connected is it known which servers have the bot.
            is_whole = tables.uptime.connected == tables.uptime.shards
            if self._keep_days and is_whole and abs(tables.now() - self._deleted_at) >= HOUR:
                self._deleted_at = tables.now()
                await housekeeping.delete_old(tables, self._keep_days * DAY, {g.id for g in self._client.guilds})
        except StoreError as error:
            log.info("Old games are left as they are for now: %s", error)

    async def _is_heard(self) -> bool:
        line = self._publisher.line
        if line.is_cut and await line.mend():
            await self._publisher.outbox.hasten()
        return not line.is_cut

    async def _take_up_what_is_due(self) -> None:
        # Those in hand stay due meanwhile, and each may be listed twice. They must not crowd out the others.
        in_hand = 2 * (len(self.underway) + len(self._publisher.underway))
        for table_id in await self._tables.due(_TABLES_A_SWEEP + in_hand):
            if table_id not in self.underway and not self._publisher.is_busy(table_id):
                self.underway[table_id] = asyncio.create_task(self._catch_up(table_id))

    async def _catch_up(self, table_id: int) -> None:
        try:
            async with self._slots:
                await self._publisher.take_up(table_id)
        finally:
            del self.underway[table_id]

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        await self._try_again(None)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")
    async def _on_guild(self, guild: discord.Guild) -> None:
        if self._client.is_ready():
            await self._try_again(guild)

    @commands.Cog.listener("on_thread_join")
    @commands.Cog.listener("on_guild_role_delete")
    async def _on_new_or_gone(self, part: discord.Thread | discord.Role) -> None:
        await self._try_again(part.guild)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")
    async def _on_update(self, _before: object, part: discord.abc.GuildChannel | discord.Role | discord.Member) -> None:
        """The only member whose changes the `guilds` intent brings is the bot."""
        await self._try_again(part.guild)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, update: discord.RawThreadUpdateEvent) -> None:
        await self._try_again(discord.Object(update.guild_id))

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, deleted: discord.RawThreadDeleteEvent) -> None:
        # The table's next post would find out too.
        with suppress(StoreError, Refused):
            await self._steward.thread_deleted(deleted.thread_id)

    async def _try_again(self, guild: discord.abc.Snowflake | None) -> None:
        # A failing database is reported by the sweep, and each table still has its next try planned.
        with suppress(StoreError):
            await self._publisher.outbox.hasten(guild.id if guild else None)
