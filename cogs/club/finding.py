"""Finding a lobby, joining it from afar, and opening one under the games channel."""

from collections.abc import Mapping
from typing import get_args

import discord

from cogs.club import sight
from cogs.interactions import powers
from cogs.interactions.dispatching import Dispatcher
from cogs.interactions.requests import server_of
from cogs.kit import club_controls as taps
from cogs.kit.box import AnyBox
from cogs.kit.custom_ids import UnknownControl
from cogs.kit.screens import MOST_ROWS, Button, ButtonStyle, Choice, Menu, Row, Screen
from cogs.messages import directory
from cogs.table import lobby
from cogs.table.opening import Opening, way_to
from engines.club.stored.club import Club
from engines.refusals import NotAllowed
from engines.structs import replace
from engines.text import _, listed, translated


class FindingGames:
    controls = get_args(taps.FindingControl)

    def __init__(self, club: Club, boxes: Mapping[str, AnyBox], dispatcher: Dispatcher, opening: Opening) -> None:
        self._club = club
        self._boxes = boxes
        self._dispatcher = dispatcher
        self._opening = opening

    async def by_control(
        self, interaction: discord.Interaction, _table_id: int, control: taps.FindingControl
    ) -> Screen | None:
        match control:
            case taps.FindGame(page):
                return await self.find(interaction, page)
            case taps.JoinLobby(table_id):
                return await self._join(interaction, table_id)
            case taps.OpenTable(""):
                return self._which_game()
            case taps.OpenTable(game) if game in self._boxes:
                return await self._opening.in_games_channel(interaction, self._boxes[game])
        raise UnknownControl

    async def find(self, interaction: discord.Interaction, page: int = 0) -> Screen:
        if interaction.guild is None:
            games = listed((f"`/{game} new`" for game in self._boxes), "or")  # not shown
            return Screen(
                _("People are found in a server. Here you can practise against the computer: {games}.", games=games)
            )
        guild, tables, user = interaction.guild, self._club.tables, interaction.user.id
        settings = await tables.servers.settings(guild.id)
        activity = await self._club.activity(guild.id)
        activity = sight.as_seen(activity, guild, tables.games, lambda channel: powers.can_see(interaction, channel))
        activity = activity._replace(lobbies=[table for table in activity.lobbies if table.seat_of(user) is None])
        extra = [
            *[directory.opening_button()] * bool(settings.games_channel),
            *[Button(_("All tables"), taps.ListTables())] * powers.is_organiser(interaction, settings),
        ]
        return directory.for_one(self._boxes, activity, await sight.cards(self._club, activity), page, extra)

    async def _join(self, interaction: discord.Interaction, table_id: int) -> Screen:
        context = await self._dispatcher.context_of(interaction, table_id)
        if not powers.can_see(interaction, sight.channel_over(server_of(interaction), context.table)):
            raise NotAllowed(_("That table is in a channel that you cannot see. Choose another."))
        is_seated = context.table.is_open and context.table.seat_of(interaction.user.id) is not None
        greeting = None if is_seated else await lobby.join(context)
        return replace(await way_to(context.tables, interaction, context.table), then=greeting)

    def _which_game(self) -> Screen:
        lines = [f"**{box.title}**\n{translated(box.look.pitch)}" for box in self._boxes.values()]
        rows: list[Row] = [
            [Button(box.title, taps.OpenTable(game), ButtonStyle.PRIMARY)] for game, box in self._boxes.items()
        ]
        if len(rows) > MOST_ROWS:
            rows = [
                Menu(
                    _("Open a table of…"),
                    [Choice(box.title, taps.OpenTable(game)) for game, box in self._boxes.items()],
                )
            ]
        return Screen("\n".join([_("Which game? It gets a thread, where you can change its terms."), *lines]), rows)
