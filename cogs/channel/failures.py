"""How a request to Discord can fail, and what a player can do about it."""

import aiohttp
import discord

from engines.tables.delivery.posting import Trouble
from engines.text import Phrase

DISCORD_FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""A request that runs out of time raises `TimeoutError`, which is an `OSError`."""

CHANNEL_GONE = 10003
SERVER_GONE = 10004
MESSAGE_GONE = 10008
UNKNOWN_EMOJI = 10014
TOO_LATE = 10062
TOO_MANY_EDITS = 30046
TOO_LARGE = 40005
ALREADY_ACKNOWLEDGED = 40060
NO_ACCESS = 50001
NO_PERMISSION = 50013
MALFORMED = 50035
THREAD_ARCHIVED = 50083
THREAD_LOCKED = 160005
BLOCKED_BY_AUTOMOD = 200000
UPLOADS_LIMITED = 400001

DMS_CLOSED = (50007, 50278)

_TROUBLES: dict[int, Trouble] = {
    CHANNEL_GONE: "no_access",
    SERVER_GONE: "no_access",
    NO_ACCESS: "no_access",
    NO_PERMISSION: "no_permission",
    **dict.fromkeys(DMS_CLOSED, "dms_closed"),
    THREAD_ARCHIVED: "locked",
    THREAD_LOCKED: "locked",
    BLOCKED_BY_AUTOMOD: "blocked",
}
_REMEDIES: dict[Trouble, Phrase] = {
    "outage": Phrase("Discord is not taking my messages."),
    "no_access": Phrase("I have no access to the channel. Ask a server admin, or in a private thread mention me."),
    "no_permission": Phrase("I lack a permission in the channel. Ask a server admin."),
    "dms_closed": Phrase("Discord does not let me send you DMs. Allow them in a server that we share."),
    "locked": Phrase("The thread is locked. Ask a moderator to unlock it."),
    "blocked": Phrase("The server's AutoMod blocked the message. Ask an admin to exempt me or the channel."),
    "removed": Phrase("I am no longer in that server. The game goes on if an admin adds me again."),
    "deleted": Phrase("The channel has been deleted."),
    "fault": Phrase("Something went wrong on my side. Tell the bot's host."),
}


def code_of(error: Exception) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def refuses_files(error: Exception) -> bool:
    """A proxy that finds a request too large gives no code."""
    return isinstance(error, discord.HTTPException) and (
        error.code in (TOO_LARGE, UPLOADS_LIMITED) or error.status == 413
    )


def refuses_an_emoji(error: Exception) -> bool:
    return code_of(error) == UNKNOWN_EMOJI or (code_of(error) == MALFORMED and "emoji" in str(error).lower())


def shuts_the_bot_out(error: Exception) -> bool:
    """The token is refused, or the address is banned, which shows as a 429 that Discord's own servers did not send."""
    return isinstance(error, discord.HTTPException) and (
        error.status == 401 or (error.status == 429 and not error.code and "Via" not in error.response.headers)
    )


def trouble_of(error: Exception) -> Trouble:
    """Whatever is not known to last is taken to pass by itself."""
    return _TROUBLES.get(code_of(error), "outage") if isinstance(error, DISCORD_FAILURES) else "fault"


def remedy_for(trouble: Trouble) -> str:
    return _REMEDIES[trouble]()
