"""Closing a table that nobody comes to any more."""

from engines.structs import replace
from engines.tables import votes
from engines.tables.change import Change
from engines.tables.entries import (
    TableNote,
)
from engines.tables.settings import Everyone
from engines.tables.table import Table
from engines.times import DAY, HOUR

LOBBY_CLOSES = 48 * HOUR
GAME_CLOSES = 30 * DAY
NOTICE = 3 * DAY
LOBBY_NOTICE = 18 * HOUR
"""Longer than anybody's quiet hours."""


def closes_at(table: Table) -> float:
    """Nobody's holiday counts as idle time."""
    since = max([table.active_at, *(table.seats[number].holiday_until or 0 for number in table.people)])
    return since + (LOBBY_CLOSES if table.stage == "lobby" and not table.fixture else GAME_CLOSES)


def _notice(table: Table) -> float:
    return LOBBY_NOTICE if table.stage == "lobby" else NOTICE


def due_at(table: Table) -> float:
    return closes_at(table) - (0 if table.was_warned else _notice(table))


def due(table: Table, _everyone: Everyone, now: float) -> Change | None:
    if now < due_at(table):
        return None
    if table.was_warned:
        return votes.abandoned(table, now)
    # A late warning still gives the full notice.
    table = replace(table, was_warned=True, active_at=table.active_at + now - due_at(table))
    return Change(replace(table, handovers=table.handovers + 1), TableNote("idle_warning", now))
