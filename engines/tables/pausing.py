"""Stopping a table's clocks and autopilot, and starting them again."""

from engines.refusals import Illegal
from engines.structs import replace
from engines.tables import deadlines
from engines.tables.change import Change
from engines.tables.entries import (
    Entry,
    SeatNote,
    TableNews,
    TableNote,
)
from engines.tables.settings import Everyone
from engines.tables.table import Pause, Request, Table
from engines.text import lazy
from engines.times import DAY, HOUR

USUAL, SHORTEST, LONGEST = 3 * DAY, HOUR, 14 * DAY


def paused(table: Table, seconds: int, now: float, seat: int | None, news: TableNews = "paused") -> Change:
    since = table.pause.since if table.pause else now
    entry = TableNote(news, now) if seat is None else SeatNote("paused", now, seat)
    return Change(replace(table, pause=Pause("asked", since, now + seconds, seat)), entry)


def resume(table: Table, request: Request, everyone: Everyone) -> Change:
    """Whoever resumes is back, if they were away. A pause of one's own that somebody else ends is given back."""
    table.require_stage("playing")
    seat = None if table.is_moderator(request) else table.require_say(request)
    if not table.pause:
        raise Illegal(lazy("The table is not paused."))
    if seat is None and table.pause.why == "all_away":
        raise Illegal(lazy("Everybody is away. It goes on when one of them is back, or a seat changes hands."))
    if table.pause.by not in (None, seat):
        table = table.with_seat(table.pause.by or 0, has_paused=False)
    if seat is None:
        return _running_again(table, everyone, TableNote("resumed", request.at))
    return _running_again(table.with_owner_back(seat), everyone, SeatNote("resumed", request.at, seat))


def reconnected(table: Table, everyone: Everyone, now: float) -> Change | None:
    if not table.pause or table.pause.why != "unreachable":
        return None
    return _running_again(table, everyone, TableNote("reconnected", now))


def due(table: Table, everyone: Everyone, now: float) -> Change | None:
    all_away = not (table.present or table.is_overtime) and any(number not in table.out for number in table.people)
    match table.pause:
        case None if all_away:
            return Change(replace(table, pause=Pause("all_away", now)), TableNote("all_away", now))
        case Pause("all_away") if not all_away:
            return _running_again(table, everyone, TableNote("resumed", now))
        case Pause("unreachable"):
            return reconnected(table, everyone, now)
        case Pause(until=until) if until and until <= now:
            return _running_again(table, everyone, TableNote("resumed", now))
    return None


def _running_again(table: Table, everyone: Everyone, entry: Entry) -> Change:
    stopped = entry.at - table.pause.since if table.pause else 0
    return Change(replace(deadlines.put_back(table, stopped, everyone, entry.at), pause=None), entry)
