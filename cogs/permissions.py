"""What the bot must be allowed to do in a channel."""

import discord

from engines.game import Refused
from engines.names import listed

_NAMES = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "create_public_threads": "Create Public Threads",
    "attach_files": "Attach Files",
    "embed_links": "Embed Links",
    "read_message_history": "Read Message History",
}
ALL = discord.Permissions(**dict.fromkeys(_NAMES, True))
_ANYWHERE = ("view_channel", "attach_files", "embed_links", "read_message_history")
IN_CHANNEL = ("send_messages", *_ANYWHERE)
IN_THREAD = ("send_messages_in_threads", *_ANYWHERE)
IN_NEW_THREAD = ("create_public_threads", *IN_THREAD)


def complaint(interaction: discord.Interaction, needed: tuple[str, ...] | None = None) -> str | None:
    """Names what is missing for playing here, or of `needed`."""
    needed = needed or (IN_THREAD if isinstance(interaction.channel, discord.Thread) else IN_CHANNEL)
    missing = [f"**{_NAMES[name]}**" for name in needed if not getattr(interaction.app_permissions, name)]
    if not missing:
        return None
    return f"I need {listed(missing)} here. Ask a server admin to allow that in the channel's permissions."


def require(interaction: discord.Interaction, needed: tuple[str, ...] | None = None) -> None:
    if missing := complaint(interaction, needed):
        raise Refused(missing)


def remedy_for(error: Exception) -> str:
    """For a failure to post that no missing permission explains."""
    return {
        50001: "I have no access to this channel. Ask a server admin, or use `/table move` in another.",
        50013: "I lack a permission here. Ask a server admin, or use `/table move` in another channel.",
        160005: "This thread is locked. Have it unlocked, or use `/table move` in another channel.",
        200000: "The server's AutoMod blocked the message. Ask an admin to exempt me or this channel.",
        40005: "Discord found the picture too large.",
    }.get(getattr(error, "code", 0), "It will appear here when Discord lets me.")
