"""The Discord client: its cogs, and the loop that finds whatever is due."""

import asyncio
import logging
import time
from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import commands, tasks

from bot import memory
from bot.command_sync import sync_if_changed
from bot.games import BOXES, COGS, GAMES
from bot.throttle import REQUESTS_A_SECOND, throttle
from cogs import permissions
from cogs.controls import Controls
from cogs.dealer import Dealer
from cogs.pacing import Pacing
from cogs.publisher import Publisher
from cogs.replies import answer, underway
from cogs.table import TableCog
from cogs.turntable import TurntableCog
from engines.game import Refused
from engines.store.database import Database
from engines.store.errors import StoreError
from engines.tables.host import Host
from engines.tables.uptime import Clock

log = logging.getLogger(__name__)

SWEEP_SECONDS = 5
_TABLES_A_SWEEP = 100
_LAST_ORDERS_SECONDS = 5


class Tree(app_commands.CommandTree["Turntable"]):
    async def on_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        """Commands answer their own failures, so this is one that a Discord app remembers wrongly."""
        log.warning("A command could not be called: %s", error)
        if not interaction.response.is_done():
            await answer(interaction, _out_of_date)


async def _out_of_date() -> None:
    raise Refused("That command has changed. Restart your Discord app, and try again.")


class Turntable(commands.AutoShardedBot):
    def __init__(
        self, database: Database, clock: Clock = time.time, requests_a_second: int = REQUESTS_A_SECOND
    ) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            tree_cls=Tree,
            http_trace=throttle(requests_a_second),
        )
        self.host = Host(database, GAMES, clock)
        self._catching_up: set[asyncio.Task[object]] = set()
        self.publisher = Publisher(self, self.host, BOXES)

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=permissions.ALL)

    async def setup_hook(self) -> None:
        dealer = Dealer(self.host, self.publisher, BOXES, Pacing(self.host.now))
        for cog in (
            Controls(dealer),
            TableCog(dealer),
            TurntableCog(dealer),
            *(game(dealer) for game in COGS),
        ):
            await self.add_cog(cog)
        await sync_if_changed(self)
        self.sweep.start()

    @tasks.loop(seconds=SWEEP_SECONDS)
    async def sweep(self) -> None:
        """Picks up what a crash or an outage left undone, and what has fallen due."""
        memory.return_freed()
        # Nobody can move while the gateway is down, so that time must not count.
        if not self.shards or any(shard.is_closed() for shard in self.shards.values()) or self.publisher.is_resting:
            return
        try:
            due = [table for table in await self.host.due(_TABLES_A_SWEEP) if not self.publisher.is_busy(table)]
            for table_id in due:
                task = asyncio.create_task(self.publisher.catch_up(table_id))
                self._catching_up.add(task)
                task.add_done_callback(self._catching_up.discard)
        except StoreError as error:
            log.error("%s Trying again in a minute.", error)
            self.publisher.rest()

    async def close(self) -> None:
        """Takes no more interactions, and gives those in hand a moment. What is cut short stays due."""
        self.sweep.cancel()
        await asyncio.gather(*(shard.disconnect() for shard in self.shards.values()))
        with suppress(TimeoutError):
            in_hand = [task for task in (*underway, *self._catching_up) if not task.done()]
            await asyncio.wait_for(asyncio.gather(*in_hand, return_exceptions=True), _LAST_ORDERS_SECONDS)
        await super().close()
