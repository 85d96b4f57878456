"""A lobby's message."""

from collections.abc import Callable, Sequence

from cogs.kit import names
from cogs.kit.box import AnyBox
from cogs.kit.club_controls import ShowManaging
from cogs.kit.controls import Control
from cogs.kit.markup import escaped, mention
from cogs.kit.screens import Button, ButtonStyle, Choice, Menu, Row, Screen, menus
from cogs.kit.shared_controls import (
    AddComputer,
    ChangeComputers,
    ChooseFriendly,
    ChoosePiece,
    ChooseTimeLimit,
    Join,
    StandUp,
    Start,
)
from cogs.messages.guide import rules_button
from cogs.messages.hints import has_hints
from cogs.messages.options import extras_in_words, ways_to_change
from engines.tables import admission, lobby
from engines.tables.deadlines import read_time_limit
from engines.tables.seat import Seat
from engines.tables.table import Fixture, Table
from engines.text import Phrase, _, duration, ngettext, percent, pgettext, sentences, translated
from engines.times import DAY

_TIME_LIMITS = (  # not shown: a choice sends what could have been typed
    "2 minutes", "5 minutes", "15 minutes",
    "1 hour", "2 hours", "4 hours", "8 hours", "12 hours", "1 day", "2 days", "3 days", "7 days", "none",
)  # fmt: skip
_INVITED = Phrase("{player}, a seat is kept for you. Tap Join, or Leave to decline.")
_A_REMATCH = Phrase("{player}, a rematch? Tap Join.")
_LEVELS = {
    "easy": (Phrase("Easy"), Phrase("The computer plays on easy.")),
    "normal": (Phrase("Normal"), Phrase("The computer plays on normal.")),
    "hard": (Phrase("Hard"), Phrase("The computer plays on hard.")),
}


def lobby_screen(box: AnyBox, table: Table, pinged: Sequence[int], asked: Sequence[str] = ()) -> Screen:
    """`asked` are lines that go first, as the invitations do."""
    if table.is_arranged:
        return _arranged(box, table, pinged, asked)
    counts = lobby.player_counts(box.game, table)
    variant, about = box.look.options(chosen := lobby.options(box.game, table))
    invited = (mention(user) for user in table.invited if table.seat_of(user) is None)
    days = box.look.days(chosen) if (table.time_limit or DAY) >= DAY and not table.is_practice else None
    invitation = _INVITED if table.rematch_of is None else _A_REMATCH
    lines = [
        *asked,
        *(invitation(player=player) for player in invited),
        f"## {box.title}",
        translated(box.look.pitch),
        sentences(
            _("**{variant}**, for {fewest} to {most} players.", variant=variant, fewest=counts[0], most=counts[-1]),
            about,
        ),
        *(f"• {line}" for line in extras_in_words(box, chosen)),
        sentences(
            pace_in_words(table.time_limit),
            _LEVELS[table.level][1]() if lobby.computers(table) else None,
            _("Hints are on, and the game is not rated.") if has_hints(box, table) else None,
            _("Four people who plan ahead take about {time}.", time=duration(round(days) * DAY)) if days else None,
        ),
        *admission_in_words(table),
        "",
        *(f"{number}. {player}" for number, player in enumerate(_players(box, table), start=1)),
        "",
        _prospect(box, table),
        _commitment(table),
    ]
    return Screen("\n".join(lines), [_buttons(table), *_menus(box, table)], table_id=table.id, mentions=pinged)


def admission_in_words(table: Table) -> list[str]:
    terms, lines = table.admission, []
    if terms.seats:
        lines.append(ngettext("▶️ It starts once {n} is seated.", "▶️ It starts once {n} are seated.", terms.seats))
    if terms.reliability:
        lines.append(_("⭐ For players who are {least} reliable, or new here.", least=percent(terms.reliability / 100)))
    if terms.is_locked and table.people:
        lines.append(_("🔒 Only {name} can change the terms.", name=names.in_text(table)[table.people[0]]))
    return lines


def _prospect(box: AnyBox, table: Table) -> str:
    if table.is_practice:
        return _("This is practice: it counts for nothing, and you can undo your last move. Tap Start.")
    if table.admission.seats or len(table.seats) not in lobby.player_counts(box.game, table):
        return _("Waiting for more players.")
    if table.admission.is_locked and len(table.seats) < admission.capacity(box.game, table):
        return _("{name} taps Start when everyone is here.", name=names.in_text(table)[table.people[0]])
    return _("Tap Start when everyone is here.")


def _arranged(box: AnyBox, table: Table, pinged: Sequence[int], asked: Sequence[str]) -> Screen:
    """Its game starts as soon as this has been posted."""
    return Screen("\n".join([*asked, past_lobby(box, table)]), table_id=table.id, mentions=pinged)


def past_lobby(box: AnyBox, table: Table) -> str:
    """What a lobby's message says once it is no longer the table's. It keeps the hash, for checking the dice."""
    if table.is_arranged:
        return "\n".join([f"## {box.title}", *_terms_of_arranged(box, table), _commitment(table)])
    what = _("The game has started.") if table.state is not None else _("This lobby is closed.")
    return "\n".join(
        [f"## {box.title}", what if table.stage != "lobby" else _("The lobby is further down."), _commitment(table)]
    )


def _terms_of_arranged(box: AnyBox, table: Table) -> list[str]:
    variant, about = box.look.options(chosen := lobby.options(box.game, table))
    lines = [
        translated(box.look.pitch),
        sentences(f"**{variant}**.", about, pace_in_words(table.time_limit)),
        *(f"• {line}" for line in extras_in_words(box, chosen)),
    ]
    if table.fixture:
        lines += [
            fixture_in_words(table.fixture),
            _("Seats are arranged so that all take turns at going first."),
        ]
    return lines


def pace_in_words(time_limit: int | None) -> str:
    return _("{time} for a turn.", time=duration(time_limit)) if time_limit else _("No deadlines.")


def fixture_in_words(fixture: Fixture) -> str:
    if fixture.is_final:
        return _("🏆 The final of {tournament}.", tournament=names.bold(fixture.name))
    return _("🏆 Round {round} of {tournament}.", round=fixture.round, tournament=names.bold(fixture.name))


def _commitment(table: Table) -> str:
    return "-# " + _("The dice can be checked. Their secret's SHA-256 is `{hash}`.", hash=table.dice.commitment)


def _players(box: AnyBox, table: Table) -> list[str]:
    def described(name: str, seat: Seat, other: str | None) -> str:
        if other:
            name = _("{name} (on the board: {other})", name=name, other=escaped(other))
        if pieces := box.look.pieces:
            name = _("{name} as the {piece}", name=name, piece=translated(pieces[seat.piece]))
        if seat.reliability is None:
            return name
        return _("{player} · {share} reliable", player=name, share=percent(seat.reliability / 100))

    return list(map(described, names.in_text(table), table.seats, names.on_the_board(table)))


def _buttons(table: Table) -> Row:
    """Where its opener has more of a say, their panel takes the place of Add computer, and has that."""
    seating = [Button(_("Join"), Join(), ButtonStyle.PRIMARY), Button(_("Leave"), StandUp())]
    extra = Button(_("Add computer"), AddComputer(lobby.computers(table)), emoji="🤖")
    if table.admission.is_locked or table.home:
        extra = Button(_("Manage…"), ShowManaging(), emoji="⚙️")
    start = Button(_("Start"), Start(), ButtonStyle.SUCCESS)
    return [*([] if table.is_practice else seating), extra, start, rules_button(table.game)]


def _menus(box: AnyBox, table: Table) -> list[Menu]:
    taken = {table.seats[seat].piece for seat in table.people}
    pieces = [
        Choice(
            translated(name), ChoosePiece(piece), emoji=str(icon) or None if (icon := box.look.icon_of(piece)) else None
        )
        for piece, name in enumerate(box.look.pieces)
        if piece not in taken
    ]
    seen = lobby.computers(table)
    computers = [
        *(Choice(_LEVELS[level][0](), ChangeComputers(seen, level)) for level in lobby.LEVELS),
        Choice(_("Remove computer"), ChangeComputers(seen, "remove")),
    ]
    stakes = [
        Choice(_("Rated"), ChooseFriendly(wanted=False), _("It counts for the ratings, and has no hints.")),
        Choice(_("With hints"), ChooseFriendly(wanted=True), _("Anybody can ask the computer. It is not rated.")),
    ]
    return [
        *menus(_("Change the game…"), ways_to_change(box, lobby.options(box.game, table))),
        *menus(_("Choose your character…"), pieces),
        *menus(_("Change the time for a turn…"), () if table.is_practice else time_limits(ChooseTimeLimit)),
        *menus(_("Change or remove a computer…"), computers if seen else ()),
        *menus(_("Rated, or with hints…"), stakes if box.gives_advice and not (seen or table.is_practice) else ()),
    ]


def time_limits(control: Callable[[str], Control]) -> list[Choice]:
    return [
        Choice(
            duration(seconds) if (seconds := read_time_limit(typed)) else pgettext("deadline", "None"), control(typed)
        )
        for typed in _TIME_LIMITS
    ]
