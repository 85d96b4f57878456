"""The panels of a lobby's opener and of a moderator, and a table in two lines for whoever looks after many."""

from cogs.kit import club_controls as club
from cogs.kit import names
from cogs.kit.box import AnyBox
from cogs.kit.links import message_link
from cogs.kit.markup import channel_link, moment
from cogs.kit.screens import Button, ButtonStyle, Choice, Link, Menu, Picker, Row, Screen, menus
from cogs.kit.shared_controls import Close
from cogs.messages.lobby import admission_in_words
from engines.tables import admission, lobby, pausing
from engines.tables.stalling import holdup
from engines.tables.stored.tables import Standing
from engines.tables.table import Table
from engines.text import _, duration, listed, ngettext, percent, sentences

_RELIABILITIES = (100, 95, 90, 80, 70, 50)


def for_its_opener(box: AnyBox, table: Table, own_reliability: int) -> Screen:
    terms, counts, free = (
        table.admission,
        admission.player_counts(box.game, table),
        admission.free_seats(box.game, table),
    )
    lines = [
        _("⚙️ **Your lobby**"),
        *(admission_in_words(table) or [_("Anybody may join, change the terms and start.")]),
    ]
    seats = [
        Choice(ngettext("{n} player", "{n} players", count), club.ChooseSeats(count), chosen=count == terms.seats)
        for count in counts
    ]
    leasts = [
        Choice(_("At least {least} reliable", least=percent(least / 100)), club.AskReliability(least))
        for least in _RELIABILITIES
        if least <= own_reliability
    ]
    rows: list[Row] = [
        Menu(_("Start by itself with…"), [*seats, Choice(_("Wait for me to tap Start"), club.ChooseSeats(0))]),
        *([Picker(_("Keep a seat for…"), (), of="members", control=club.Invite(), most=free)] if free else []),
        *menus(
            _("Ask for reliability…"), [*leasts, Choice(_("Any reliability"), club.AskReliability(0))] if leasts else ()
        ),
        *_taking_out(table, but_for=admission.opener(table)),
        [
            Button(_("Unlock the terms") if terms.is_locked else _("Lock the terms"), club.Lock(not terms.is_locked)),
            *[Button(_("Add computer"), club.SeatComputer(lobby.computers(table)), emoji="🤖")] * bool(free),
            Button(_("Close"), Close()),
        ],
    ]
    return Screen("\n".join(lines), rows)


def _taking_out(table: Table, but_for: int | None = None) -> list[Menu]:
    """An invitation has no name, only its place in the lobby's message."""
    seated = {table.seats[number].user_id or 0: names.labels(table)[number] for number in table.people}
    invited = [user for user in table.invited if user not in seated]
    labels = seated | {user: _("Invitation {number}", number=n) for n, user in enumerate(invited, start=1)}
    return menus(
        _("Take out…"), (Choice(label, club.TakeOut(user)) for user, label in labels.items() if user != but_for)
    )


def for_a_moderator(box: AnyBox, standing: Standing, now: float) -> Screen:
    table = standing.table
    last: list[Button | Link] = [
        Link(_("Go to the table"), message_link(table.guild_id, table.channel_id)),
        Button(_("Close"), Close()),
    ]
    if not table.is_open:
        return Screen(_("That table is closed."), [last])
    buttons, rows = [Button(_("End…"), club.Moderate("end"), ButtonStyle.DANGER)], list[Row]()
    if table.stage == "lobby":
        rows += [] if table.is_arranged else _taking_out(table)
    else:
        playing = (number for number in table.people if number not in table.out)
        seats = (
            Choice(names.labels(table)[n], club.GiveToComputer(False, table.seats[n].user_id or 0)) for n in playing
        )
        rows += menus(_("Give a seat to the computer…"), seats)
        buttons[:0] = _clock_buttons(table)
    return Screen(in_brief(box, standing, now), [*rows, buttons, last])


def _clock_buttons(table: Table) -> list[Button]:
    if table.pause:
        return [Button(_("Resume"), club.Moderate("resume"))] * (table.pause.why == "asked")
    pause = Button(_("Pause for {time}", time=duration(pausing.USUAL)), club.Moderate("pause"))
    return [Button(_("Nudge"), club.Moderate("nudge"), ButtonStyle.PRIMARY), *[pause] * (not table.fixture)]


def title_of(box: AnyBox, table: Table) -> str:
    return f"#{table.number} {box.title}" if table.number else box.title


def in_brief(box: AnyBox, standing: Standing, now: float) -> str:
    table, (cause, since) = standing.table, holdup(standing.table, standing.posting, now)
    called, when = names.in_text(table), moment(since, "R")
    if cause == "unshown":
        state = _("I cannot post it, and first failed {when}. `/table move` in another channel rescues it.", when=when)
    elif cause == "all_away":
        state = _("Everybody is away. The last went {when}.", when=when)
    elif table.pause:
        state = _("It was paused {when}.", when=when)
    elif table.stage == "lobby":
        state = _("In the lobby, where somebody last acted {when}.", when=when)
    else:
        state = _(
            "Waiting for {players}, who got the turn {when}.",
            players=listed(called[n] for n in table.waiting),
            when=when,
        )
    away = listed(called[number] for number in table.people if table.seats[number].is_away)
    is_named_by_its_thread = table.home and not table.awaits_thread and cause != "unshown"
    title = "" if is_named_by_its_thread else f"**{title_of(box, table)}** "
    heading = f"{'⚠️' if cause else '▫️'} {title}{channel_link(table.channel_id)}"
    return "\n".join(
        [heading, sentences(state, _("Away: {players}.", players=away) if away and cause != "all_away" else None)]
    )
