"""Keeping a member out of a server's games."""

import discord

from cogs.club.steward import Steward
from cogs.interactions import powers
from cogs.interactions.requests import server_of
from cogs.kit.markup import mention
from cogs.kit.screens import Screen
from engines.club.stored.club import Club
from engines.refusals import Illegal, NotAllowed
from engines.tables.server import ServerSettings
from engines.text import _, commas, ngettext, sentences

_MOST_LISTED = 60


class Bans:
    def __init__(self, club: Club, steward: Steward) -> None:
        self._club = club
        self._steward = steward

    async def ban(self, interaction: discord.Interaction, member: discord.abc.User) -> Screen:
        guild_id = server_of(interaction).id
        settings = await self._club.tables.servers.settings(guild_id)
        powers.require_organiser(interaction, settings)
        if member.bot or member.id == interaction.user.id:
            raise Illegal(_("Choose another person."))
        _require_power_over(interaction, member, settings)
        seats = await self._club.ban(guild_id, member.id)
        self._steward.prompt(guild_id)
        return Screen(
            sentences(
                _("{member} is banned from games here, until `/server unban`.", member=mention(member.id)),
                ngettext("They have lost their seat at {n} table.", "They have lost their seats at {n} tables.", seats)
                if seats
                else None,
            )
        )

    async def unban(self, interaction: discord.Interaction, member: discord.abc.User | None) -> Screen:
        guild_id, servers = server_of(interaction).id, self._club.tables.servers
        powers.require_organiser(interaction, settings := await servers.settings(guild_id))
        if member:
            _require_power_over(interaction, member, settings)
            await self._club.unban(guild_id, member.id)
            return Screen(_("{member} can play here again. Seats that they lost stay lost.", member=mention(member.id)))
        if not (banned := await servers.banned(guild_id)):
            return Screen(_("Nobody is banned from games here."))
        known = [mention(user) for user in banned if user][:_MOST_LISTED]
        others = [ngettext("…and {n} more", "…and {n} more", len(banned) - len(known))] * (len(banned) > len(known))
        return Screen(_("Banned from games here: {members}", members=commas([*known, *others])))


def _require_power_over(interaction: discord.Interaction, member: discord.abc.User, settings: ServerSettings) -> None:
    manages = isinstance(member, discord.Member) and member.guild_permissions.manage_guild
    if (manages or powers.has_organiser_role(member, settings)) and not powers.manages_server(interaction):
        raise NotAllowed(_("Banning an organiser, or lifting that, takes Manage Server. Ask a server admin."))
