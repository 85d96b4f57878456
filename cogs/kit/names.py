"""Players' names for messages, labels and pictures. A name is only ever text."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache

from cogs.kit.markup import clipped, escaped, mention
from engines.structs import replace
from engines.tables.seat import Seat
from engines.tables.seats import FORGOTTEN
from engines.tables.table import Table
from engines.text import _, translated
from render.drawing.fonts import runs_from_the_right
from render.players import Player, appearance, appearance_on_a_board, drawable, told_apart, without_blanks

_LONGEST = 24
_JOINERS = "\u200c\u200d"
"""The only invisible characters that names keep, for emoji and some scripts."""
_COMPUTER = " 🤖"


def plain(name: str, username: str, longest: int = _LONGEST) -> str:
    """On one line, short, and with nothing that reorders or hides the text around it."""
    visible = "".join(
        c for c in name if c in _JOINERS or c.isspace() or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    return clipped(without_blanks(visible) or username, longest)


def bold(label: str) -> str:
    """A name that runs from the right is set apart, or it would take the numbers after it along."""
    is_backwards = not label.isascii() and any(map(runs_from_the_right, label))
    return f"**\u2068{escaped(label)}\u2069**" if is_backwards else f"**{escaped(label)}**"


def seat_alias(seat: int) -> str:
    """What autocomplete sends for a player."""
    return f"seat {seat + 1}"  # not shown


def labels(table: Table) -> list[str]:
    """For buttons, menus and alt text, which show no markdown."""
    names = _told_apart(table, plain, _appearance_in_text)
    return [name if seat.is_person else name + _COMPUTER for name, seat in zip(names, table.seats, strict=True)]


def in_text(table: Table) -> list[str]:
    return list(map(bold, labels(table)))


def players(table: Table) -> list[Player]:
    names = _told_apart(table, drawable, appearance_on_a_board)
    return [Player(name, not seat.is_person, seat.piece) for name, seat in zip(names, table.seats, strict=True)]


def on_the_board(table: Table) -> list[str | None]:
    """For each seat, the username if pictures must use that where messages do not."""
    return [
        player.name if seat.is_person and seat.username in player.name and seat.username not in label else None
        for seat, player, label in zip(table.seats, players(table), labels(table), strict=True)
    ]


def anonymous(table: Table) -> Table:
    """For a message that must do without names."""
    seats = (replace(seat, name=_("Player {number}", number=n)) for n, seat in enumerate(table.seats, start=1))
    return replace(table, seats=tuple(seats))


def _told_apart(table: Table, tidy: Callable[[str, str], str], looks: Callable[[str], str]) -> Sequence[str]:
    people = tuple((*_called(seat, number), seat.user_id) for number, seat in enumerate(table.seats, start=1))
    return _distinct(people, tidy, looks)


@lru_cache(maxsize=2048)
def _distinct(
    people: Sequence[tuple[str, str, int | None]], tidy: Callable[[str, str], str], looks: Callable[[str], str]
) -> Sequence[str]:
    """One move asks for them dozens of times, and the next for the same."""
    # These always mean one seat when they are typed, so they cannot be another's name.
    reserved = {text for number, (*_names, user) in enumerate(people) for text in (seat_alias(number), mention(user))}
    tidied = [tidy(username if plain(name, "") in reserved else name, username) for name, username, _user in people]
    return told_apart(tidied, [username for _name, username, _user in people], looks)


def _appearance_in_text(name: str) -> str:
    """A nickname may end as a computer's label does."""
    return appearance(name.replace(_COMPUTER.strip(), ""))


def _called(seat: Seat, number: int) -> tuple[str, str]:
    if seat.user_id is None and seat.name == FORGOTTEN:
        return translated(FORGOTTEN), _("Former player {number}", number=number)
    is_computers_own = seat.user_id is None and seat.username == seat.name.lower()
    return seat.name, seat.name if is_computers_own else seat.username
