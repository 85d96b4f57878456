"""What a member may do, by their permissions and the server's settings as they are now. A control proves nothing."""

import discord

from cogs.channel import permissions
from cogs.kit.markup import channel_link
from engines.refusals import NotAllowed
from engines.tables.server import ServerSettings
from engines.text import _, listed

Home = discord.TextChannel | discord.ForumChannel
"""A channel that can have threads."""

_HIDDEN = "___hidden___"
_FOR_OPENING_A_THREAD = ("create_public_threads", "send_messages_in_threads")


def manages_server(interaction: discord.Interaction) -> bool:
    return interaction.guild_id is not None and interaction.permissions.manage_guild


def has_organiser_role(member: discord.abc.User, settings: ServerSettings) -> bool:
    return isinstance(member, discord.Member) and member.get_role(settings.organiser_role or 0) is not None


def is_organiser(interaction: discord.Interaction, settings: ServerSettings) -> bool:
    return manages_server(interaction) or has_organiser_role(interaction.user, settings)


def require_organiser(interaction: discord.Interaction, settings: ServerSettings) -> None:
    if not is_organiser(interaction, settings):
        raise NotAllowed(_("That is for organisers, who have Manage Server or the server's organiser role. Ask one."))


def moderates(interaction: discord.Interaction, channel_id: int) -> bool:
    """In that channel, and not merely in this one."""
    if not isinstance(member := interaction.user, discord.Member):
        return False
    if channel_id == interaction.channel_id:
        return interaction.permissions.manage_messages
    channel = visible(interaction.guild, channel_id)
    return (channel.permissions_for(member) if channel else member.guild_permissions).manage_messages


def visible(guild: discord.Guild | None, channel_id: int | None) -> discord.abc.GuildChannel | discord.Thread | None:
    """Discord may give a channel that the bot cannot see a made-up name and permissions."""
    channel = guild.get_channel_or_thread(channel_id) if guild and channel_id else None
    is_orphan = isinstance(channel, discord.Thread) and channel.parent is None
    return None if channel is None or is_orphan or channel.name == _HIDDEN else channel


def can_see(interaction: discord.Interaction, channel: discord.abc.GuildChannel | discord.Thread | None) -> bool:
    member = interaction.user
    return channel is not None and isinstance(member, discord.Member) and channel.permissions_for(member).view_channel


def parent_here(interaction: discord.Interaction) -> int | None:
    return interaction.channel.parent_id if isinstance(interaction.channel, discord.Thread) else None


def require_tables_allowed(interaction: discord.Interaction, settings: ServerSettings) -> None:
    if not settings.allows(interaction.channel_id, parent_here(interaction)):
        places = (
            one for one in (settings.games_channel, *settings.channels) if one and visible(interaction.guild, one)
        )
        where = listed(map(channel_link, dict.fromkeys(places)), "or")
        raise NotAllowed(
            _("This server has no tables in this channel."),
            _("Go to {channels}.", channels=where) if where else _("Ask an organiser where to play."),
        )


def require_to_open_threads(interaction: discord.Interaction) -> None:
    """The bot opens one only for a member who could, unless it is under the games channel."""
    permissions.require(interaction, permissions.IN_NEW_THREAD)
    if lacking := permissions.missing(interaction.permissions, _FOR_OPENING_A_THREAD):
        raise NotAllowed(
            _("Opening a thread here takes {permissions}, which you lack.", permissions=permissions.in_bold(lacking))
        )


def games_channel(interaction: discord.Interaction, settings: ServerSettings) -> Home | None:
    """The server's, if it still has it. It is refused to a member who cannot see it, or if the bot cannot use it."""
    if not isinstance(channel := visible(interaction.guild, settings.games_channel), Home):
        return None
    if not can_see(interaction, channel):
        raise NotAllowed(_("You cannot see this server's games channel. Ask an organiser."))
    if refusal := permissions.why_no_threads_under(channel):
        raise refusal
    return channel


def is_in_games_channel(interaction: discord.Interaction, settings: ServerSettings) -> bool:
    """Or in a thread that the bot has opened there, which is for one table or message only."""
    thread, me = interaction.channel, interaction.client.user
    is_ours = isinstance(thread, discord.Thread) and me is not None and thread.owner_id == me.id
    return settings.games_channel is not None and settings.games_channel == (
        parent_here(interaction) if is_ours else interaction.channel_id
    )


def home_here(interaction: discord.Interaction, settings: ServerSettings) -> Home:
    """The channel that the member is in, for tables to get threads under."""
    if settings.games_channel in (interaction.channel_id, parent_here(interaction) or 0) and (
        home := games_channel(interaction, settings)
    ):
        return home
    if not isinstance(channel := interaction.channel, discord.TextChannel):
        raise NotAllowed(_("Its tables need threads. Do that in a text channel, or in the server's games channel."))
    require_tables_allowed(interaction, settings)
    permissions.require(interaction)
    require_to_open_threads(interaction)
    return channel
