"""The page of a person's settings that says how the bot writes to them."""

from collections.abc import Sequence

from cogs.kit.languages import ANY_LANGUAGE
from cogs.kit.screens import Button, Choice, Menu, Screen, menus
from cogs.kit.shared_controls import SetOwnLanguage, SetPings, SetReminders, SetTextBoards, ShowSettings
from engines.tables.settings import Reminders, Settings
from engines.text import Phrase, _
from engines.text.language import Language, in_force
from engines.typed.languages import own_name

_REMINDERS: dict[Reminders, tuple[Phrase, Phrase]] = {
    "channel": (Phrase("Remind me in the channel"), Phrase("Half-way to a deadline: remind me in the channel")),
    "dm": (Phrase("Remind me by DM"), Phrase("Half-way to a deadline: remind me by DM")),
    "off": (Phrase("Never remind me"), Phrase("Half-way to a deadline: never remind me")),
}
"""Each as it is offered, and as it is shown when in force."""


def messages_in_words(settings: Settings) -> list[str]:
    return [
        _("Your turn: ping me by DM") if settings.pings == "dm" else _("Your turn: ping me in the channel"),
        _REMINDERS[settings.reminders][1](),
        _("Boards as text: on") if settings.text_boards else _("Boards as text: off"),
        _("Language: {language}", language=own_name(in_force()) if settings.language else _("as your Discord app")),
    ]


def messages_panel(settings: Settings, languages: Sequence[Language]) -> Screen:
    lines = [
        _("⚙️ **Language and pings**, in every server"),
        *messages_in_words(settings),
        "-# " + _("The language is for what only you see. Each table keeps its own."),
    ]
    spoken = [Choice(own_name(language), SetOwnLanguage(language.code)) for language in languages]
    reminders = [Choice(offered(), SetReminders(how)) for how, (offered, _shown) in _REMINDERS.items()]
    buttons = [
        Button(_("Ping in the channel"), SetPings("channel"))
        if settings.pings == "dm"
        else Button(_("Ping by DM"), SetPings("dm")),
        Button(
            _("Stop boards as text") if settings.text_boards else _("Boards as text"),
            SetTextBoards(not settings.text_boards),
        ),
        Button(_("Other settings"), ShowSettings("times")),
    ]
    return Screen(
        "\n".join(lines),
        [
            *menus(_("Language…"), [*spoken, Choice(_("My Discord app's"), SetOwnLanguage(ANY_LANGUAGE))]),
            Menu(_("Reminders…"), reminders),
            buttons,
        ],
    )
