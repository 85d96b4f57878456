"""Players' names for messages, labels and pictures. A name is only ever text."""

import re
import unicodedata

from msgspec.structs import replace

from cogs.screens import clipped
from engines.tables.table import Table
from render.players import Player, drawable, told_apart

_LONGEST = 24
_MARKUP = re.compile(r"[\\*_~|`<>#\[\]:/]")
_JOINER = "\u200d"
"""The one invisible character that names keep, for emoji and some scripts."""
_ZERO_WIDTH_SPACE = "\u200b"
_COMPUTER = " 🤖"


def plain(name: str, username: str) -> str:
    """On one line, short, and with nothing that reorders or hides the text around it."""
    visible = "".join(
        c for c in name if c == _JOINER or c.isspace() or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    tidy = " ".join(visible.split())
    return clipped(tidy if tidy.strip(_JOINER) else username, _LONGEST)


def escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text).replace("@", "@" + _ZERO_WIDTH_SPACE)


def labels(table: Table) -> list[str]:
    """For buttons, menus and alt text, which show no markdown."""
    names = _told_apart(table, [plain(seat.name, seat.username) for seat in table.seats])
    return [name if seat.is_person else name + _COMPUTER for name, seat in zip(names, table.seats, strict=True)]


def in_text(table: Table) -> list[str]:
    return [f"**{escaped(label)}**" for label in labels(table)]


def players(table: Table) -> list[Player]:
    names = _told_apart(table, [drawable(seat.name, seat.username) for seat in table.seats])
    return [Player(name, not seat.is_person, seat.piece) for name, seat in zip(names, table.seats, strict=True)]


def _told_apart(table: Table, names: list[str]) -> list[str]:
    return told_apart(names, [seat.username for seat in table.seats])


def anonymous(table: Table) -> Table:
    """For a message that must do without names."""
    seats = (replace(seat, name=f"Player {number}") for number, seat in enumerate(table.seats, start=1))
    return replace(table, seats=tuple(seats))
