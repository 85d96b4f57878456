"""Who an interaction comes from, and where."""

import discord

from engines.refusals import NotAllowed
from engines.tables.table import NO_SERVER, Person, Request
from engines.text import _
from engines.text.language import in_force


def request_of(interaction: discord.Interaction, now: float) -> Request:
    user = interaction.user
    person = Person(user.id, user.display_name, user.name)
    return Request(interaction.id, person, now, interaction.permissions.manage_messages, in_force().code)


def whereabouts(interaction: discord.Interaction) -> tuple[int, int]:
    """The guild and the channel."""
    if interaction.channel_id is None or interaction.context.private_channel:
        raise NotAllowed(_("Games are played in a server, or in my DMs. Use this command there."))
    return interaction.guild_id or NO_SERVER, interaction.channel_id


def server_of(interaction: discord.Interaction) -> discord.Guild:
    if interaction.guild is None:
        raise NotAllowed(_("That is for a server. Use it in one of its channels."))
    return interaction.guild
