"""The Discord client: its parts, and how it starts and stops."""

import asyncio
import logging
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.command_sync import sync_if_changed
from bot.command_words import CommandWords
from bot.games import BOXES, COGS, GAMES
from bot.sweeping import Sweeper
from bot.throttle import REQUESTS_A_SECOND, Throttle
from cogs.channel import permissions
from cogs.channel.publisher import Publisher
from cogs.club.finding import FindingGames
from cogs.club.queueing import Queueing
from cogs.club.steward import Steward
from cogs.game import Wiring
from cogs.interactions.answering import Answering
from cogs.interactions.dispatching import Dispatcher
from cogs.interactions.flooding import Flooding
from cogs.router import Looking, Personal, Router
from cogs.server.bans import Bans
from cogs.server.commands import ServerCog
from cogs.server.oversight import Oversight
from cogs.server.settings import Setup
from cogs.table.commands import TableCog
from cogs.table.finding import Finding
from cogs.table.guide import Guide
from cogs.table.history import LookingBack
from cogs.table.managing import Managing
from cogs.table.opening import Opening
from cogs.table.relocating import Relocating
from cogs.tournament.choosing import Choosing
from cogs.tournament.commands import TournamentCog
from cogs.tournament.desk import Desk
from cogs.tournament.founding import Founding
from cogs.turntable.commands import TurntableCog
from cogs.turntable.forgetting import Forgetting
from cogs.turntable.help import help_page
from cogs.turntable.holiday import Holiday
from cogs.turntable.leaders import Leaders
from cogs.turntable.settings import PersonalSettings
from engines.club.stored.club import Club
from engines.store.database import Database
from engines.tables.stored.recovery import recover
from engines.tables.stored.tables import Tables
from engines.tables.stored.uptime import Clock
from engines.text.language import LANGUAGES, Language

log = logging.getLogger(__name__)

_CLOSING_SECONDS = 5
_LONGEST_RATE_LIMIT = 30
"""The least that discord.py takes. A longer one raises instead of being slept on."""


class Tree(app_commands.CommandTree["Turntable"]):
    async def interaction_check(self, interaction: discord.Interaction) -> bool:
        if interaction.type is discord.InteractionType.autocomplete:
            await self.client.answering.look_up_quickly(interaction)
        return True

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
        *,
        privacy_url: str | None = None,
        keep_days: int | None = None,
    ) -> None:
        throttle = Throttle(requests_a_second)
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=False),
            tree_cls=Tree,
            http_trace=throttle.trace,
            max_ratelimit_timeout=_LONGEST_RATE_LIMIT,
        )
        self.tables = Tables(database, GAMES, clock)
        self.tables.uptime.is_connected = self._is_connected
        self._privacy_url = privacy_url
        self.publisher = Publisher(self, self.tables, BOXES, languages, throttle.room)
        self.club = Club(self.tables)
        self._languages = languages
        self._steward = Steward(self.club, BOXES, self.publisher, languages)
        self._sweeper = Sweeper(self, self.tables, self.publisher, self._steward, keep_days)
        self.sweep = self._sweeper.sweep
        flooding = Flooding(clock)
        self._dispatcher = Dispatcher(self.tables, BOXES, self.publisher, flooding, languages)
        self.answering = Answering(
            flooding, languages, self._dispatcher.spare_the_clock, lambda: database.is_cut_off, self.tables.people
        )

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=permissions.ALL)

    def _is_connected(self, shard_id: int) -> bool:
        """A database that knows of one shard only stands for however many the client has."""
        shards = self.shards
        own = shards.values() if self.tables.database.shards.count == 1 else filter(None, [shards.get(shard_id)])
        return {shard.is_closed() for shard in own} == {False}

    async def setup_hook(self) -> None:
        await self.add_commands()
        await sync_if_changed(self, may_register=0 in self.tables.database.shards.ids)
        await recover(self.tables)
        self.sweep.start()

    async def add_commands(self) -> None:
        await self.tree.set_translator(CommandWords(self._languages))
        for cog in self._cogs():
            await self.add_cog(cog)

    def _cogs(self) -> list[commands.Cog]:
        """Each part is handed what it needs here, and looks up nothing else."""
        tables, publisher, answering = self.tables, self.publisher, self.answering
        dispatcher, opening = self._dispatcher, Opening(tables, BOXES, publisher, self._languages)
        settings = PersonalSettings(tables.people, tables.now, self._languages)
        forms = (form for box in BOXES.values() for form in box.forms)
        looking, holiday = LookingBack(Finding(tables, dispatcher), dispatcher), Holiday(tables, publisher)
        club, steward, managing = self.club, self._steward, Managing(dispatcher)
        finding, leaders = FindingGames(club, BOXES, dispatcher, opening), Leaders(tables, BOXES)
        setup, oversight = Setup(club, steward, self._languages), Oversight(tables, BOXES, managing)
        desk, forgetting = Desk(club, BOXES, steward), Forgetting(club, BOXES, publisher)
        return [
            self._sweeper,
            Router(
                answering,
                dispatcher,
                opening,
                Looking(looking, Guide(looking.finding, BOXES)),
                Personal(settings, holiday, forgetting, partial(help_page, BOXES, self._privacy_url)),
                forms,
                [managing, finding, Queueing(club, BOXES, publisher, steward), leaders, setup, oversight, desk],
            ),
            TableCog(answering, dispatcher, Relocating(tables, BOXES, publisher, dispatcher), looking),
            TurntableCog(answering, tables, BOXES, settings, holiday, finding, leaders, self._privacy_url),
            ServerCog(answering, setup, oversight, Bans(club, steward)),
            TournamentCog(answering, Founding(club, BOXES, steward), Choosing(club), desk),
            *(game(Wiring(answering, dispatcher, opening)) for game in COGS),
        ]

    async def close(self) -> None:
        """Takes no more interactions, and gives those in hand a moment. What is cut short stays due."""
        self.sweep.cancel()
        await asyncio.gather(*(shard.disconnect() for shard in self.shards.values()))
        with suppress(TimeoutError):
            async with asyncio.timeout(_CLOSING_SECONDS):
                while in_hand := self._in_hand():
                    await asyncio.wait(in_hand)
        for task in self._in_hand():
            task.cancel()
        await super().close()

    def _in_hand(self) -> list[asyncio.Task[Any]]:
        due = (*self._sweeper.tasks, *self._steward.underway.values())
        tasks = (*self.answering.underway, *due, *self.publisher.underway)
        return [task for task in tasks if not task.done()]
