"""The Discord client: its cogs, and the loop that finds whatever is due."""

import asyncio
import logging
import time
from collections.abc import Sequence
from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import commands, tasks

from bot import memory
from bot.command_sync import sync_if_changed
from bot.games import BOXES, COGS, GAMES
from bot.throttle import REQUESTS_A_SECOND, throttle
from cogs.channel import permissions
from cogs.channel.publisher import Publisher
from cogs.game import Wiring
from cogs.interactions.answering import Answering
from cogs.interactions.dispatching import Dispatcher
from cogs.interactions.flooding import Flooding
from cogs.router import Router
from cogs.table.commands import TableCog
from cogs.table.opening import Opening
from cogs.table.relocating import Relocating
from cogs.turntable.commands import TurntableCog
from cogs.turntable.forgetting import Forgetting
from cogs.turntable.settings import PersonalSettings
from engines.store.database import Database
from engines.store.errors import StoreError
from engines.tables.stored.tables import Tables
from engines.tables.stored.uptime import Clock
from engines.text.language import LANGUAGES, Language

log = logging.getLogger(__name__)

SWEEP_SECONDS = 5
_TABLES_A_SWEEP = 100
_CLOSING_SECONDS = 5


class Tree(app_commands.CommandTree["Turntable"]):
    async def on_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        """Commands answer their own failures, so this is one that a Discord app remembers wrongly."""
        log.warning("A command could not be called: %s", error)
        if not interaction.response.is_done():
            await self.client.answering.answer_outdated(interaction)


class Turntable(commands.AutoShardedBot):
    def __init__(
        self,
        database: Database,
        clock: Clock = time.time,
        requests_a_second: int = REQUESTS_A_SECOND,
        languages: Sequence[Language] = LANGUAGES,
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
        self.tables = Tables(database, GAMES, clock)
        self._catching_up: set[asyncio.Task[object]] = set()
        self.publisher = Publisher(self, self.tables, BOXES, languages)
        self._flooding = Flooding(clock)
        self.answering = Answering(self._flooding, languages)

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=permissions.ALL)

    async def setup_hook(self) -> None:
        for cog in self._cogs():
            await self.add_cog(cog)
        await sync_if_changed(self)
        self.sweep.start()

    def _cogs(self) -> list[commands.Cog]:
        """Each part is handed what it needs here, and looks up nothing else."""
        tables, publisher, answering = self.tables, self.publisher, self.answering
        dispatcher, opening = Dispatcher(tables, BOXES, publisher, self._flooding), Opening(tables, BOXES, publisher)
        settings, forms = PersonalSettings(tables.people), (form for box in BOXES.values() for form in box.forms)
        return [
            Router(answering, dispatcher, opening, settings, Forgetting(tables, publisher), forms),
            TableCog(answering, dispatcher, Relocating(tables, BOXES, publisher)),
            TurntableCog(answering, tables, BOXES, settings),
            *(game(Wiring(answering, dispatcher, opening)) for game in COGS),
        ]

    @tasks.loop(seconds=SWEEP_SECONDS)
    async def sweep(self) -> None:
        """Picks up what a crash or an outage left undone, and what has fallen due."""
        memory.return_freed()
        # Nobody can move while the gateway is down, so that time must not count.
        if not self.shards or any(shard.is_closed() for shard in self.shards.values()) or self.publisher.is_resting:
            return
        try:
            due = [table for table in await self.tables.due(_TABLES_A_SWEEP) if not self.publisher.is_busy(table)]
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
            in_hand = [task for task in (*self.answering.underway, *self._catching_up) if not task.done()]
            await asyncio.wait_for(asyncio.gather(*in_hand, return_exceptions=True), _CLOSING_SECONDS)
        await super().close()
