"""A holiday stops a person's clocks and pings at all their tables. Their orders go on."""

from engines.refusals import Illegal
from engines.structs import replace
from engines.tables import deadlines
from engines.tables.change import Change
from engines.tables.entries import SeatNote, TableNote
from engines.tables.seat import Wait
from engines.tables.settings import Everyone, Settings
from engines.tables.table import Table
from engines.text import duration, lazy
from engines.times import DAY, HOUR

A_YEAR = 30 * DAY
"""In any 365 days."""
_YEAR = 365 * DAY
_SHORTEST = HOUR


def left(settings: Settings, now: float) -> float:
    """In seconds. What is still to come of a holiday counts as left, since a new one takes its place."""
    taken = sum(max(0, min(end, now) - max(start, now - _YEAR)) for start, end in settings.holidays)
    return max(0, A_YEAR - taken)


def begun(settings: Settings, seconds: float, now: float) -> Settings:
    if seconds < _SHORTEST:
        raise Illegal(lazy("A holiday lasts an hour at least."))
    if seconds > (most := left(settings, now)):
        reason = lazy("You can take {days} days of holiday a year.", days=A_YEAR // DAY)
        if most < _SHORTEST:
            raise Illegal(reason, lazy("You have had them all."))
        raise Illegal(reason, lazy("You have {time} left.", time=duration(most // HOUR * HOUR)))
    return replace(settings, holidays=(*ended(settings, now).holidays, (now, now + seconds)))


def ended(settings: Settings, now: float) -> Settings:
    kept = ((start, min(end, now)) for start, end in settings.holidays if end > now - _YEAR and start < now)
    return replace(settings, holidays=tuple(kept))


def due(table: Table, everyone: Everyone, now: float) -> Change | None:
    """Brings the first seat into line whose holiday has begun, ended or changed."""
    for number in table.people:
        settings = everyone[table.seats[number].user_id]
        if (until := settings.holiday_at(now)) != table.seats[number].holiday_until:
            is_news = not (until and table.seats[number].holiday_until)
            table = _with_holiday(_pause_given_back(table, everyone, now), number, until, settings, now)
            table = replace(table, active_at=now, was_warned=False)
            news = SeatNote("holiday" if until else "came_back", now, number)
            return Change(table, news if is_news else TableNote("clocks_moved", now))
    return None


def _pause_given_back(table: Table, everyone: Everyone, now: float) -> Table:
    """As far as it has lasted. When it ends, it gives nothing to a wait that a holiday has moved ahead."""
    if not (pause := table.pause):
        return table
    return replace(deadlines.put_back(table, now - pause.since, everyone, now), pause=replace(pause, since=now))


def _with_holiday(table: Table, number: int, until: float | None, settings: Settings, now: float) -> Table:
    """The wait keeps the time that it had left, to be had from the holiday's end. So does one that undo restores."""
    seat, undo, back = table.seats[number], table.undo, until or now
    moved = back - max(seat.holiday_until or now, now)

    def later(wait: Wait | None) -> Wait | None:
        if not (wait and wait.is_timed):
            return wait
        deadline = wait.deadline and max(wait.deadline + moved, back + deadlines.grace(table))
        return replace(
            wait,
            since=wait.since + moved,
            ping_at=until or (wait.ping_at and now),
            remind_at=wait.remind_at and wait.remind_at + moved,
            deadline=deadline and deadlines.clear_of_quiet(table, deadline, settings),
        )

    changed = table.with_seat(number, holiday_until=until, call_at=seat.call_at and back, wait=later(seat.wait))
    return replace(changed, undo=replace(undo, wait=later(undo.wait))) if undo and undo.seat == number else changed
