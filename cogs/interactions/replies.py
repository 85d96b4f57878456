"""The requests that answer an interaction. One that fails is logged, and costs only the reply."""

import logging
from collections.abc import Awaitable, Callable
from typing import Literal

import discord

from cogs.channel import failures, metrics
from cogs.channel.failures import DISCORD_FAILURES, code_of
from cogs.channel.plainer import without_icons
from cogs.channel.time_limit import in_time
from cogs.kit import payloads
from cogs.kit.screens import Screen
from engines.structs import replace
from engines.text import _
from render import icons

log = logging.getLogger(__name__)


async def acknowledge(interaction: discord.Interaction) -> Literal["done", "again", "too_late", "failed"]:
    try:
        with metrics.ANSWER_SECONDS.time():
            deferring = interaction.response.defer(ephemeral=True, thinking=not interaction.message)
            await in_time(interaction.client, deferring)
    except DISCORD_FAILURES as error:
        if code_of(error) == failures.ALREADY_ACKNOWLEDGED:
            return "again"
        log.warning("Could not acknowledge interaction %s: %r", interaction.id, error)
        return "too_late" if code_of(error) == failures.TOO_LATE else "failed"
    return "done"


async def send(interaction: discord.Interaction, screen: Screen | None, succeeded: bool) -> None:
    # The original response is a command's placeholder, or the message that was tapped.
    # A private panel is replaced by what it leads to, but outlives a refusal.
    tapped = interaction.message
    if tapped is None or (tapped.flags.ephemeral and succeeded):
        if screen:
            await _or_apologise(interaction, screen, _replace)
        elif await _failure(interaction, interaction.delete_original_response):
            await _failure(interaction, lambda: _replace(interaction, Screen(_("Done."))))
        return
    if screen:
        await follow_up(interaction, screen)
    if tapped.flags.ephemeral and "values" in (interaction.data or {}):
        # Its menu would stay on the refused choice, which could not be chosen again.
        as_they_were = payloads.controls_only(payloads.view_of(tapped))
        await _failure(interaction, lambda: interaction.edit_original_response(**as_they_were))


async def send_after(interaction: discord.Interaction, screen: Screen, wait: Callable[[], Awaitable[None]]) -> None:
    """As a new message, under whatever is posted during `wait`."""
    if interaction.message is None:
        # A followup would only fill in a placeholder that is still thinking.
        await send(interaction, Screen(_("Done.")), succeeded=True)
    await wait()
    await follow_up(interaction, screen)
    await send(interaction, None, succeeded=True)


async def follow_up(interaction: discord.Interaction, screen: Screen) -> None:
    await _or_apologise(interaction, screen, _add)


async def post(interaction: discord.Interaction, screen: Screen) -> bool:
    """For everybody in the channel, after a tap. Says whether it arrived."""
    return not await _failure(interaction, lambda: interaction.followup.send(**payloads.new_message(screen)))


async def open_form(interaction: discord.Interaction, modal: discord.ui.Modal) -> None:
    await _failure(interaction, lambda: interaction.response.send_modal(modal))


async def _or_apologise(
    interaction: discord.Interaction, screen: Screen, how: Callable[[discord.Interaction, Screen], Awaitable[object]]
) -> None:
    """Silence would look like a dead button, or leave the placeholder thinking for ever."""
    if not (error := await _failure(interaction, lambda: how(interaction, screen), screen.upload)):
        return
    if failures.refuses_an_emoji(error):
        icons.withdraw()
        plain = without_icons(screen)
    elif not failures.refuses_files(error):
        plain = Screen(_("Sorry, I could not show my answer. See where the game stands with `board`, and try again."))
    elif screen.in_words:
        plain = replace(screen, attachments=(), page=screen.in_words)
    elif screen.text and screen.rows:
        plain = replace(screen, attachments=())
    else:
        plain = Screen(_("Sorry, Discord does not let me send that file here. Ask a server admin, or try again later."))
    await _failure(interaction, lambda: how(interaction, plain))


def _replace(interaction: discord.Interaction, screen: Screen) -> Awaitable[object]:
    return interaction.edit_original_response(**payloads.edit(screen))


def _add(interaction: discord.Interaction, screen: Screen) -> Awaitable[object]:
    return interaction.followup.send(**payloads.new_message(screen), ephemeral=True)


async def _failure(
    interaction: discord.Interaction, request: Callable[[], Awaitable[object]], upload: int = 0
) -> Exception | None:
    """Makes the request. A panel that its player has dismissed meanwhile is no failure."""
    try:
        await in_time(interaction.client, request(), upload)
    except DISCORD_FAILURES as error:
        if code_of(error) != failures.MESSAGE_GONE:
            log.warning("Could not reply to interaction %s: %r", interaction.id, error)
            return error
    except Exception as error:
        log.exception("The reply to interaction %s could not be made", interaction.id)
        return error
    return None
