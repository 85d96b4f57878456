"""Asking for a person's time zone when they first take a seat, since Discord does not say where they are."""

from cogs.kit.forms import Field, Form
from cogs.kit.screens import Button, Choice, Menu, Screen
from cogs.kit.shared_controls import Close, SetZone
from engines.structs import replace
from engines.tables.stored.people import People
from engines.text import N_, Phrase, _

ZONE_FORM = Form("zone", N_("Your time zone"), [Field(N_("A city near you, or an offset"), N_("London, or UTC+9"))])

_CITIES = {
    "Pacific/Honolulu": Phrase("Honolulu"),
    "America/Anchorage": Phrase("Anchorage"),
    "America/Los_Angeles": Phrase("Los Angeles"),
    "America/Denver": Phrase("Denver"),
    "America/Chicago": Phrase("Chicago"),
    "America/Mexico_City": Phrase("Mexico City"),
    "America/New_York": Phrase("New York"),
    "America/Halifax": Phrase("Halifax"),
    "America/Sao_Paulo": Phrase("Sao Paulo"),
    "Europe/London": Phrase("London"),
    "Europe/Berlin": Phrase("Berlin"),
    "Africa/Lagos": Phrase("Lagos"),
    "Europe/Athens": Phrase("Athens"),
    "Africa/Johannesburg": Phrase("Johannesburg"),
    "Europe/Moscow": Phrase("Moscow"),
    "Asia/Dubai": Phrase("Dubai"),
    "Asia/Karachi": Phrase("Karachi"),
    "Asia/Kolkata": Phrase("Kolkata"),
    "Asia/Bangkok": Phrase("Bangkok"),
    "Asia/Singapore": Phrase("Singapore"),
    "Asia/Shanghai": Phrase("Shanghai"),
    "Asia/Tokyo": Phrase("Tokyo"),
    "Australia/Adelaide": Phrase("Adelaide"),
    "Australia/Sydney": Phrase("Sydney"),
    "Pacific/Auckland": Phrase("Auckland"),
}


async def offer_zone(people: People, user_id: int) -> Screen | None:
    """Once in a person's life."""
    if (await people.settings(user_id))[user_id].was_offered_zone:
        return None
    await people.change_settings(user_id, lambda old: replace(old, was_offered_zone=True))
    text = _("You are in! If you tell me your time zone, I won't ping you at night, and no deadline will fall then.")
    return Screen(text, [zone_menu(), [zone_button(), Button(_("Not now"), Close())]])


def zone_menu() -> Menu:
    return Menu(_("My time is that of…"), [Choice(city(), SetZone(key)) for key, city in _CITIES.items()])


def zone_button() -> Button:
    return Button(_("Type a time zone…"), ZONE_FORM.then(SetZone()))
