"""Moving a table to the channel in which the command was used."""

import discord
from msgspec.structs import replace

from cogs import permissions
from cogs.dealer import Dealer, whereabouts
from cogs.names import escaped
from cogs.screens import Screen
from engines.game import Refused
from engines.names import find
from engines.tables import votes
from engines.tables.host import ChannelTaken


async def movable(dealer: Dealer, interaction: discord.Interaction) -> dict[str, str]:
    """The server's tables that the asker plays at or moderates, by id, with their labels."""
    guild_id, _ = whereabouts(interaction)
    mine = set(await dealer.host.people.table_ids(interaction.user.id))
    found = {}
    for table_id, channel_id, game in await dealer.host.open_tables(guild_id):
        if game in dealer.boxes and (table_id in mine or _moderates(interaction, channel_id)):
            channel = interaction.guild and interaction.guild.get_channel_or_thread(channel_id)
            where = f"#{channel.name}" if channel else "a channel that I cannot see"
            found[str(table_id)] = f"{dealer.boxes[game].game.title} in {where}"
    return found


async def move_here(dealer: Dealer, interaction: discord.Interaction, typed: str) -> Screen | None:
    _, here = whereabouts(interaction)
    permissions.require(interaction)
    if (occupant := await dealer.host.table_in(here)) and occupant.is_open:
        raise ChannelTaken
    if not (tables := await movable(dealer, interaction)):
        raise Refused("You have no table in this server to move.")
    named = {key: (escaped(label), key) for key, label in tables.items()}
    table = await dealer.host.get(int(find(typed, named, "table")))
    request = replace(dealer.request(interaction), manages_messages=_moderates(interaction, table.channel_id))
    unreachable = await _is_unreachable(interaction, table.channel_id)
    table = await dealer.host.change(table.id, request, lambda now, _: votes.move(now, request, here, unreachable))
    trouble = await dealer.show(interaction, table.id)
    if table.channel_id == here:
        return trouble
    return Screen(f"The other players are asked in <#{table.channel_id}>. It moves here when they agree.")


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
