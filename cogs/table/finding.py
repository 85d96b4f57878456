"""Which game a look back is at: the one with that number, or else this channel's latest."""

import re

import discord

from cogs.interactions.context import Context
from cogs.interactions.dispatching import Dispatcher
from cogs.interactions.requests import whereabouts
from cogs.kit import names
from engines.refusals import NotAllowed, NotUnderstood
from engines.tables.stored import archive
from engines.tables.stored.tables import Tables
from engines.tables.table import NO_SERVER, Table
from engines.text import _, listed

_NUMBER = re.compile(r"\s*(?:game|no\.?|number)?\s*#?\s*(\d{1,9})(?:\s*$|\s+·)", re.IGNORECASE)
"""It also fits a suggestion's label, which a Discord app may send instead of its value."""
_MOST_SUGGESTED = 25


class Finding:
    def __init__(self, tables: Tables, dispatcher: Dispatcher) -> None:
        self._tables = tables
        self._dispatcher = dispatcher

    async def context(self, interaction: discord.Interaction, typed: str) -> Context:
        guild_id, channel_id = whereabouts(interaction)
        if not typed:
            table = await archive.latest_in(self._tables, channel_id)
            return (
                self._dispatcher.context_at(interaction, table)
                if table
                else await self._dispatcher.context_here(interaction)
            )
        if guild_id == NO_SERVER:
            raise NotUnderstood(_("Practice games have no numbers. Leave that out for the latest."))
        if not (number := _NUMBER.match(typed)):
            raise NotUnderstood(_("Give a game's number, such as 12, or choose one of the suggestions."))
        if not (table := await archive.numbered(self._tables, guild_id, int(number[1]))):
            raise NotUnderstood(_("This server has no game of that number. Choose one of the suggestions."))
        return self._if_allowed(interaction, table)

    async def context_of(self, interaction: discord.Interaction, table_id: int) -> Context:
        """For a control, which may be on a private page in another channel."""
        return self._if_allowed(interaction, await self._tables.get(table_id))

    async def candidates(self, interaction: discord.Interaction) -> dict[str, str]:
        """This channel's games and the asker's own, by number, with their labels."""
        guild_id, channel_id = whereabouts(interaction)
        here = await archive.played_in(self._tables, channel_id, _MOST_SUGGESTED)
        own = await archive.played_by(self._tables, interaction.user.id, _MOST_SUGGESTED, guild_id)
        return {
            str(table.number): self._label(interaction, table)
            for table in (*here, *own)
            if _may_see(interaction, table)
        }

    def _label(self, interaction: discord.Interaction, table: Table) -> str:
        title = self._dispatcher.context_at(interaction, table).box.title
        return f"{table.number} · {title} · {listed(names.labels(table))}"

    def _if_allowed(self, interaction: discord.Interaction, table: Table) -> Context:
        if not _may_see(interaction, table):
            raise NotAllowed(_("That game was played in a channel that you cannot see. Ask one of its players."))
        return self._dispatcher.context_at(interaction, table)


def _may_see(interaction: discord.Interaction, table: Table) -> bool:
    member, guild = interaction.user, interaction.guild
    if table.is_practice:
        return interaction.channel_id == table.channel_id
    if guild is None or guild.id != table.guild_id or not isinstance(member, discord.Member):
        return False
    has_played = member.id in (*table.replaced, *(seat.user_id for seat in table.seats))
    if has_played or interaction.channel_id == table.channel_id:
        return True
    channel = guild.get_channel_or_thread(table.channel_id)
    if channel is None or (isinstance(channel, discord.Thread) and (channel.is_private() or channel.parent is None)):
        return False
    return channel.permissions_for(member).read_message_history
