"""A lobby's message."""

from collections.abc import Sequence

from cogs.kit import names
from cogs.kit.box import AnyBox
from cogs.kit.markup import mention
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
from engines.tables import lobby
from engines.tables.deadlines import read_time_limit
from engines.tables.table import Table
from engines.text import Phrase, _, duration, pgettext, sentences, translated
from engines.times import DAY

_TIME_LIMITS = (  # not shown: a choice sends what could have been typed
    "2 minutes", "5 minutes", "15 minutes",
    "1 hour", "2 hours", "4 hours", "8 hours", "12 hours", "1 day", "2 days", "3 days", "7 days", "none",
)  # fmt: skip
_LEVELS = {
    "easy": (Phrase("Easy"), Phrase("The computer plays on easy.")),
    "normal": (Phrase("Normal"), Phrase("The computer plays on normal.")),
    "hard": (Phrase("Hard"), Phrase("The computer plays on hard.")),
}


def lobby_screen(box: AnyBox, table: Table, pinged: Sequence[int], asked: Sequence[str] = ()) -> Screen:
    """`asked` are lines that go first, as the invitations do."""
    counts = lobby.player_counts(box.game, table)
    variant, about = box.look.options(chosen := lobby.options(box.game, table))
    invited = (mention(user) for user in table.invited if table.seat_of(user) is None)
    days = box.look.days(chosen) if (table.time_limit or DAY) >= DAY else None
    lines = [
        *asked,
        *(_("{player}, a rematch? Tap Join.", player=player) for player in invited),
        f"## {box.title}",
        translated(box.look.pitch),
        sentences(
            _("**{variant}**, for {fewest} to {most} players.", variant=variant, fewest=counts[0], most=counts[-1]),
            about,
        ),
        *(f"• {line}" for line in extras_in_words(box, chosen)),
        sentences(
            _("{time} for a turn.", time=duration(table.time_limit)) if table.time_limit else _("No deadlines."),
            _LEVELS[table.level][1]() if lobby.computers(table) else None,
            _("Hints are on, and the game is not rated.") if has_hints(box, table) else None,
            _("Four people who plan ahead take about {time}.", time=duration(round(days) * DAY)) if days else None,
        ),
        "",
        *(f"{number}. {player}" for number, player in enumerate(_players(box, table), start=1)),
        "",
        _("Tap Start when everyone is here.") if len(table.seats) in counts else _("Waiting for more players."),
        _commitment(table),
    ]
    return Screen("\n".join(lines), [_buttons(table), *_menus(box, table)], table_id=table.id, mentions=pinged)


def past_lobby(box: AnyBox, table: Table) -> str:
    """What a lobby's message says once it is no longer the table's. It keeps the hash, for checking the dice."""
    what = _("The game has started.") if table.state is not None else _("This lobby is closed.")
    return "\n".join(
        [f"## {box.title}", what if table.stage != "lobby" else _("The lobby is further down."), _commitment(table)]
    )


def _commitment(table: Table) -> str:
    return "-# " + _("The dice can be checked. Their secret's SHA-256 is `{hash}`.", hash=table.dice.commitment)


def _players(box: AnyBox, table: Table) -> list[str]:
    if not (pieces := box.look.pieces):
        return names.in_text(table)
    return [
        _("{name} as the {piece}", name=name, piece=translated(pieces[seat.piece]))
        for name, seat in zip(names.in_text(table), table.seats, strict=True)
    ]


def _buttons(table: Table) -> Row:
    computers = lobby.computers(table)
    return [
        Button(_("Join"), Join(), ButtonStyle.PRIMARY),
        Button(_("Leave"), StandUp()),
        Button(_("Add computer"), AddComputer(computers), emoji="🤖"),
        Button(_("Start"), Start(), ButtonStyle.SUCCESS),
        rules_button(table.game),
    ]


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
        *menus(_("Change the time for a turn…"), map(_time_limit, _TIME_LIMITS)),
        *menus(_("Change or remove a computer…"), computers if seen else ()),
        *menus(_("Rated, or with hints…"), stakes if box.gives_advice and not seen else ()),
    ]


def _time_limit(typed: str) -> Choice:
    seconds = read_time_limit(typed)
    return Choice(duration(seconds) if seconds else pgettext("deadline", "None"), ChooseTimeLimit(typed))
