"""A server's settings in words, over the controls for one page of them."""

from collections.abc import Iterator, Sequence

import discord

from cogs.channel import permissions
from cogs.interactions import powers
from cogs.kit import club_controls as taps
from cogs.kit.languages import ANY_LANGUAGE
from cogs.kit.markup import channel_link, role_mention
from cogs.kit.screens import Button, Choice, Menu, Picker, Row, Screen, menus
from cogs.messages.lobby import time_limits
from engines.tables.server import MOST_CHANNELS, ServerSettings
from engines.text import _, commas, duration, ngettext
from engines.text.language import Language, nearest
from engines.typed.languages import own_name

_TABLES_OFFERED = (1, 2, 3, 5, 10, 20, 50, 100)


def panel(
    guild: discord.Guild, settings: ServerSettings, shown: taps.ShowServer, languages: Sequence[Language]
) -> Screen:
    lines = [
        _("⚙️ **This server's games**"),
        *_in_words(settings, languages),
        *(f"⚠️ {one}" for one in _troubles(guild, settings)),
    ]
    pages = [
        Button(_("Channels…"), taps.ShowServer("channels")),
        Button(_("Roles…"), taps.ShowServer("roles")),
        Button(_("Deadline and limits…"), taps.ShowServer("tables")),
        Button(_("Language…"), taps.ShowServer("language"), emoji="🌐"),
    ]
    buttons = [button for button in pages if button.control != shown]
    buttons += [Button(_("Clear all…"), taps.ClearServer())] * (shown.page == "tables" and settings.is_set)
    return Screen("\n".join(lines), [*_menus(guild, settings, shown, languages), buttons])


def _in_words(settings: ServerSettings, languages: Sequence[Language]) -> list[str]:
    games, channels, none = settings.games_channel, commas(map(channel_link, settings.channels)), _("none")
    organisers, ping, most = settings.organiser_role, settings.ping_role, settings.most_tables
    return [
        _("Games channel: {channel}", channel=channel_link(games) if games else none),
        _("Tables may also open in: {channels}", channels=channels or _("any channel")),
        _("Organisers, besides Manage Server: {role}", role=role_mention(organisers) if organisers else none),
        _("Ping when a lobby wants players: {role}", role=role_mention(ping) if ping else none),
        _("Usual time for a turn: {time}", time=duration(settings.time_limit) if settings.time_limit else none),
        _("Open tables for each member: {most}", most=most or _("any number")),
        _(
            "Language: {language}",
            language=own_name(nearest(settings.language, languages)) if settings.language else _("each opener's own"),
        ),
    ]


def _troubles(guild: discord.Guild, settings: ServerSettings) -> Iterator[str]:
    if settings.games_channel:
        if not isinstance(channel := powers.visible(guild, settings.games_channel), powers.Home):
            yield _("The games channel is gone, or I cannot see it. Choose another.")
        elif refusal := permissions.why_no_threads_under(channel):
            yield str(refusal)
    role = guild.get_role(settings.ping_role or 0)
    if role and not (role.mentionable or guild.me.guild_permissions.mention_everyone):
        yield _(
            "Pings will not reach {role} until its settings allow anyone to mention it.", role=role_mention(role.id)
        )


def _menus(
    guild: discord.Guild, settings: ServerSettings, shown: taps.ShowServer, languages: Sequence[Language]
) -> list[Row]:
    def existing(*ids: int | None) -> list[int]:
        return [one for one in ids if one and (guild.get_channel(one) or guild.get_role(one))]

    if shown.page == "channels":
        return [
            Picker(
                _("The games channel…"),
                (),
                True,
                of="homes",
                control=taps.SetGamesChannel(),
                chosen=existing(settings.games_channel),
            ),
            Picker(
                _("Allow tables only in…"),
                (),
                True,
                of="channels",
                control=taps.SetChannels(),
                chosen=existing(*settings.channels),
                most=MOST_CHANNELS,
            ),
        ]
    if shown.page == "roles":
        return [
            Picker(
                _("The organisers' role…"),
                (),
                True,
                of="roles",
                control=taps.SetOrganisers(),
                chosen=existing(settings.organiser_role),
            ),
            Picker(
                _("The role to ping…"),
                (),
                True,
                of="roles",
                control=taps.SetPingRole(),
                chosen=existing(settings.ping_role),
            ),
        ]
    if shown.page == "language":
        spoken = [Choice(own_name(language), taps.SetLanguage(language.code)) for language in languages]
        return [*menus(_("Language…"), [*spoken, Choice(_("Each opener's own"), taps.SetLanguage(ANY_LANGUAGE))])]
    return [
        Menu(_("Usual time for a turn…"), time_limits(taps.SetDeadline)),
        Menu(
            _("Open tables for each member…"),
            [Choice(ngettext("{n} table", "{n} tables", n), taps.SetTablesEach(n)) for n in _TABLES_OFFERED],
        ),
    ]
