"""What each person sets for themselves, in every server."""

from collections.abc import Mapping
from datetime import datetime, time, timedelta
from typing import Any, Literal

from msgspec import Struct

from engines.refusals import Illegal
from engines.text import lazy
from engines.times import zone

_MINUTES_A_DAY = 24 * 60
_LONGEST_QUIET = 12 * 60

Reminders = Literal["channel", "dm", "off"]
Pings = Literal["channel", "dm"]
MOST_TURNS_AHEAD = 10


class Settings(Struct, frozen=True, omit_defaults=True):
    zone: str | None = None
    was_offered_zone: bool = False
    games_met: tuple[str, ...] = ()
    """Those whose rules they have been offered."""
    quiet: tuple[int, int] | None = (22 * 60, 8 * 60)
    """From and until, in minutes after midnight. It counts only once a zone is known."""
    reminders: Reminders = "channel"
    text_boards: bool = False
    language: str | None = None
    """Of private replies and DMs, if it is not to be their Discord app's."""
    pings: Pings = "channel"
    """Where the ping for a turn goes."""
    plan_ahead: bool = True
    """Whether orders are suggested after a turn."""
    throws: bool = True
    """Whether a throw that holds no choice is made for them while they are not here."""
    turns_ahead: int = 3
    """The most turns that orders and throws cover since they last did anything at the table."""
    usual_orders: Mapping[str, Mapping[str, Any]] = {}
    """By game. They begin each game with these."""
    holidays: tuple[tuple[float, float], ...] = ()
    """From and until, in the last year."""

    def holiday_at(self, moment: float) -> float | None:
        """The end of the holiday in which the moment falls."""
        return next((end for _start, end in self.holidays[-1:] if moment < end), None)

    def awake_at(self, moment: float) -> float:
        """The moment itself, or else the end of the quiet hours in which it falls."""
        if not (self.zone and self.quiet):
            return moment
        (start, end), local = self.quiet, datetime.fromtimestamp(moment, zone(self.zone))
        minute = local.hour * 60 + local.minute
        if (minute - start) % _MINUTES_A_DAY >= (end - start) % _MINUTES_A_DAY:
            return moment
        day = local.date() + timedelta(days=minute >= end)
        # On the night that clocks go back, a time comes twice.
        ends = (datetime.combine(day, time(*divmod(end, 60), fold=fold), local.tzinfo) for fold in (0, 1))
        return next(stamp for stamp in map(datetime.timestamp, ends) if stamp > moment)


Everyone = Mapping[int | None, Settings]
"""Settings by user id, with the defaults for anybody else."""


def checked_quiet(start: int, end: int) -> tuple[int, int]:
    if not 0 < (end - start) % _MINUTES_A_DAY <= _LONGEST_QUIET:
        raise Illegal(lazy("Quiet hours last 12 hours at most, such as from 10pm until 8am."))
    return start, end
