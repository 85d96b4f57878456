"""Answering an interaction: at once, in private, and whatever goes wrong."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any
from weakref import WeakSet

import aiohttp
import discord

from cogs.screens import CONTENT_LIMIT, Screen, clipped
from engines.game import Refused
from engines.store.errors import StoreError
from engines.tables.host import AlreadyDone

log = logging.getLogger(__name__)

Work = Awaitable[Screen | None]
"""What an interaction asks for. It gives a private screen, or None where the channel shows the result."""

DISCORD_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)
_ALREADY_ACKNOWLEDGED = 40060
_MESSAGE_GONE = 10008
_NOT_SAVED = "I cannot use my database just now, so nothing changed. Try again soon, or tell the bot's host."
_APOLOGY = "Something went wrong on my side. The game is safe: check the board, and try again in a moment."


underway: WeakSet[asyncio.Task[Any]] = WeakSet()
"""The tasks that have taken up an interaction, so that stopping the bot can wait for them."""


async def answer(interaction: discord.Interaction, work: Callable[[], Work]) -> None:
    if task := asyncio.current_task():
        underway.add(task)
    if not await _acknowledge(interaction):
        # Its player was told that it failed, and will try again.
        return
    succeeded = False
    try:
        screen, succeeded = await work(), True
    except AlreadyDone:
        return
    except Refused as refusal:
        screen = Screen(clipped(str(refusal), CONTENT_LIMIT))
    except StoreError as error:
        log.error("Interaction %s in channel %s was not saved: %s", interaction.id, interaction.channel_id, error)
        screen = Screen(_NOT_SAVED)
    except Exception:
        log.exception("Interaction %s in channel %s failed", interaction.id, interaction.channel_id)
        screen = Screen(_APOLOGY)
    try:
        await _reply(interaction, screen, succeeded)
    except DISCORD_FAILURES as error:
        if getattr(error, "code", None) != _MESSAGE_GONE:
            log.warning("Could not reply to interaction %s: %s", interaction.id, error)


async def _acknowledge(interaction: discord.Interaction) -> bool:
    try:
        await interaction.response.defer(ephemeral=True, thinking=interaction.message is None)
    except DISCORD_FAILURES as error:
        # A retried or twice-delivered one goes on: the log keeps it from counting twice.
        if getattr(error, "code", None) == _ALREADY_ACKNOWLEDGED:
            return True
        log.warning("Could not acknowledge interaction %s: %s", interaction.id, error)
        return False
    return True


async def _reply(interaction: discord.Interaction, screen: Screen | None, succeeded: bool) -> None:
    # The original response is a command's placeholder, or the message that was tapped.
    # A private panel is replaced by what it leads to, but outlives a refusal.
    tapped = interaction.message
    replaces = tapped is None or (tapped.flags.ephemeral and succeeded)
    if screen is None:
        if replaces:
            await interaction.delete_original_response()
    elif replaces:
        await interaction.edit_original_response(
            content=screen.text or None,
            embeds=screen.embeds(),
            attachments=screen.files(),
            view=screen.view(),
            allowed_mentions=screen.allowed_mentions(),
        )
    else:
        await interaction.followup.send(
            screen.text,
            embeds=screen.embeds(),
            files=screen.files(),
            view=screen.view(),
            allowed_mentions=screen.allowed_mentions(),
            ephemeral=True,
        )
