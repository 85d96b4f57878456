"""Asking for a person's time zone when they first take a seat, since Discord does not say where they are."""

from cogs.kit.forms import Field, Form
from cogs.kit.screens import Button, Choice, Menu, Screen
from cogs.kit.shared_controls import Close, SetZone
from engines.structs import replace
from engines.tables.stored.people import People
from engines.text import N_, _, translated

ZONE_FORM = Form("zone", N_("Your time zone"), [Field(N_("A city near you, or an offset"), N_("London, or UTC+9"))])

_CITIES = {
    "Pacific/Honolulu": N_("Honolulu"),
    "America/Anchorage": N_("Anchorage"),
    "America/Los_Angeles": N_("Los Angeles"),
    "America/Denver": N_("Denver"),
    "America/Chicago": N_("Chicago"),
    "America/Mexico_City": N_("Mexico City"),
    "America/New_York": N_("New York"),
    "America/Halifax": N_("Halifax"),
    "America/Sao_Paulo": N_("Sao Paulo"),
    "Europe/London": N_("London"),
    "Europe/Berlin": N_("Berlin"),
    "Africa/Lagos": N_("Lagos"),
    "Europe/Athens": N_("Athens"),
    "Africa/Johannesburg": N_("Johannesburg"),
    "Europe/Moscow": N_("Moscow"),
    "Asia/Dubai": N_("Dubai"),
    "Asia/Karachi": N_("Karachi"),
    "Asia/Kolkata": N_("Kolkata"),
    "Asia/Bangkok": N_("Bangkok"),
    "Asia/Singapore": N_("Singapore"),
    "Asia/Shanghai": N_("Shanghai"),
    "Asia/Tokyo": N_("Tokyo"),
    "Australia/Adelaide": N_("Adelaide"),
    "Australia/Sydney": N_("Sydney"),
    "Pacific/Auckland": N_("Auckland"),
}


async def offer_zone(people: People, user_id: int) -> Screen | None:
    """Once in a person's life."""
    if (await people.settings(user_id))[user_id].was_offered_zone:
        return None
    await people.change_settings(user_id, lambda old: replace(old, was_offered_zone=True))
    text = _("You are in! If you tell me your time zone, I won't ping you at night, and no deadline will fall then.")
    return Screen(text, [zone_menu(), [zone_button(), Button(_("Not now"), Close())]])


def zone_menu() -> Menu:
    return Menu(_("My time is that of…"), [Choice(translated(city), SetZone(key)) for key, city in _CITIES.items()])


def zone_button() -> Button:
    return Button(_("Type a time zone…"), ZONE_FORM.then(SetZone()))
