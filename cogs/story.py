"""A stretch of a table's log, told in lines."""

from collections.abc import Sequence

from cogs import names
from cogs.box import Box
from cogs.screens import length
from engines.tables.log import Entry, Happening
from engines.tables.table import Table

_MOST_LINES = 14
"""More would push the board off a phone's screen."""
_CUT = "…"

_NOTICES: dict[Happening, str] = {
    "started": "▶️ {name} started the game.",
    "undone": "↩️ {name} took back their last move.",
    "order_stopped": "✋ A standing order no longer fits, so {name} decides. Plan says why.",
    "reminded": "⏰ A reminder for {name}.",
    "nudged": "👋 {name} sent a nudge.",
    "missed": "⏰ {name} missed the deadline, so the computer steps in.",
    "went_away": "🌙 {name} missed another deadline. The computer plays for them until they are back.",
    "came_back": "☀️ {name} is back.",
    "paused": "⏸️ {name} paused the table.",
    "resumed": "▶️ The table is running again.",
    "all_away": "⏸️ Everybody is away, so the table waits.",
    "moved_channel": "📦 The table has moved here.",
    "left": "👋 {name} left, and the computer takes over.",
    "invitation_dropped": "🪑 The seat stays as it is.",
    "replaced": "🪑 {name} took over a seat.",
    "voted": "🗳️ {name} voted in favour.",
    "vote_opposed": "🗳️ {name} objected, so the vote is off.",
    "vote_lapsed": "🗳️ The vote lapsed.",
    "ended_by_player": "⏹️ {name} ended the table.",
    "conceded": "⏹️ {name} ended the game while the others were away, and takes a loss.",
    "ended_by_vote": "⏹️ The players agreed to end the game.",
    "ended_by_moderator": "⏹️ A moderator ended the table.",
    "abandoned": "⏹️ Nobody is playing here any more.",
}


def told(box: Box, table: Table, entries: Sequence[Entry], room: int) -> list[str]:
    """Every line if they fit in `room` characters, and otherwise a summary that ends with the last move."""
    called = names.in_text(table)
    lines = [line for entry in entries for line in lines_of(box, entry, called)]
    if len(lines) > _MOST_LINES or not _fit(lines, room):
        *earlier, last = entries
        lines = [
            *(line for entry in earlier if entry.what != "moved" for line in lines_of(box, entry, called)),
            *box.look.sum_up([event for entry in earlier for event in entry.events], called),
            *lines_of(box, last, called),
        ]
    while len(lines) > 1 and not _fit(lines, room):
        lines[:2] = [_CUT]
    return lines


def lines_of(box: Box, entry: Entry, called: Sequence[str]) -> list[str]:
    lines = box.look.tell(entry.events, called)
    if notice := _NOTICES.get(entry.what):
        return [notice.format(name="A vote" if entry.seat is None else called[entry.seat]), *lines]
    return lines


def _fit(lines: list[str], room: int) -> bool:
    return length("\n".join(lines)) <= room
