"""How far a table is held up, for whoever looks after many."""

from typing import Literal, NamedTuple

from engines.tables.delivery.posting import Posting
from engines.tables.table import Table
from engines.times import DAY

Cause = Literal["unshown", "all_away", "silent"]
_WORST_FIRST: tuple[Cause | None, ...] = ("unshown", "all_away", "silent", None)
SILENT_AFTER = 2 * DAY


class Holdup(NamedTuple):
    cause: Cause | None
    """None unless it has stalled."""
    since: float

    @property
    def order(self) -> tuple[int, float]:
        return _WORST_FIRST.index(self.cause), self.since


def holdup(table: Table, posting: Posting, now: float) -> Holdup:
    """A pause that was asked for, a holiday and a lobby are no stall, however long they last."""
    if stall := posting.stall_at(table):
        return Holdup("unshown", stall.since)
    if pause := table.pause:
        return Holdup("all_away" if pause.why == "all_away" else None, pause.since)
    waits = [wait.since for number in table.waited_people if (wait := table.seats[number].wait)]
    since = min(waits, default=table.active_at)
    return Holdup("silent" if waits and now - since >= SILENT_AFTER else None, min(since, now))
