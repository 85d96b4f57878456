"""Time zones, times of day and durations, as people type them."""

import re
import unicodedata
import zoneinfo
from datetime import timedelta, timezone, tzinfo
from functools import cache

from engines.game import Refused
from engines.names import Names, find, matching

MINUTE, HOUR, DAY = 60, 3600, 86400

_OFFSET = re.compile(r"(?:utc|gmt)?\s*([+-])\s*(\d{1,2})(?::?([03]0|45))?", re.ASCII)
_TIME = re.compile(r"(\d{1,2})(?:[:.h]?([0-5]\d))?\s*(?:([ap])\.?m?\.?)?", re.ASCII)
_SPAN = re.compile(r"\s*(\d{1,5}(?:\.\d{1,2})?|an?\b)\s*([a-z]+)\s*(?:,|and\b)?", re.ASCII)
_UNITS = {
    word: seconds
    for seconds, words in (
        (MINUTE, "m min mins minute minutes"),
        (HOUR, "h hr hrs hour hours"),
        (DAY, "d day days"),
        (7 * DAY, "w wk week weeks"),
    )
    for word in words.split()
}
_NICKNAMES = {
    "UTC": ("GMT",),
    "Europe/London": ("UK", "BST"),
    "Europe/Berlin": ("CET", "CEST"),
    "America/New_York": ("ET", "EST", "EDT", "Eastern"),
    "America/Chicago": ("CT", "CDT", "Central"),
    "America/Denver": ("MT", "MST", "MDT", "Mountain"),
    "America/Los_Angeles": ("PT", "PST", "PDT", "Pacific"),
    "Asia/Kolkata": ("India", "Delhi", "Mumbai"),
    "Asia/Shanghai": ("China", "Beijing"),
    "Asia/Tokyo": ("Japan", "JST"),
}
_REGIONS = ("Africa/", "America/", "Antarctica/", "Asia/", "Atlantic/", "Australia/", "Europe/", "Indian/", "Pacific/")


def _tidy(typed: str) -> str:
    return unicodedata.normalize("NFKC", typed).replace("−", "-").strip().lower()


@cache
def _zones() -> Names[str]:
    keys = ["UTC", *sorted(key for key in zoneinfo.available_timezones() if key.startswith(_REGIONS))]
    return {key: (key, key.rpartition("/")[2], *_NICKNAMES.get(key, ())) for key in keys}


def zones_like(typed: str) -> list[str]:
    return matching(typed, _zones())


def read_zone(typed: str) -> str:
    """A key of the time zone database, or a fixed offset such as `UTC+09:00`."""
    if (match := _OFFSET.fullmatch(_tidy(typed))) and int(match[2]) <= 14:
        return f"UTC{match[1]}{int(match[2]):02}:{match[3] or '00'}"
    if len(_tidy(typed)) < 2 or not (close := zones_like(typed)):
        raise Refused("I don't know that time zone. Try a large city near you, Europe/London or UTC+9.")
    return find(typed, {key: _zones()[key] for key in close[:8]}, "time zone")


def zone(name: str) -> tzinfo:
    if match := _OFFSET.fullmatch(name.lower()):
        return timezone(timedelta(hours=int(match[2]), minutes=int(match[3])) * (1 if match[1] == "+" else -1))
    return zoneinfo.ZoneInfo(name)


def read_time(typed: str) -> int:
    """In minutes after midnight."""
    text = {"noon": "12:00", "midday": "12:00", "midnight": "0:00", "24:00": "0:00"}.get(_tidy(typed), _tidy(typed))
    match = _TIME.fullmatch(text)
    if not match or int(match[1]) not in (range(1, 13) if match[3] else range(24)):
        raise Refused("Give a time of day, such as 10pm or 22:00.")
    hour = int(match[1]) % 12 + 12 * (match[3] == "p") if match[3] else int(match[1])
    return hour * 60 + int(match[2] or 0)


def time_of_day(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"


def read_duration(typed: str) -> int:
    """In seconds."""
    text = _tidy(typed)
    parts = _SPAN.findall(text)
    if not parts or _SPAN.sub("", text) or any(unit not in _UNITS for _, unit in parts):
        raise Refused("Give a length of time, such as 2h or 3 days.")
    return round(sum((1 if count.isalpha() else float(count)) * _UNITS[unit] for count, unit in parts))


def duration(seconds: float) -> str:
    """`3 days`, `36 hours` or `90 minutes`; roughly, where it is not whole."""
    units = ((DAY, "day"), (HOUR, "hour"), (MINUTE, "minute"))
    fitting = ((size, unit) for size, unit in units if (seconds >= size and not seconds % size) or seconds >= 3 * size)
    size, unit = next(fitting, (1, "second"))
    count = round(seconds / size)
    return f"{count} {unit}{'s' * (count != 1)}"
