"""Opening a table: in the channel if it is free, or else in a new thread."""

from collections.abc import Mapping
from typing import Final

import discord
import msgspec

from cogs.channel import permissions
from cogs.channel.publisher import Publisher
from cogs.interactions.context import Context
from cogs.interactions.requests import request_of, whereabouts
from cogs.interactions.showing import show
from cogs.interactions.zone_offer import offer_zone
from cogs.kit import names
from cogs.kit.box import AnyBox
from cogs.kit.custom_ids import UnknownControl, converted
from cogs.kit.markup import channel_link
from cogs.kit.screens import Button, ButtonStyle, Screen
from cogs.kit.shared_controls import OpenThread
from engines.game import AnyOptions
from engines.refusals import Unavailable
from engines.tables import deadlines, lobby
from engines.tables.lobby import Terms
from engines.tables.stored.tables import ChannelTaken, Tables
from engines.tables.table import Person
from engines.text import _, sentences

_WEEK: Final = 10080
"""In minutes: the longest that a quiet thread stays unarchived."""


class Opening:
    def __init__(self, tables: Tables, boxes: Mapping[str, AnyBox], publisher: Publisher) -> None:
        self._tables = tables
        self._boxes = boxes
        self._publisher = publisher

    async def here(
        self, interaction: discord.Interaction, box: AnyBox, options: AnyOptions, deadline: str
    ) -> Screen | None:
        where, request = whereabouts(interaction), request_of(interaction, self._tables.now())
        permissions.require(interaction)
        terms = Terms(options, deadlines.read_time_limit(deadline)) if deadline else Terms(options)
        try:
            await self._tables.create(lobby.open_table(box.game, terms, request.id, where, request), request)
        except ChannelTaken:
            return _offer_of_a_thread(interaction, box, terms)
        trouble = await show(self._publisher, interaction, request.id)
        return trouble or await offer_zone(self._tables.people, request.person.id)

    async def in_thread(self, interaction: discord.Interaction, table_id: int, offer: OpenThread) -> Screen:
        """The offer names the table to be, so a second tap finds it and opens nothing."""
        request, channel = request_of(interaction, self._tables.now()), interaction.channel
        if offer.game not in self._boxes or not isinstance(channel, discord.TextChannel):
            raise UnknownControl
        box = self._boxes[offer.game]
        terms = Terms(converted(offer.options, box.game.options_type), offer.time_limit or None)
        permissions.require(interaction, permissions.IN_NEW_THREAD)
        async with self._publisher.lock(table_id):
            if not (table := await self._tables.find(table_id)):
                where = channel.guild.id, (await _new_thread(channel, box, request.person)).id
                table = await self._tables.create(lobby.open_table(box.game, terms, table_id, where, request), request)
        trouble = await show(self._publisher, interaction, table.id)
        return trouble or Screen(_("Your table is in {channel}.", channel=channel_link(table.channel_id)))


async def rematch(context: Context) -> Screen | None:
    permissions.require(context.interaction)
    table = await context.tables.create(lobby.rematch(context.game, context.table, context.request), context.request)
    return await context.show(table.id)


def _offer_of_a_thread(interaction: discord.Interaction, box: AnyBox, terms: Terms) -> Screen:
    taken = _("This channel already has a table. The game's `board` command shows it, and `/table end` ends it.")
    if not isinstance(interaction.channel, discord.TextChannel):
        return Screen(sentences(taken, _("For a second table, use another channel or thread.")))
    offer = OpenThread(box.game.id, msgspec.to_builtins(terms.options), terms.time_limit or 0)
    return Screen(
        sentences(taken, _("Or play {game} in a thread.", game=box.title)),
        [[Button(_("Open a thread"), offer, ButtonStyle.PRIMARY)]],
        table_id=interaction.id,
    )


async def _new_thread(channel: discord.TextChannel, box: AnyBox, opener: Person) -> discord.Thread:
    name = _("{game} with {name}", game=box.title, name=names.plain(opener.name, opener.username))
    try:
        return await channel.create_thread(
            name=name, type=discord.ChannelType.public_thread, auto_archive_duration=_WEEK
        )
    except discord.HTTPException as error:
        reason = _("Discord would not open a thread. Make one, and use `/{game} new` there.", game=box.game.id)
        raise Unavailable(reason) from error
