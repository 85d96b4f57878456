"""What the bot must be allowed to do in a channel."""

import discord

from engines.refusals import Unavailable
from engines.text import Phrase, _, listed

_NAMES = {
    "view_channel": Phrase("View Channel"),
    "send_messages": Phrase("Send Messages"),
    "send_messages_in_threads": Phrase("Send Messages in Threads"),
    "create_public_threads": Phrase("Create Public Threads"),
    "attach_files": Phrase("Attach Files"),
    "embed_links": Phrase("Embed Links"),
    "read_message_history": Phrase("Read Message History"),
}
ALL = discord.Permissions(**dict.fromkeys(_NAMES, True))
_ANYWHERE = ("view_channel", "attach_files", "embed_links", "read_message_history")
IN_CHANNEL = ("send_messages", *_ANYWHERE)
IN_THREAD = ("send_messages_in_threads", *_ANYWHERE)
IN_NEW_THREAD = ("create_public_threads", *IN_THREAD)


def why_not_post(interaction: discord.Interaction, needed: tuple[str, ...] | None = None) -> Unavailable | None:
    """Names what is missing for playing here, or of `needed`."""
    needed = needed or (IN_THREAD if isinstance(interaction.channel, discord.Thread) else IN_CHANNEL)
    missing = [f"**{_NAMES[name]()}**" for name in needed if not getattr(interaction.app_permissions, name)]
    if not missing:
        return None
    return Unavailable(
        _("I need {permissions} here.", permissions=listed(missing)),
        _("Ask a server admin to allow that in the channel's permissions."),
    )


def require(interaction: discord.Interaction, needed: tuple[str, ...] | None = None) -> None:
    if refusal := why_not_post(interaction, needed):
        raise refusal
