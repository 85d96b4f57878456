"""Bringing a table to the channel in which `/table move` was used."""

from collections.abc import Mapping

import discord

from cogs.channel import permissions
from cogs.channel.failures import DISCORD_FAILURES, trouble_of
from cogs.channel.publisher import Publisher
from cogs.interactions import powers
from cogs.interactions.dispatching import Dispatcher
from cogs.interactions.requests import server_of, whereabouts
from cogs.interactions.showing import show
from cogs.kit.box import AnyBox
from cogs.kit.markup import channel_link, escaped
from cogs.kit.screens import Screen
from cogs.kit.typed_options import value_of
from cogs.table.votes import drop_if_pointless
from engines.refusals import Illegal, Unavailable
from engines.tables import votes
from engines.tables.delivery.posting import REFUSALS
from engines.tables.stored.tables import ChannelTaken, Tables
from engines.tables.table import Table
from engines.text import Phrase, _
from engines.times import HOUR
from engines.typed.names import Kind, find

_TABLE = Kind(Phrase("Which table do you mean: {candidates}?"), Phrase("There is no table of that name."))
_LONGEST_HICCUP = HOUR


class Relocating:
    def __init__(
        self, tables: Tables, boxes: Mapping[str, AnyBox], publisher: Publisher, dispatcher: Dispatcher
    ) -> None:
        self._dispatcher = dispatcher
        self._tables = tables
        self._boxes = boxes
        self._publisher = publisher

    async def candidates(self, interaction: discord.Interaction) -> dict[str, str]:
        """The server's tables that the asker plays at or moderates, by id, with their labels."""
        mine, guild_id = set(await self._tables.people.table_ids(interaction.user.id)), server_of(interaction).id
        is_organiser = powers.is_organiser(interaction, await self._tables.servers.settings(guild_id))
        return {
            str(table_id): _label(interaction, self._boxes[game], channel_id)
            for table_id, channel_id, game in await self._tables.open_tables(guild_id)
            if game in self._boxes and (table_id in mine or is_organiser or powers.moderates(interaction, channel_id))
        }

    async def bring_here(self, interaction: discord.Interaction, typed: str) -> Screen | None:
        settings, here = await self._tables.servers.settings(server_of(interaction).id), whereabouts(interaction)[1]
        powers.require_tables_allowed(interaction, settings)
        if here == settings.games_channel:
            raise Illegal(_("The games channel has its tables in threads. Open one, and use this command there."))
        await permissions.require_a_way_in(interaction)
        if (occupant := await self._tables.table_in(here)) and occupant.is_open:
            raise ChannelTaken
        if not (candidates := await self.candidates(interaction)):
            raise Illegal(_("You have no table in this server to move."))
        named = {key: (escaped(label), key) for key, label in candidates.items()}
        table = await self._tables.get(int(find(value_of(typed, candidates), named, _TABLE)))
        context = await self._dispatcher.context_at(interaction, table).with_powers()
        await drop_if_pointless(context)
        request = context.request
        needs_a_vote = (table.stage == "playing" or table.admission.is_locked) and not table.is_moderator(request)
        unreachable = needs_a_vote and await self._is_unreachable(table)
        table = await self._tables.change(
            table.id, request, lambda latest, _everyone: votes.move(latest, request, here, unreachable)
        )
        await show(self._publisher, interaction, table)
        if table.channel_id == here:
            return None
        there = channel_link(table.channel_id)
        return Screen(_("The other players are asked in {channel}. It moves here when they agree.", channel=there))

    async def _is_unreachable(self, table: Table) -> bool:
        """Whether a vote could not be put to the players where the table is."""
        stall, line = (await self._tables.standing(table.id)).posting.stall_at(table), self._publisher.line
        if stall and (stall.why in REFUSALS or self._tables.now() - stall.since >= _LONGEST_HICCUP):
            return True
        try:
            channel = await line.ask(lambda: line.client.fetch_channel(table.channel_id))
        except DISCORD_FAILURES as error:
            if trouble_of(error) in REFUSALS:
                return True
            raise Unavailable(_("Discord is not answering about that table's channel. Try again soon.")) from error
        return (isinstance(channel, discord.Thread) and channel.locked) or bool(permissions.missing_in(channel))


def _label(interaction: discord.Interaction, box: AnyBox, channel_id: int) -> str:
    if channel := powers.visible(interaction.guild, channel_id):
        return _("{game} in #{channel}", game=box.title, channel=channel.name)
    return _("{game} in a channel that I cannot see", game=box.title)
