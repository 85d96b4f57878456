"""Players' names for messages, labels and pictures. A name is only ever text."""

import unicodedata
from collections.abc import Callable

from cogs.kit.markup import clipped, escaped
from engines.structs import replace
from engines.tables.seats import FORGOTTEN
from engines.tables.table import Seat, Table
from engines.text import _, translated
from render.players import Player, drawable, told_apart

_LONGEST = 24
_JOINER = "\u200d"
"""The one invisible character that names keep, for emoji and some scripts."""
_COMPUTER = " 🤖"


def plain(name: str, username: str) -> str:
    """On one line, short, and with nothing that reorders or hides the text around it."""
    visible = "".join(
        c for c in name if c == _JOINER or c.isspace() or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    tidy = " ".join(visible.split())
    return clipped(tidy if tidy.strip(_JOINER) else username, _LONGEST)


def bold(label: str) -> str:
    return f"**{escaped(label)}**"


def labels(table: Table) -> list[str]:
    """For buttons, menus and alt text, which show no markdown."""
    names = _told_apart(table, plain)
    return [name if seat.is_person else name + _COMPUTER for name, seat in zip(names, table.seats, strict=True)]


def in_text(table: Table) -> list[str]:
    return list(map(bold, labels(table)))


def players(table: Table) -> list[Player]:
    names = _told_apart(table, drawable)
    return [Player(name, not seat.is_person, seat.piece) for name, seat in zip(names, table.seats, strict=True)]


def anonymous(table: Table) -> Table:
    """For a message that must do without names."""
    seats = (replace(seat, name=_("Player {number}", number=n)) for n, seat in enumerate(table.seats, start=1))
    return replace(table, seats=tuple(seats))


def _told_apart(table: Table, tidy: Callable[[str, str], str]) -> list[str]:
    called = [_called(seat, number) for number, seat in enumerate(table.seats, start=1)]
    return told_apart([tidy(name, username) for name, username in called], [username for _name, username in called])


def _called(seat: Seat, number: int) -> tuple[str, str]:
    if seat.user_id is None and seat.name == FORGOTTEN:
        return translated(FORGOTTEN), _("Former player {number}", number=number)
    return seat.name, seat.username
