"""What the bot must be allowed to do in a channel."""

from collections.abc import Iterable

import discord

from cogs.channel.failures import DISCORD_FAILURES, NO_ACCESS, code_of
from cogs.channel.time_limit import in_time
from engines.refusals import Unavailable
from engines.text import Phrase, _, listed

_ASKED_FOR = {
    "view_channel": Phrase("View Channel"),
    "send_messages": Phrase("Send Messages"),
    "send_messages_in_threads": Phrase("Send Messages in Threads"),
    "create_public_threads": Phrase("Create Public Threads"),
    "attach_files": Phrase("Attach Files"),
    "embed_links": Phrase("Embed Links"),
    "read_message_history": Phrase("Read Message History"),
}
_NAMES = _ASKED_FOR | {"connect": Phrase("Connect")}
ALL = discord.Permissions(**dict.fromkeys(_ASKED_FOR, True))
"""What the invite link asks for."""
_ANYWHERE = ("view_channel", "attach_files", "embed_links", "read_message_history")
IN_CHANNEL = ("send_messages", *_ANYWHERE)
IN_THREAD = ("send_messages_in_threads", *_ANYWHERE)
IN_NEW_THREAD = ("create_public_threads", *IN_THREAD)
_IN_VOICE_CHAT = (*IN_CHANNEL, "connect")
"""Its history can be read only with Connect."""


def needed_in(channel: object) -> tuple[str, ...]:
    if isinstance(channel, discord.DMChannel):
        return ()
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        return _IN_VOICE_CHAT
    return IN_THREAD if isinstance(channel, discord.Thread) else IN_CHANNEL


def missing(held: discord.Permissions, needed: Iterable[str]) -> list[str]:
    """By the names that Discord's settings give them."""
    return [_NAMES[name]() for name in needed if not getattr(held, name)]


def held_in(channel: object) -> discord.Permissions | None:
    """The bot's own, if its cache can tell."""
    if isinstance(channel, discord.Thread) and channel.parent is None:
        return None
    if isinstance(channel, discord.abc.GuildChannel | discord.Thread) and channel.guild.me:
        return channel.permissions_for(channel.guild.me)
    return None


def missing_in(channel: object, for_threads: bool = False) -> list[str]:
    """`for_threads` is for a channel under which tables are to get threads of their own, too."""
    threads = IN_THREAD if isinstance(channel, discord.ForumChannel) else IN_NEW_THREAD
    needed = dict.fromkeys((*needed_in(channel), *(threads if for_threads else ())))
    return [] if (held := held_in(channel)) is None else missing(held, needed)


def why_no_threads_under(channel: discord.TextChannel | discord.ForumChannel) -> Unavailable | None:
    if not (names := missing_in(channel, for_threads=True)):
        return None
    return Unavailable(
        _("I need {permissions} in {channel}.", permissions=in_bold(names), channel=channel.mention),
        _("Ask a server admin to allow that in the channel's permissions."),
    )


def in_bold(names: Iterable[str]) -> str:
    return listed(f"**{name}**" for name in names)


def why_not_post(interaction: discord.Interaction, needed: tuple[str, ...] | None = None) -> Unavailable | None:
    """Names what is missing for playing here, or of `needed`."""
    if not (names := missing(interaction.app_permissions, needed or needed_in(interaction.channel))):
        return None
    return Unavailable(
        _("I need {permissions} here.", permissions=in_bold(names)),
        _("Ask a server admin to allow that in the channel's permissions."),
    )


def require(interaction: discord.Interaction, needed: tuple[str, ...] | None = None) -> None:
    if refusal := why_not_post(interaction, needed):
        raise refusal


async def require_a_way_in(interaction: discord.Interaction) -> None:
    """Commands reach the bot from a private thread that it is not in, and its permissions there look fine."""
    require(interaction)
    if not (isinstance(thread := interaction.channel, discord.Thread) and thread.is_private()):
        return
    try:
        await in_time(interaction.client, interaction.client.http.logs_from(thread.id, 1))
    except DISCORD_FAILURES as error:
        if code_of(error) == NO_ACCESS:
            me = interaction.client.user.mention if interaction.client.user else ""
            reason = _("I am not in this private thread. Mention me here first, as {me}, and then try again.", me=me)
            raise Unavailable(reason) from error
        raise Unavailable(_("Discord would not let me look at this thread just now. Try again soon.")) from error
