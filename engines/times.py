"""Lengths of time in seconds, and time zones as they are stored."""

import zoneinfo
from datetime import timedelta, timezone, tzinfo

MINUTE, HOUR, DAY = 60, 3600, 86400


def zone(name: str) -> tzinfo:
    """From a key of the time zone database, or a fixed offset such as `UTC+09:00`."""
    if name.startswith(("UTC+", "UTC-")):
        hours, minutes = name[4:].split(":")
        return timezone(timedelta(hours=int(hours), minutes=int(minutes)) * (1 if name[3] == "+" else -1))
    return zoneinfo.ZoneInfo(name)


def time_of_day(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"
