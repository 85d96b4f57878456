"""Showing a table after an interaction has changed it."""

import discord

from cogs.channel import failures, permissions
from cogs.channel.publisher import Publisher
from cogs.kit.screens import Screen
from engines.text import _, sentences


async def show(publisher: Publisher, interaction: discord.Interaction, table_id: int) -> Screen | None:
    """Brings the channel up to date, or gives a private note of why it could not."""
    error = await publisher.catch_up(table_id, interaction.message.id if interaction.message else None)
    if error is None:
        return None
    remedy = permissions.why_not_post(interaction) or failures.remedy_for(error)
    return Screen(
        sentences(_("That is saved, but I could not post it."), remedy, _("The game's `board` command still works."))
    )
