"""Each person's own settings, by command or by taps. None of it needs a table."""

import asyncio
from collections.abc import Callable, Sequence

from cogs.interactions.zone_offer import ZONE_FORM, zone_button, zone_menu
from cogs.kit.forms import Field, Form
from cogs.kit.languages import read_choice
from cogs.kit.screens import Button, Choice, Menu, Row, Screen
from cogs.kit.shared_controls import (
    AheadSetting,
    MessageSetting,
    SetHoliday,
    SetOwnLanguage,
    SetPings,
    SetPlanAhead,
    SetQuietHours,
    SetReminders,
    SetTextBoards,
    SetThrows,
    SettingControl,
    SetTurnsAhead,
    SetZone,
    ShowSettings,
)
from cogs.turntable.messaging import messages_in_words, messages_panel
from cogs.turntable.playing_ahead import ahead_panel
from cogs.turntable.zones import which_zone, zone_line
from engines.refusals import Illegal
from engines.structs import replace
from engines.tables.settings import MOST_TURNS_AHEAD, Settings, checked_quiet
from engines.tables.stored.people import People
from engines.text import N_, _, pgettext
from engines.text.language import LANGUAGES, Language, in_force, nearest, speaking
from engines.times import time_of_day
from engines.typed.times import WhichZone, read_quiet_hours, read_zone

QUIET_FORM = Form(
    "quiet",
    N_("Your quiet hours"),
    [Field(N_("From"), N_("10pm, or off"), required=False), Field(N_("Until"), N_("8am"), required=False)],
)
FORMS = (ZONE_FORM, QUIET_FORM)

_NIGHTS = ((21, 7), (22, 7), (22, 8), (23, 7), (23, 9), (0, 8), (1, 10))


class PersonalSettings:
    def __init__(self, people: People, now: Callable[[], float], languages: Sequence[Language] = LANGUAGES) -> None:
        self._languages = languages
        self._people = people
        self._now = now

    async def change(self, user_id: int, controls: Sequence[SettingControl], locale: str = "") -> Screen:
        """If one is refused, none takes effect; an unclear zone is asked about. With none, it shows the settings.

        `locale` is their Discord app's.
        """
        changes, unclear = [], None
        for control in controls:
            try:
                changes.append(await _read(control, self._languages))
            except WhichZone as question:
                unclear = question.locations
        if changes:
            settings = await self._people.change_settings(user_id, *changes)
        else:
            settings = (await self._people.settings(user_id))[user_id]
        with speaking(nearest(settings.language or locale or in_force().code, self._languages)):
            return which_zone(unclear, self._now(), bool(changes)) if unclear else self._page(settings, controls)

    def _page(self, settings: Settings, controls: Sequence[SettingControl]) -> Screen:
        """The one that has all that was changed or asked for, or else the first."""
        pages = set(map(_page_of, controls))
        if pages == {"language"}:
            return messages_panel(settings, self._languages)
        return ahead_panel(settings) if pages == {"ahead"} else _panel(settings, self._now())


def _page_of(control: SettingControl) -> str:
    if isinstance(control, ShowSettings):
        return control.page
    if isinstance(control, MessageSetting):
        return "language"
    return "ahead" if isinstance(control, AheadSetting) else "times"


async def _read(control: SettingControl, languages: Sequence[Language]) -> Callable[[Settings], Settings]:
    match control:
        case SetZone(typed):
            zone = await asyncio.to_thread(read_zone, typed)
            return lambda old: replace(old, zone=zone, was_offered_zone=True)
        case SetQuietHours(times):
            quiet = (hours := read_quiet_hours(*times)) and checked_quiet(*hours)
            return lambda old: replace(old, quiet=quiet)
        case SetReminders(how):
            return lambda old: replace(old, reminders=how)
        case SetTextBoards(wanted):
            return lambda old: replace(old, text_boards=wanted)
        case SetPings(where):
            return lambda old: replace(old, pings=where)
        case SetOwnLanguage(typed):
            language = read_choice(typed, languages, _("My Discord app's"))
            return lambda old: replace(old, language=language)
    return _read_ahead(control)


def _read_ahead(control: AheadSetting | ShowSettings) -> Callable[[Settings], Settings]:
    match control:
        case SetPlanAhead(wanted):
            return lambda old: replace(old, plan_ahead=wanted)
        case SetThrows(wanted):
            return lambda old: replace(old, throws=wanted)
        case SetTurnsAhead(turns) if not 1 <= turns <= MOST_TURNS_AHEAD:
            raise Illegal(_("Choose from 1 to {most} turns.", most=MOST_TURNS_AHEAD))
        case SetTurnsAhead(turns):
            return lambda old: replace(old, turns_ahead=turns)
    return lambda old: old


def _panel(settings: Settings, now: float) -> Screen:
    quiet = _hours(*settings.quiet) if settings.quiet else pgettext("of quiet hours", "none")
    lines = [
        _("⚙️ **Your settings**, in every server"),
        zone_line(settings.zone, now),
        _("Quiet hours: {hours}", hours=quiet)
        if settings.zone
        else _("Quiet hours: {hours}, once you have set a time zone", hours=quiet),
        *messages_in_words(settings),
    ]
    nights = [_night(60 * start, 60 * end) for start, end in _NIGHTS]
    rows: list[Row] = [
        zone_menu(),
        Menu(_("Quiet hours…"), [*nights, Choice(_("No quiet hours"), SetQuietHours(("off",)))]),
        [zone_button(), Button(_("Type quiet hours…"), QUIET_FORM.then(SetQuietHours()))],
        [
            Button(_("Language and pings…"), ShowSettings("language"), emoji="🌐"),
            Button(_("While I'm away…"), ShowSettings("ahead")),
            Button(_("Holiday…"), SetHoliday()),
        ],
    ]
    return Screen("\n".join(lines), rows)


def _night(start: int, end: int) -> Choice:
    return Choice(_hours(start, end), SetQuietHours((f"{time_of_day(start)}-{time_of_day(end)}",)))


def _hours(start: int, end: int) -> str:
    return _("{start} to {end}", start=time_of_day(start), end=time_of_day(end))
