"""Stopping a table's clocks and autopilot, and starting them again."""

from msgspec.structs import replace

from engines.game import Refused
from engines.tables import deadlines
from engines.tables.log import Change, Entry, Happening
from engines.tables.settings import Everyone
from engines.tables.table import Pause, Request, Table
from engines.times import DAY, HOUR

USUAL, SHORTEST, LONGEST = 3 * DAY, HOUR, 14 * DAY


def paused(table: Table, seconds: int, now: float, seat: int | None) -> Change:
    since = table.pause.since if table.pause else now
    return Change(replace(table, pause=Pause("asked", since, now + seconds)), Entry("paused", now, seat))


def resume(table: Table, request: Request, everyone: Everyone) -> Change:
    """Whoever resumes is back, if they were away."""
    seat = table.require_player(request)
    if not table.pause:
        raise Refused("The table is not paused.")
    table = table.with_owner_back(seat)
    return _resumed(table, everyone, request.at, "resumed", seat)


def cut_off(table: Table, now: float) -> Change | None:
    """The table could not be posted, so its players cannot know that it waits for them."""
    if table.stage != "playing" or table.pause:
        return None
    return Change(replace(table, pause=Pause("unreachable", now)), Entry("cut_off", now))


def reconnected(table: Table, everyone: Everyone, now: float) -> Change | None:
    if not table.pause or table.pause.why != "unreachable":
        return None
    return _resumed(table, everyone, now, "reconnected")


def due(table: Table, everyone: Everyone, now: float) -> Change | None:
    all_away = not table.present and any(number not in table.out for number in table.people)
    match table.pause:
        case None if all_away:
            return Change(replace(table, pause=Pause("all_away", now)), Entry("all_away", now))
        case Pause("all_away") if not all_away:
            return _resumed(table, everyone, now, "resumed")
        case Pause(until=until) if until and until <= now:
            return _resumed(table, everyone, now, "resumed")
    return None


def _resumed(table: Table, everyone: Everyone, now: float, how: Happening, seat: int | None = None) -> Change:
    stopped = now - table.pause.since if table.pause else 0
    return Change(replace(deadlines.put_back(table, stopped, everyone, now), pause=None), Entry(how, now, seat))
