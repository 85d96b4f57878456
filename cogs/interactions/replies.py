"""The requests that answer an interaction. One that fails is logged, and costs only the reply."""

import logging

import discord

from cogs.channel.failures import ALREADY_ACKNOWLEDGED, DISCORD_FAILURES, MESSAGE_GONE, code_of
from cogs.kit import payloads
from cogs.kit.screens import Screen

log = logging.getLogger(__name__)


async def acknowledge(interaction: discord.Interaction) -> bool:
    try:
        await interaction.response.defer(ephemeral=True, thinking=interaction.message is None)
    except DISCORD_FAILURES as error:
        # A retried or twice-delivered one goes on: the log keeps it from counting twice.
        if code_of(error) == ALREADY_ACKNOWLEDGED:
            return True
        log.warning("Could not acknowledge interaction %s: %s", interaction.id, error)
        return False
    return True


async def send(interaction: discord.Interaction, screen: Screen | None, succeeded: bool) -> None:
    # The original response is a command's placeholder, or the message that was tapped.
    # A private panel is replaced by what it leads to, but outlives a refusal.
    tapped = interaction.message
    replaces = tapped is None or (tapped.flags.ephemeral and succeeded)
    try:
        if screen and replaces:
            await interaction.edit_original_response(**payloads.edit(screen))
        elif screen:
            await interaction.followup.send(**payloads.new_message(screen), ephemeral=True)
        elif replaces:
            await interaction.delete_original_response()
    except DISCORD_FAILURES as error:
        if code_of(error) != MESSAGE_GONE:
            log.warning("Could not reply to interaction %s: %s", interaction.id, error)


async def open_form(interaction: discord.Interaction, modal: discord.ui.Modal) -> None:
    try:
        await interaction.response.send_modal(modal)
    except DISCORD_FAILURES as error:
        log.warning("Could not open a form for interaction %s: %s", interaction.id, error)
