"""`/server`."""

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from cogs.interactions.answering import Answering
from cogs.kit import club_controls as taps
from cogs.kit.languages import suggest_languages
from cogs.kit.typed_options import Suggestions, Typed
from cogs.server.bans import Bans
from cogs.server.oversight import Oversight
from cogs.server.settings import Setup
from engines.tables.server import MOST_TABLES
from engines.text import N_, _


@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@app_commands.default_permissions(manage_guild=True)
class ServerCog(commands.GroupCog, group_name="server", group_description=N_("Look after this server's games")):
    def __init__(self, answering: Answering, setup: Setup, oversight: Oversight, bans: Bans) -> None:
        self._answering, self._answer = answering, answering.answer
        self._setup = setup
        self._oversight = oversight
        self._bans = bans

    @app_commands.command(description=N_("Set the games channel, roles and limits; with no option, by taps"))
    @app_commands.describe(
        games_channel=N_("Where I list what is going on, and give each table a thread"),
        channel=N_("Add one to the channels where tables may open; with none, they may anywhere"),
        organisers=N_("A role that can run tournaments, ban and moderate any table"),
        ping=N_("A role to ping, hourly at most, when a lobby wants players"),
        deadline=N_("The usual time for a turn, such as 2h, 3 days or none"),
        language=N_("Of all that I post here; by default each table has its opener's"),
        tables=N_("How many open tables each member may sit at"),
    )
    async def settings(
        self,
        interaction: Interaction,
        games_channel: discord.TextChannel | discord.ForumChannel | None = None,
        channel: discord.TextChannel | discord.ForumChannel | discord.VoiceChannel | None = None,
        organisers: discord.Role | None = None,
        ping: discord.Role | None = None,
        deadline: Typed | None = None,
        language: Typed | None = None,
        tables: app_commands.Range[int, 1, MOST_TABLES] | None = None,
    ) -> None:
        changes: list[taps.ServerControl] = [
            *([taps.SetGamesChannel((games_channel.id,))] if games_channel else []),
            *([taps.SetOrganisers((organisers.id,))] if organisers else []),
            *([taps.SetPingRole((ping.id,))] if ping else []),
            *([taps.SetDeadline(deadline)] if deadline else []),
            *([taps.SetLanguage(language)] if language else []),
            *([taps.SetTablesEach(tables)] if tables else []),
        ]
        await self._answer(
            interaction, lambda: self._setup.change(interaction, changes, channel.id if channel else None)
        )

    @settings.autocomplete("language")
    async def _languages(self, interaction: Interaction, typed: str) -> Suggestions:
        with self._answering.speaking_to(interaction):
            return suggest_languages(typed, self._answering.languages, _("Each opener's own"))

    @app_commands.command(description=N_("List every open table, those that have stalled first"))
    async def tables(self, interaction: Interaction) -> None:
        await self._answer(interaction, lambda: self._oversight.page(interaction))

    @app_commands.command(description=N_("Keep a member out of games here; the computer takes their seats"))
    @app_commands.describe(member=N_("Who"))
    async def ban(self, interaction: Interaction, member: discord.User) -> None:
        await self._answer(interaction, lambda: self._bans.ban(interaction, member))

    @app_commands.command(description=N_("Let a member play here again"))
    @app_commands.describe(member=N_("Who; if left out, I list those who are banned"))
    async def unban(self, interaction: Interaction, member: discord.User | None = None) -> None:
        await self._answer(interaction, lambda: self._bans.unban(interaction, member))
