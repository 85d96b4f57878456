"""Each person's own settings, by command or by taps. None of it needs a table."""

import re
from collections.abc import Callable

import discord
from msgspec.structs import replace

from cogs.custom_ids import UnknownControl, action, named
from cogs.dealer import Dealer
from cogs.forms import Field, Form
from cogs.screens import Button, Choice, Menu, Row, Screen
from engines.game import Refused
from engines.tables.settings import Settings, checked_quiet
from engines.times import read_time, read_zone, time_of_day

ZONE_FORM = Form("zone", "Your time zone", [Field("A city near you, or an offset", "London, or UTC+9")])
QUIET_FORM = Form("quiet", "Your quiet hours", [Field("From", "10pm"), Field("Until", "8am")])

_ZONES = (
    "Pacific/Honolulu America/Anchorage America/Los_Angeles America/Denver America/Chicago America/Mexico_City "
    "America/New_York America/Halifax America/Sao_Paulo Europe/London Europe/Berlin Africa/Lagos Europe/Athens "
    "Africa/Johannesburg Europe/Moscow Asia/Dubai Asia/Karachi Asia/Kolkata Asia/Bangkok Asia/Singapore Asia/Shanghai "
    "Asia/Tokyo Australia/Adelaide Australia/Sydney Pacific/Auckland"
)
_NIGHTS = ("21:00-07:00", "22:00-07:00", "22:00-08:00", "23:00-07:00", "23:00-09:00", "00:00-08:00", "01:00-10:00")
_REMINDERS = {"channel": "Remind me in the channel", "dm": "Remind me by DM", "off": "Never remind me"}
_OFF = ("off", "none", "never")


def with_zone(settings: Settings, typed: str) -> Settings:
    return replace(settings, zone=read_zone(typed), was_offered_zone=True)


def with_quiet(settings: Settings, *typed: str) -> Settings:
    """From one text such as `10pm-8am` or `off`, or from its two times."""
    times = typed if len(typed) > 1 else re.split(r"[-–]|\bto\b|\buntil\b", "".join(typed).lower())
    if times[0].strip() in _OFF:
        return replace(settings, quiet=None)
    if len(times) != 2:
        raise Refused("Give quiet hours such as 10pm-8am or 22:00-08:00, or say off.")
    return replace(settings, quiet=checked_quiet(read_time(times[0]), read_time(times[1])))


def with_reminders(settings: Settings, how: str) -> Settings:
    if how not in _REMINDERS:
        raise UnknownControl
    return replace(settings, reminders=how)


def with_text_boards(settings: Settings, wanted: str) -> Settings:
    return replace(settings, text_boards=wanted == "True")


_CHANGES: dict[str, Callable[..., Settings]] = {
    "zone": with_zone,
    "quiet": with_quiet,
    "reminders": with_reminders,
    "text": with_text_boards,
}


async def tapped(dealer: Dealer, interaction: discord.Interaction, name: str, *values: str) -> Screen:
    alter = named(_CHANGES, name, values)
    return panel(await dealer.host.people.change_settings(interaction.user.id, lambda old: alter(old, *values)))


async def typed_in(dealer: Dealer, interaction: discord.Interaction, **given: object) -> Screen:
    """All that was given changes, or none of it."""

    def alter(settings: Settings) -> Settings:
        for name, value in given.items():
            settings = settings if value is None else _CHANGES[name](settings, str(value))
        return settings

    user = interaction.user.id
    if all(value is None for value in given.values()):
        return panel((await dealer.host.people.settings(user))[user])
    return panel(await dealer.host.people.change_settings(user, alter))


async def offer_zone(dealer: Dealer, interaction: discord.Interaction) -> Screen | None:
    """Once in a person's life, since Discord does not say where they are."""
    user = interaction.user.id
    if (await dealer.host.people.settings(user))[user].was_offered_zone:
        return None
    await dealer.host.people.change_settings(user, lambda old: replace(old, was_offered_zone=True))
    text = "You are in! If you tell me your time zone, I won't ping you at night, and no deadline will fall then."
    return Screen(text, [_zone_menu(), [_zone_button(), Button("Not now", action("close"))]])


def panel(settings: Settings) -> Screen:
    quiet = " to ".join(map(time_of_day, settings.quiet)) if settings.quiet else "none"
    lines = [
        "⚙️ **Your settings**, in every server",
        f"Time zone: `{settings.zone or 'not set'}`",
        f"Quiet hours: {quiet}{'' if settings.zone else ', once you have set a time zone'}",
        f"Half-way to a deadline: {_REMINDERS[settings.reminders].lower()}",
        f"Boards as text: {'on' if settings.text_boards else 'off'}",
    ]
    nights = [*(Choice(night.replace("-", " to "), night) for night in _NIGHTS), Choice("No quiet hours", _OFF[0])]
    text = "Stop boards as text" if settings.text_boards else "Boards as text"
    rows: list[Row] = [
        _zone_menu(),
        Menu("Quiet hours…", action("setting", "quiet"), nights),
        Menu("Reminders…", action("setting", "reminders"), [Choice(label, how) for how, label in _REMINDERS.items()]),
        [
            _zone_button(),
            Button("Type quiet hours…", QUIET_FORM.then(action("setting", "quiet"))),
            Button(text, action("setting", "text", not settings.text_boards)),
        ],
    ]
    return Screen("\n".join(lines), rows)


def _zone_menu() -> Menu:
    choices = [Choice(key.rpartition("/")[2].replace("_", " "), key) for key in _ZONES.split()]
    return Menu("My time is that of…", action("setting", "zone"), choices)


def _zone_button() -> Button:
    return Button("Type a time zone…", ZONE_FORM.then(action("setting", "zone")))
