"""Keeping the games' icons uploaded as the application's emojis."""

import asyncio
import logging
import re
from collections.abc import Sequence
from functools import partial
from hashlib import blake2b

import discord

from bot.connecting import FAILURES, cause_of, in_time
from cogs.kit.drawing_thread import on_drawing_thread
from engines.times import HOUR, MINUTE
from render import icons
from render.drawing.png import plain_png
from render.icons import Icon

log = logging.getLogger(__name__)

_LONGEST_NAME = 32
_OURS = re.compile(r".+_t[0-9a-f]{6}")
_CROWDED = 1000
"""Discord holds 2,000. Old messages still show old pictures, so those stay until then."""


async def keep_uploaded(client: discord.Client, wanted: Sequence[Icon], may_upload: bool = True) -> None:
    """For ever. It tries again each hour after a failure, or after Discord has refused one in a message.

    Of several processes only one may upload, and the others look for its emojis more often.
    """
    is_complete = False
    while True:
        if not (is_complete and icons.are_in_use()):
            is_complete = await upload(client, wanted, may_upload)
        await asyncio.sleep(HOUR if may_upload or is_complete else 5 * MINUTE)


async def upload(client: discord.Client, wanted: Sequence[Icon], may_upload: bool = True) -> bool:
    """Only those that have changed, one at a time. Gives whether all are now in use."""
    try:
        held = {emoji.name: emoji for emoji in await in_time(client.fetch_application_emojis())}
        pictures = [(icon, *await on_drawing_thread(partial(_named_picture, icon))) for icon in wanted]
        outdated = held.keys() - {name for _icon, name, _png in pictures}
        for name in filter(_OURS.fullmatch, outdated if may_upload and len(held) > _CROWDED else ()):
            await in_time(held[name].delete())
        is_complete = True
        for icon, name, png in sorted(pictures, key=lambda picture: picture[1] not in held):
            if emoji := held.get(name) or (await _created(client, name, png) if may_upload else None):
                icons.use(icon, str(emoji))
            is_complete &= emoji is not None
    except FAILURES as error:
        log.warning("Could not upload the emojis (%s). Plain marks serve until the next try.", cause_of(error))
        return False
    return is_complete


async def _created(client: discord.Client, name: str, png: bytes) -> discord.Emoji | None:
    while True:
        try:
            return await in_time(client.create_application_emoji(name=name, image=png))
        except discord.RateLimited as limit:
            await asyncio.sleep(limit.retry_after)
        except discord.HTTPException as error:
            if error.status != 400:
                raise
            log.warning("Discord refused the emoji %s (%s). Its plain mark serves.", name, cause_of(error))
            return None


def _named_picture(icon: Icon) -> tuple[str, bytes]:
    """The name ends in a hash of the pixels, which is all that tells of a change."""
    picture = icon.draw()
    ending = f"_t{blake2b(icon.name.encode() + picture.tobytes(), digest_size=3).hexdigest()}"
    return icon.name[: _LONGEST_NAME - len(ending)] + ending, plain_png(picture)
