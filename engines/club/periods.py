"""The spans of time that a leaderboard can be for, and who leads in one."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import Literal, TypeVar

Period = Literal["this month", "last month", "all time"]  # not shown
MeritT = TypeVar("MeritT", bound=tuple[float, ...])


def month(period: Period, now: float) -> tuple[datetime, datetime]:
    """Its first moment and the next month's, in UTC."""
    start = _first(datetime.fromtimestamp(now, UTC))
    start = _first(start - timedelta(days=1)) if period == "last month" else start
    return start, _first(start + timedelta(days=31))


def ranks(merits: Sequence[MeritT]) -> list[int]:
    """Of merits that are in order. Those that are level share one."""
    firsts = {merit: rank for rank, merit in reversed(list(enumerate(merits, start=1)))}
    return [firsts[merit] for merit in merits]


def _first(moment: datetime) -> datetime:
    return datetime(moment.year, moment.month, 1, tzinfo=UTC)
