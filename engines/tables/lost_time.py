"""Time that must not count for a table: while it went unshown, while the bot was down, or when the clock was wrong."""

from engines.structs import replace
from engines.tables import deadlines, fixtures
from engines.tables.delivery.posting import Posting
from engines.tables.seat import Seat
from engines.tables.settings import Everyone
from engines.tables.table import Table
from engines.times import DAY, MINUTE

SMALLEST_STEP = 5
"""A clock that goes back by fewer seconds is only being kept right."""


def usual_delay(table: Table) -> float:
    """A change that is shown within this, at the first try, counts as shown at once."""
    return min(MINUTE, (table.time_limit or DAY) / 20)


def is_late(table: Table, posting: Posting, now: float) -> bool:
    """Whether the table's clocks stand where its last change left them, because that is still unshown."""
    if not table.is_open or table.changed_at is None or not posting.is_behind(table):
        return False
    return posting.stall is not None or now - table.changed_at > usual_delay(table)


def made_up_for(table: Table, posting: Posting, downtime: float, everyone: Everyone, now: float) -> Table:
    """The table as it stands now; the very same object, if no time was lost. `downtime` is the bot's, in all."""
    if not table.is_open:
        return table
    down = downtime - table.downtime
    passed = down if table.changed_at is None else now - table.changed_at
    if passed < -SMALLEST_STEP:
        return replace(_set_back(table, passed, everyone, now), downtime=downtime)
    # The host may have started with its clock far ahead, which passes for downtime.
    down = max(0, min(down, passed))
    lost = passed if is_late(table, posting, now) else down
    if lost <= 0 and downtime <= table.downtime:
        return table
    # An unshown table still closes when nobody comes to it, or one whose channel is gone would stay for ever.
    return replace(_moved(table, lost, everyone, now), downtime=downtime, active_at=table.active_at + down)


def _moved(table: Table, seconds: float, everyone: Everyone, now: float) -> Table:
    pause, invitation = table.pause, table.invitation
    return replace(
        fixtures.put_back(deadlines.put_back(table, seconds, everyone, now), seconds),
        pause=pause and replace(pause, since=pause.since + seconds, until=pause.until and pause.until + seconds),
        invitation=invitation and replace(invitation, lapses_at=invitation.lapses_at + seconds),
    )


def _set_back(table: Table, seconds: float, everyone: Everyone, now: float) -> Table:
    """Its last change lies in the future, and is taken to have been made now."""

    def earlier(seat: Seat) -> Seat:
        wait = seat.wait and replace(
            seat.wait, since=min(seat.wait.since, now), ping_at=seat.wait.ping_at and seat.wait.ping_at + seconds
        )
        seat = replace(seat, wait=wait, call_at=seat.call_at and seat.call_at + seconds)
        return replace(seat, acted_at=max(0, seat.acted_at + seconds), spared_until=max(0, seat.spared_until + seconds))

    table = _moved(table, seconds, everyone, now)
    return replace(table, seats=tuple(map(earlier, table.seats)), active_at=min(table.active_at, now))
