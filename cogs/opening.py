"""Opening a table: in the channel if it is free, or else in a new thread."""

from typing import Any, Final

import discord
from discord import ButtonStyle

from cogs import names, permissions, settings
from cogs.custom_ids import UnknownControl, action, number, read_json, written
from cogs.dealer import Dealer, Visit, whereabouts
from cogs.screens import Button, Screen
from engines.game import AnyGame, Refused
from engines.tables import deadlines, lobby
from engines.tables.host import ChannelTaken
from engines.tables.lobby import Terms

_WEEK: Final = 10080
"""In minutes: the longest that a quiet thread stays unarchived."""


async def new(
    dealer: Dealer, interaction: discord.Interaction, game: AnyGame, options: Any, deadline: str
) -> Screen | None:
    where, request = whereabouts(interaction), dealer.request(interaction)
    permissions.require(interaction)
    terms = Terms(options, deadlines.read_time_limit(deadline)) if deadline else Terms(options)
    try:
        await dealer.host.create(lobby.open_table(game, terms, request.id, where, request), request)
    except ChannelTaken:
        text = "This channel already has a table. The game's `board` command shows it, and `/table end` ends it."
        if not isinstance(interaction.channel, discord.TextChannel):
            return Screen(f"{text} For a second table, use another channel or thread.")
        does = action("thread", game.id, written(options), terms.time_limit or 0)
        offer = Button("Open a thread", does, ButtonStyle.primary)
        return Screen(f"{text} Or play {game.title} in a thread.", [[offer]], table_id=request.id)
    return await dealer.show(interaction, request.id) or await settings.offer_zone(dealer, interaction)


async def in_thread(dealer: Dealer, interaction: discord.Interaction, table_id: int, *arguments: str) -> Screen:
    """The offer names the table to be, so a second tap finds it and opens nothing."""
    request, channel = dealer.request(interaction), interaction.channel
    if len(arguments) != 3 or arguments[0] not in dealer.boxes or not isinstance(channel, discord.TextChannel):
        raise UnknownControl
    game = dealer.boxes[arguments[0]].game
    terms = Terms(read_json(arguments[1], game.options_type), number(arguments[2]) or None)
    permissions.require(interaction, permissions.IN_NEW_THREAD)
    async with dealer.publisher.lock(table_id):
        if not (table := await dealer.host.find(table_id)):
            name = f"{game.title} with {names.plain(request.person.name, request.person.username)}"
            try:
                thread = await channel.create_thread(
                    name=name, type=discord.ChannelType.public_thread, auto_archive_duration=_WEEK
                )
            except discord.HTTPException as error:
                raise Refused(f"Discord would not open a thread. Make one, and use `/{game.id} new` there.") from error
            opening = lobby.open_table(game, terms, table_id, (channel.guild.id, thread.id), request)
            table = await dealer.host.create(opening, request)
    return await dealer.show(interaction, table.id) or Screen(f"Your table is in <#{table.channel_id}>.")


async def rematch(visit: Visit) -> Screen | None:
    permissions.require(visit.interaction)
    table = await visit.host.create(lobby.rematch(visit.game, visit.table, visit.request), visit.request)
    return await visit.dealer.show(visit.interaction, table.id)
