"""Bringing a table to the channel in which `/table move` was used."""

from collections.abc import Mapping

import discord

from cogs.channel import permissions
from cogs.channel.publisher import Publisher
from cogs.interactions.requests import request_of, whereabouts
from cogs.interactions.showing import show
from cogs.kit.box import AnyBox
from cogs.kit.markup import channel_link, escaped
from cogs.kit.screens import Screen
from engines.refusals import Illegal
from engines.structs import replace
from engines.tables import votes
from engines.tables.stored.tables import ChannelTaken, Tables
from engines.text import Phrase, _
from engines.typed.names import Kind, find

_TABLE = Kind(Phrase("Which table do you mean: {candidates}?"), Phrase("There is no table of that name."))


class Relocating:
    def __init__(self, tables: Tables, boxes: Mapping[str, AnyBox], publisher: Publisher) -> None:
        self._tables = tables
        self._boxes = boxes
        self._publisher = publisher

    async def candidates(self, interaction: discord.Interaction) -> dict[str, str]:
        """The server's tables that the asker plays at or moderates, by id, with their labels."""
        mine = set(await self._tables.people.table_ids(interaction.user.id))
        return {
            str(table_id): _label(interaction, self._boxes[game], channel_id)
            for table_id, channel_id, game in await self._tables.open_tables(whereabouts(interaction)[0])
            if game in self._boxes and (table_id in mine or _moderates(interaction, channel_id))
        }

    async def bring_here(self, interaction: discord.Interaction, typed: str) -> Screen | None:
        _guild, here = whereabouts(interaction)
        permissions.require(interaction)
        if (occupant := await self._tables.table_in(here)) and occupant.is_open:
            raise ChannelTaken
        if not (candidates := await self.candidates(interaction)):
            raise Illegal(_("You have no table in this server to move."))
        named = {key: (escaped(label), key) for key, label in candidates.items()}
        table = await self._tables.get(int(find(typed, named, _TABLE)))
        request = request_of(interaction, self._tables.now())
        request = replace(request, manages_messages=_moderates(interaction, table.channel_id))
        unreachable = await _is_unreachable(interaction, table.channel_id)
        table = await self._tables.change(
            table.id, request, lambda latest, _everyone: votes.move(latest, request, here, unreachable)
        )
        trouble = await show(self._publisher, interaction, table.id)
        if table.channel_id == here:
            return trouble
        there = channel_link(table.channel_id)
        return Screen(_("The other players are asked in {channel}. It moves here when they agree.", channel=there))


def _label(interaction: discord.Interaction, box: AnyBox, channel_id: int) -> str:
    if channel := interaction.guild and interaction.guild.get_channel_or_thread(channel_id):
        return _("{game} in #{channel}", game=box.title, channel=channel.name)
    return _("{game} in a channel that I cannot see", game=box.title)


def _moderates(interaction: discord.Interaction, channel_id: int) -> bool:
    """In the table's own channel, and not merely in this one."""
    member, guild = interaction.user, interaction.guild
    if not guild or not isinstance(member, discord.Member):
        return False
    channel = guild.get_channel_or_thread(channel_id)
    return (channel.permissions_for(member) if channel else member.guild_permissions).manage_messages


async def _is_unreachable(interaction: discord.Interaction, channel_id: int) -> bool:
    try:
        channel = await interaction.client.fetch_channel(channel_id)
    except (discord.NotFound, discord.Forbidden):
        return True
    if isinstance(channel, discord.Thread):
        return channel.locked or (channel.parent is not None and _lacks(channel, permissions.IN_THREAD))
    return isinstance(channel, discord.abc.GuildChannel) and _lacks(channel, permissions.IN_CHANNEL)


def _lacks(channel: discord.abc.GuildChannel | discord.Thread, needed: tuple[str, ...]) -> bool:
    return not all(getattr(channel.permissions_for(channel.guild.me), name) for name in needed)
