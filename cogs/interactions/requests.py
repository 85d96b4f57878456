"""Who an interaction comes from, and where."""

import discord

from engines.refusals import NotAllowed
from engines.tables.table import Person, Request
from engines.text import _
from engines.text.language import in_force


def request_of(interaction: discord.Interaction, now: float) -> Request:
    user = interaction.user
    person = Person(user.id, user.display_name, user.name)
    return Request(interaction.id, person, now, interaction.permissions.manage_messages, in_force().code)


def whereabouts(interaction: discord.Interaction) -> tuple[int, int]:
    """The guild and the channel."""
    if interaction.guild_id is None or interaction.channel_id is None:
        raise NotAllowed(_("Games are played in a server. Use this command in one of its channels."))
    return interaction.guild_id, interaction.channel_id
