"""Changing a server's settings, by command or by taps."""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import get_args

import discord

from cogs.channel import permissions
from cogs.club.steward import Steward
from cogs.interactions import powers
from cogs.interactions.requests import server_of
from cogs.kit import club_controls as taps
from cogs.kit.languages import read_choice
from cogs.kit.screens import Button, ButtonStyle, Screen
from cogs.server.panel import panel
from engines.club.stored.club import Club
from engines.refusals import Illegal, NotAllowed
from engines.structs import replace
from engines.tables.deadlines import read_time_limit
from engines.tables.server import MOST_CHANNELS, MOST_TABLES, ServerSettings
from engines.text import _
from engines.text.language import Language, in_force

Rule = Callable[[ServerSettings], ServerSettings]


class Setup:
    controls = get_args(taps.ServerControl)

    def __init__(self, club: Club, steward: Steward, languages: Sequence[Language]) -> None:
        self._club = club
        self._steward = steward
        self._languages = languages

    async def by_control(self, interaction: discord.Interaction, _table_id: int, control: taps.ServerControl) -> Screen:
        return await self.change(interaction, [control])

    async def change(
        self, interaction: discord.Interaction, controls: Sequence[taps.ServerControl], channel_id: int | None = None
    ) -> Screen:
        """If one is refused, none takes effect. `channel_id` is one more where tables may open."""
        guild = server_of(interaction)
        if not powers.manages_server(interaction):
            raise NotAllowed(_("This server's settings take Manage Server. Ask a server admin."))
        if taps.ClearServer() in controls:
            question = _("Clear all of this server's settings? Its games, tournaments and bans stay.")
            clear = Button(_("Clear all"), taps.ClearServer(is_sure=True), ButtonStyle.DANGER)
            return Screen(question, [[clear, Button(_("Back"), taps.ShowServer("tables"))]])
        rules = [self._read(guild, control) for control in controls if not isinstance(control, taps.ShowServer)]
        rules += [lambda old: _with_channels(guild, old, (*old.channels, channel_id))] if channel_id else []
        if rules:
            settings = await self._club.change_settings(
                guild.id, lambda old: reduce(lambda one, rule: rule(one), rules, old)
            )
            self._steward.prompt(guild.id)
        else:
            settings = await self._club.tables.servers.settings(guild.id)
        return panel(guild, settings, _page_of(controls), self._languages)

    def _read(self, guild: discord.Guild, control: taps.ServerControl) -> Rule:
        match control:
            case taps.SetGamesChannel(ids):
                channel, language = (_games_channel(guild, ids[0]), in_force().code) if ids else (None, None)
                return lambda old: replace(old, games_channel=channel, set_up_in=language)
            case taps.SetChannels(ids):
                return lambda old: _with_channels(guild, old, ids)
            case taps.SetOrganisers(ids):
                return lambda old: replace(old, organiser_role=_role(guild, ids[0]) if ids else None)
            case taps.SetPingRole(ids):
                return lambda old: replace(old, ping_role=_role(guild, ids[0]) if ids else None)
            case taps.SetDeadline(typed):
                return lambda old: replace(old, time_limit=read_time_limit(typed))
            case taps.SetLanguage(typed):
                return lambda old: replace(old, language=read_choice(typed, self._languages, _("Each opener's own")))
            case taps.SetTablesEach(most):
                if not 1 <= most <= MOST_TABLES:
                    raise Illegal(_("Choose from 1 to {most} tables.", most=MOST_TABLES))
                return lambda old: replace(old, tables_each=most)
        return lambda _old: ServerSettings()


def _page_of(controls: Sequence[taps.ServerControl]) -> taps.ShowServer:
    match controls:
        case [taps.ShowServer() as page]:
            return page
        case [*_others, last] if isinstance(last, taps.RoleSetting):
            return taps.ShowServer("roles")
        case [*_others, taps.SetLanguage()]:
            return taps.ShowServer("language")
        case [*_others, last] if isinstance(last, taps.TableSetting):
            return taps.ShowServer("tables")
    return taps.ShowServer("channels")


def _games_channel(guild: discord.Guild, channel_id: int) -> int:
    if not isinstance(channel := powers.visible(guild, channel_id), powers.Home):
        raise Illegal(_("Choose a text or forum channel of this server that I can see."))
    if refusal := permissions.why_no_threads_under(channel):
        raise refusal
    return channel_id


def _with_channels(guild: discord.Guild, old: ServerSettings, channel_ids: Sequence[int]) -> ServerSettings:
    """Any that has been deleted since is dropped."""
    if any(not guild.get_channel(one) for one in channel_ids if one not in old.channels):
        raise Illegal(_("Choose channels of this server."))
    if len(channels := tuple(one for one in dict.fromkeys(channel_ids) if guild.get_channel(one))) > MOST_CHANNELS:
        raise Illegal(_("Choose {most} channels at most, or none for all.", most=MOST_CHANNELS))
    return replace(old, channels=channels)


def _role(guild: discord.Guild, role_id: int) -> int:
    if not (role := guild.get_role(role_id)) or role.is_default():
        raise Illegal(_("Choose a role of this server, other than everyone."))
    return role_id
