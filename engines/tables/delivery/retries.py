"""When a table's channel is next seen to."""

from random import Random

from engines.tables.delivery import letters
from engines.tables.delivery.posting import Posting, Stall
from engines.tables.settings import Everyone
from engines.tables.table import Table
from engines.times import DAY, HOUR, MINUTE

_FIRST = 5
_SLOWEST = 6 * HOUR
_HOURLY_FOR = 7 * DAY
_EAGER_TRIES = 3
_REST, _WARY_REST = 10, 10 * MINUTE


def pause_after(failures: int) -> float:
    """Each failure in a row doubles it, up to an hour."""
    return float(min(_FIRST * 2 ** min(failures - 1, 10), HOUR))


def due_at(table: Table, posting: Posting, failures: int, everyone: Everyone, now: float) -> float | None:
    """After a round of steps. `failures` counts the rounds in a row in which any failed, this one included."""
    stall, chores = posting.stall_at(table), now + pause_after(failures) if failures else now
    sendable = [letter for letter in posting.letters if letter.about == "stall" or not stall]
    times = [max(chores, letters.ready_at(table, letter, everyone, now)) for letter in sendable]
    if stall:
        times += filter(None, (letters.announced_at(table, stall), _next_try(table, stall, now)))
    elif posting.is_behind(table):
        times.append(now)
    elif posting.is_misnamed(table) or not all(old.is_archived for old in posting.old):
        times.append(chores)
    return min(times, default=None)


def rest_until(stall: Stall, tried_at: float, is_wary: bool, now: float) -> float | None:
    """Before which a stalled table is not tried, whatever prompts it. Discord bans a bot that it refuses too often.

    A bot `is_wary` when it has been refused very often of late.
    """
    rest = max(stall.least_pause, _REST * (stall.failures > _EAGER_TRIES))
    if 0 <= now - tried_at < rest:
        return tried_at + rest
    return now + _WARY_REST if is_wary and stall.why != "outage" else None


def _next_try(table: Table, stall: Stall, now: float) -> float | None:
    if stall.why in ("deleted", "removed"):
        return None
    pause = _SLOWEST if now - stall.since >= _HOURLY_FOR else pause_after(stall.failures)
    # Tables that failed together, as when their pictures shared a slow line, do not go on doing so.
    spread = Random(table.id).uniform(0.5, 1) if stall.failures > _EAGER_TRIES else 1
    return now + max(pause * spread, stall.least_pause)
