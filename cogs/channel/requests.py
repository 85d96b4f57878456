"""What can be asked of Discord about one table's messages."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import discord

from cogs.channel import failures
from cogs.channel.channel_requests import ChannelRequests
from cogs.channel.failures import DISCORD_FAILURES
from cogs.channel.taps import Taps
from cogs.channel.time_limit import in_time
from engines.tables.delivery.posting import Message, Trouble
from engines.tables.table import Table

log = logging.getLogger(__name__)


_IN_SIGHT = 4
"""A message that is not among the channel's last so many has scrolled away."""


@dataclass(frozen=True)
class Requests(ChannelRequests):
    taps: Taps
    table: Table

    async def edit(self, message: Message, changes: Callable[[], Any]) -> None:
        """Through a tap's token if there is one."""
        if not await self.edit_by_token(message, changes):
            await self.edit_in_channel(message, changes)

    async def edit_by_token(self, message: Message, changes: Callable[[], Any]) -> bool:
        tap = self.taps.at(self.table.id).get(message.id)
        if not tap or not tap.interaction.response.is_done():
            return False
        await self.ticket.give_up()
        try:
            await in_time(self.line.client, tap.interaction.edit_original_response(**changes()))
        except DISCORD_FAILURES as error:
            log.info("Table %s could not be edited through a tap: %r", self.table.id, error)
            self.taps.drop(self.table.id, message.id)
            return False
        tap.is_seen_to = True
        return True

    async def is_in_sight(self, message: Message) -> bool:
        return any(other.id == message.id for other in await self._history(message.channel_id, _IN_SIGHT))

    def trouble(self, error: Exception) -> Trouble:
        """Nothing is taken to be gone on Discord's word alone, while the gateway says that it is there."""
        client, trouble = self.line.client, failures.trouble_of(error)
        guild, is_known = client.get_guild(self.table.guild_id), client.get_channel(self.table.channel_id)
        if failures.code_of(error) == failures.CHANNEL_GONE and not is_known and not (guild and guild.unavailable):
            return "deleted"
        return "removed" if trouble == "no_access" and self.is_removed else trouble

    def is_archived(self, channel_id: int) -> bool:
        """The gateway does not list such a thread."""
        channel = self.line.client.get_channel(channel_id)
        return channel is None or (isinstance(channel, discord.Thread) and channel.archived)

    @property
    def is_removed(self) -> bool:
        client = self.line.client
        return client.is_ready() and not self.table.is_practice and client.get_guild(self.table.guild_id) is None
