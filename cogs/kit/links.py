"""Addresses that a Discord app opens within itself."""


def message_link(guild_id: int, channel_id: int, message_id: int | None = None) -> str:
    """With no message, to the end of the channel."""
    parts = ("https://discord.com/channels", guild_id or "@me", channel_id, message_id)  # not shown
    return "/".join(map(str, filter(None, parts)))
