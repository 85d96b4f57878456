"""Time zones, times of day and durations, as people type them."""

import re
import unicodedata
import zoneinfo
from functools import cache

from engines.refusals import NotUnderstood
from engines.text import Phrase, lazy
from engines.times import DAY, HOUR, MINUTE
from engines.typed.names import Aliases, Kind, find, matching

_ZONE = Kind(Phrase("Which time zone do you mean: {candidates}?"), Phrase("There is no time zone of that name."))

_OFFSET = re.compile(r"(?:utc|gmt)?\s*([+-])\s*(\d{1,2})(?::?([03]0|45))?", re.ASCII)
_TIME = re.compile(r"(\d{1,2})(?:[:.h]?([0-5]\d))?\s*(?:([ap])\.?m?\.?)?", re.ASCII)
_SPAN = re.compile(r"\s*(\d{1,5}(?:\.\d{1,2})?|an?\b)\s*([a-z]+)\s*(?:,|and\b)?", re.ASCII)
_UNITS = {  # not shown
    word: seconds
    for seconds, words in (
        (MINUTE, "m min mins minute minutes"),
        (HOUR, "h hr hrs hour hours"),
        (DAY, "d day days"),
        (7 * DAY, "w wk week weeks"),
    )
    for word in words.split()
}
_NICKNAMES = {  # not shown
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
def _zones() -> Aliases[str]:
    keys = ["UTC", *sorted(key for key in zoneinfo.available_timezones() if key.startswith(_REGIONS))]
    return {key: (key, key.rpartition("/")[2], *_NICKNAMES.get(key, ())) for key in keys}


def zones_like(typed: str) -> list[str]:
    return matching(typed, _zones())


def read_zone(typed: str) -> str:
    """A key of the time zone database, or a fixed offset such as `UTC+09:00`."""
    if (match := _OFFSET.fullmatch(_tidy(typed))) and int(match[2]) <= 14:
        return f"UTC{match[1]}{int(match[2]):02}:{match[3] or '00'}"
    if len(_tidy(typed)) < 2 or not (close := zones_like(typed)):
        raise NotUnderstood(lazy("I don't know that time zone. Try a large city near you, Europe/London or UTC+9."))
    return find(typed, {key: _zones()[key] for key in close[:8]}, _ZONE)


def read_time(typed: str) -> int:
    """In minutes after midnight."""
    text = {"noon": "12:00", "midday": "12:00", "midnight": "0:00", "24:00": "0:00"}.get(_tidy(typed), _tidy(typed))
    match = _TIME.fullmatch(text)
    if not match or int(match[1]) not in (range(1, 13) if match[3] else range(24)):
        raise NotUnderstood(lazy("Give a time of day, such as 10pm or 22:00."))
    hour = int(match[1]) % 12 + 12 * (match[3] == "p") if match[3] else int(match[1])
    return hour * 60 + int(match[2] or 0)


def read_quiet_hours(*typed: str) -> tuple[int, int] | None:
    """From one text such as `10pm-8am` or `off`, or from its two times."""
    times = typed if len(typed) > 1 else re.split(r"[-–]|\bto\b|\buntil\b", "".join(typed).lower())
    if times[0].strip() in ("off", "none", "never"):
        return None
    if len(times) != 2:
        raise NotUnderstood(lazy("Give quiet hours such as 10pm-8am or 22:00-08:00, or say off."))
    return read_time(times[0]), read_time(times[1])


def read_duration(typed: str) -> int:
    """In seconds."""
    text = _tidy(typed)
    parts = _SPAN.findall(text)
    if not parts or _SPAN.sub("", text) or any(unit not in _UNITS for _, unit in parts):
        raise NotUnderstood(lazy("Give a length of time, such as 2h or 3 days."))
    return round(sum((1 if count.isalpha() else float(count)) * _UNITS[unit] for count, unit in parts))
