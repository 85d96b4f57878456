"""Which tables and tournaments a list may name. None from a private thread, or a channel hidden from its readers."""

from collections.abc import Callable, Mapping

import discord

from cogs.interactions import powers
from cogs.kit.links import message_link
from engines.club.bulletins import Topic
from engines.club.stored.club import Activity, Club
from engines.game import AnyGame
from engines.tables import admission
from engines.tables.server import ServerSettings
from engines.tables.table import Table

Sight = Callable[[discord.abc.GuildChannel], bool]


def channel_over(guild: discord.Guild, table: Table) -> discord.abc.GuildChannel | None:
    """Whose permissions say who sees it. A thread that is archived is not known."""
    channel = powers.visible(guild, table.channel_id) or powers.visible(guild, table.home)
    if isinstance(channel, discord.Thread):
        return None if channel.is_private() else channel.parent
    return channel


def of_everybody(guild: discord.Guild, settings: ServerSettings) -> Sight:
    """Everybody who can see the games channel."""
    games = guild.get_channel(settings.games_channel or 0)

    def sees(channel: discord.abc.GuildChannel) -> bool:
        return channel.permissions_for(guild.default_role).view_channel or (
            games is not None and _viewers(channel) == _viewers(games)
        )

    return sees


def _viewers(channel: discord.abc.GuildChannel) -> dict[int, bool]:
    return {who.id: own.view_channel for who, own in channel.overwrites.items() if own.view_channel is not None}


def as_seen(activity: Activity, guild: discord.Guild, games: Mapping[str, AnyGame], sees: Sight) -> Activity:
    """Of its lobbies, only those that anybody may join."""

    def shows(table: Table) -> bool:
        return not table.awaits_thread and (channel := channel_over(guild, table)) is not None and sees(channel)

    return activity._replace(
        lobbies=[
            table for table in activity.lobbies if admission.free_seats(games[table.game], table) and shows(table)
        ],
        latest=list(filter(shows, activity.latest)),
        tournaments=[one for one in activity.tournaments if (home := guild.get_channel(one.channel_id)) and sees(home)],
    )


async def cards(club: Club, activity: Activity) -> dict[int, str]:
    """The link to each tournament's message that has been posted."""
    links = {}
    for one in activity.tournaments:
        pinned = await club.noticeboard.get(Topic(one.guild_id, "card", one.id))
        if pinned and (message := pinned.bulletin.message):
            links[one.id] = message_link(one.guild_id, message.channel_id, message.id)
    return links
