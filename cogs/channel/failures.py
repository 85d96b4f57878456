"""How a request to Discord can fail, and what a player can do about it."""

import aiohttp
import discord

from engines.text import _

DISCORD_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)

MESSAGE_GONE = 10008
TOO_LARGE = 40005
ALREADY_ACKNOWLEDGED = 40060
NO_ACCESS = 50001
NO_PERMISSION = 50013
THREAD_LOCKED = 160005
BLOCKED_BY_AUTOMOD = 200000


def code_of(error: Exception) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def is_final(error: Exception) -> bool:
    """Whether asking again would only get the same answer."""
    return isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429


def remedy_for(error: Exception) -> str:
    """For a failure to post that no missing permission explains."""
    return {
        NO_ACCESS: _("I have no access to this channel. Ask a server admin, or use `/table move` in another."),
        NO_PERMISSION: _("I lack a permission here. Ask a server admin, or use `/table move` in another channel."),
        THREAD_LOCKED: _("This thread is locked. Have it unlocked, or use `/table move` in another channel."),
        BLOCKED_BY_AUTOMOD: _("The server's AutoMod blocked the message. Ask an admin to exempt me or this channel."),
        TOO_LARGE: _("Discord found the picture too large."),
    }.get(code_of(error), _("It will appear here when Discord lets me."))
