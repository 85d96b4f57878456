"""`/turntable`."""

from collections.abc import Mapping

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from cogs.club.finding import FindingGames
from cogs.interactions.answering import Answering
from cogs.kit.box import AnyBox
from cogs.kit.games import titles
from cogs.kit.languages import suggest_languages
from cogs.kit.shared_controls import (
    SetOwnLanguage,
    SetPings,
    SetPlanAhead,
    SetQuietHours,
    SetReminders,
    SetTextBoards,
    SetThrows,
    SettingControl,
    SetTurnsAhead,
    SetZone,
)
from cogs.kit.typed_options import Suggestions, Typed, one_of, suggestions
from cogs.turntable import stats
from cogs.turntable.forgetting import ask_to_forget
from cogs.turntable.games import my_games
from cogs.turntable.help import help_page
from cogs.turntable.holiday import Holiday
from cogs.turntable.leaders import Leaders
from cogs.turntable.settings import PersonalSettings
from cogs.turntable.zones import suggest_zones
from engines.club.periods import Period
from engines.tables.settings import MOST_TURNS_AHEAD, Pings, Reminders
from engines.tables.stored.tables import Tables
from engines.text import N_, _


class TurntableCog(commands.GroupCog, group_name="turntable", group_description=N_("About the bot, and you")):
    def __init__(
        self,
        answering: Answering,
        tables: Tables,
        boxes: Mapping[str, AnyBox],
        settings: PersonalSettings,
        holiday: Holiday,
        finding: FindingGames,
        leaders: Leaders,
        privacy_url: str | None = None,
    ) -> None:
        self._privacy_url = privacy_url
        self._finding = finding
        self._leaders = leaders
        self._holiday = holiday
        self._answer = answering.answer
        self._speaking_to = answering.speaking_to
        self._languages = answering.languages
        self._tables = tables
        self._boxes = boxes
        self._settings = settings

    @app_commands.command(description=N_("See what I play, and how to begin"))
    async def help(self, interaction: Interaction) -> None:
        await self._answer(interaction, lambda: help_page(self._boxes, self._privacy_url))

    @app_commands.command(description=N_("Find a lobby that wants players, or join the queue"))
    async def find(self, interaction: Interaction) -> None:
        await self._answer(interaction, lambda: self._finding.find(interaction))

    @app_commands.command(description=N_("List your tables, those that wait for you first"))
    async def games(self, interaction: Interaction) -> None:
        await self._answer(interaction, lambda: my_games(self._tables, self._boxes, interaction.user.id))

    @app_commands.command(description=N_("Set your time zone, quiet hours, pings, and how far I play ahead for you"))
    @app_commands.describe(
        zone=N_("A city or country, or such as Europe/London or UTC+9"),
        quiet=N_("Such as 10pm-8am, or off"),
        reminders=N_("Where to remind you, half-way to a deadline"),
        text=N_("Show boards as text too"),
        pings=N_("Where to ping you for your turn"),
        suggest=N_("Suggest orders after each turn"),
        throws=N_("Throw for you while you are not here, when the throw holds no choice"),
        ahead=N_("The most turns that I play for you in a row"),
        language=N_("Of what only you read; by default your Discord app's"),
    )
    @app_commands.choices(reminders=one_of(N_("channel"), N_("dm"), N_("off")), pings=one_of(N_("channel"), N_("dm")))
    async def settings(
        self,
        interaction: Interaction,
        zone: Typed | None = None,
        quiet: Typed | None = None,
        reminders: Reminders | None = None,
        text: bool | None = None,
        pings: Pings | None = None,
        suggest: bool | None = None,
        throws: bool | None = None,
        ahead: app_commands.Range[int, 1, MOST_TURNS_AHEAD] | None = None,
        language: Typed | None = None,
    ) -> None:
        changes: list[SettingControl] = [
            *([SetZone(zone)] if zone else []),
            *([SetQuietHours((quiet,))] if quiet else []),
            *([SetReminders(reminders)] if reminders else []),
            *([] if text is None else [SetTextBoards(text)]),
            *([SetPings(pings)] if pings else []),
            *([] if suggest is None else [SetPlanAhead(suggest)]),
            *([] if throws is None else [SetThrows(throws)]),
            *([SetTurnsAhead(ahead)] if ahead else []),
            *([SetOwnLanguage(language)] if language else []),
        ]
        user_id, locale = interaction.user.id, interaction.locale.value
        await self._answer(interaction, lambda: self._settings.change(user_id, changes, locale))

    @app_commands.command(description=N_("Stop your clocks and pings at all your tables for a while"))
    @app_commands.describe(length=N_("Such as 5 days, or off"))
    async def holiday(self, interaction: Interaction, length: Typed = "") -> None:
        await self._answer(interaction, lambda: self._holiday.take(interaction.user.id, length))

    @app_commands.command(description=N_("See games, wins, time to move and ratings in this server"))
    @app_commands.describe(player=N_("Whose; your own if left out"))
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        whose = player or interaction.user
        await self._answer(interaction, lambda: stats.of_player(self._tables, self._boxes, interaction, whose))

    @app_commands.command(description=N_("See this server's best players"))
    @app_commands.describe(game=N_("Which game; all if left out"), period=N_("For when; all time if left out"))
    @app_commands.choices(period=one_of(N_("this month"), N_("last month"), N_("all time")))
    async def leaderboard(self, interaction: Interaction, game: Typed = "", period: Period | None = None) -> None:
        chosen: Period = period or "all time"  # not shown
        await self._answer(interaction, lambda: self._leaders.by_command(interaction, game, chosen))

    @app_commands.command(name="forget-me", description=N_("Delete what I store about you; asks first"))
    async def forget_me(self, interaction: Interaction) -> None:
        await self._answer(interaction, ask_to_forget)

    @leaderboard.autocomplete("game")
    async def _games(self, interaction: Interaction, typed: str) -> Suggestions:
        with self._speaking_to(interaction):
            return suggestions(typed, titles(self._boxes))

    @settings.autocomplete("language")
    async def _spoken(self, interaction: Interaction, typed: str) -> Suggestions:
        with self._speaking_to(interaction):
            return suggest_languages(typed, self._languages, _("My Discord app's"))

    @settings.autocomplete("zone")
    async def _zones(self, interaction: Interaction, typed: str) -> Suggestions:
        with self._speaking_to(interaction):
            return await suggest_zones(typed, self._tables.now())
