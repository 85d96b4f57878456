"""Time zones, times of day and durations, as people type them."""

import re
from collections.abc import Sequence

from engines.refusals import Ambiguous, NotUnderstood
from engines.text import lazy, listed
from engines.times import DAY, HOUR, MINUTE
from engines.typed.places import Gazetteer, Location, one_for_each_clock
from engines.typed.spelling import tidied
from engines.typed.vocabulary import LENGTHS, TIMES, in_english

_OFFSET = re.compile(r"(?P<posix>etc/)?(?:utc|gmt)?\s*([+-])\s*(\d{1,2})(?:[:.]?([03]0|45)|[.,](5|75))?h?", re.ASCII)
_DASHES = str.maketrans("−–—‐", "----")
_FRACTIONS = {"5": "30", "75": "45"}
_ZONE_WORDS = re.compile(r"\s+(?:time\s*zone|time)$")
_TIME = re.compile(r"(\d{1,2})(?:\s*[:.h]?\s*([0-5]\d))?\s*(?:([ap])\.?\s?m?\.?|h|hrs?|o.?clock)?", re.ASCII)
_HALF_FIRST = r"(?<!\d)(?<![\dh] )\b([ap]m|night) (\d{1,2}(?: h(?: \d\d)?|:\d\d)?)"
"""As in Japanese: `pm 10 h 30`."""
_HOUR_AND_HALF = r" h(?= [ap]m| night)"  # not shown
_AT_NIGHT = r"(\d{1,2})(\s*[:.h]?\s*[0-5]\d)? (?:at )?night"  # not shown
_NAMED_TIMES = {"noon": "12pm", "midday": "12pm", "midnight": "12am"}
_OFF = re.compile(r"off|none|never|no|no quiet hours")
_FROM = re.compile(r"^(?:from|between)\b")
_UNTIL = re.compile(r"[-~〜→]+|(?<![a-z])(?:to|until|till?|and|through)(?![a-z])")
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


class WhichZone(Ambiguous):
    def __init__(self, locations: Sequence[Location]) -> None:
        zones = [location.zone for location in locations]
        super().__init__(lazy("Which time zone do you mean: {candidates}?", candidates=listed(zones, "or")), zones)
        self.locations = locations


def _tidy(typed: str) -> str:
    return tidied(typed).translate(_DASHES)


def locations_like(typed: str, most: int) -> list[Location]:
    """All that half-typed text could become, likeliest first."""
    if offset := _offset(typed):
        return [Location(offset, "", offset, offset)]
    return Gazetteer().completions(typed, most) if typed.strip() else []


def zones_like(typed: str) -> list[str]:
    return list(dict.fromkeys(location.zone for location in locations_like(typed, 25)))


def read_zone(typed: str) -> str:
    """A key of the time zone database, or a fixed offset such as `UTC+09:00`. It asks rather than guess."""
    # A suggestion's whole label ends in its value.
    typed = typed.rpartition(" · ")[2]
    if offset := _offset(typed):
        return offset
    gazetteer = Gazetteer()
    meant = gazetteer.meanings(typed)
    if not meant.all and _ZONE_WORDS.search(_tidy(typed)):
        meant = gazetteer.meanings(_ZONE_WORDS.sub("", _tidy(typed)))
    if len(one_for_each_clock(meant.likely)) == 1:
        return meant.likely[0].zone
    if meant.all:
        raise WhichZone(one_for_each_clock(meant.all))
    raise NotUnderstood(lazy("I don't know that time zone. Try a large city near you, Europe/London or UTC+9."))


def _offset(typed: str) -> str | None:
    if not (match := _OFFSET.fullmatch(_tidy(typed))) or int(match[3]) > 14:
        return None
    # The database's own Etc/GMT+5 is five hours behind.
    sign = "-" if (match[2] == "-") != bool(match["posix"]) else "+"
    return f"UTC{sign}{int(match[3]):02}:{match[4] or _FRACTIONS.get(match[5], '00')}"


def read_time(typed: str) -> int:
    """In minutes after midnight."""
    return _readings(_times_in_english(typed))[0]


def _times_in_english(typed: str) -> str:
    text = re.sub(_HALF_FIRST, r"\2 \1", in_english(_tidy(typed), TIMES))
    return re.sub(_AT_NIGHT, _with_its_half, re.sub(_HOUR_AND_HALF, "", text))


def _with_its_half(night: re.Match[str]) -> str:
    """The night runs from six in the evening to five in the morning."""
    hour = int(night[1])
    return f"{hour}{night[2] or ''} {'' if hour > 12 else 'pm' if 6 <= hour < 12 else 'am'}"


def _readings(typed: str) -> list[int]:
    """As the 24-hour clock has it, and then twelve hours on, if nothing says which half of the day is meant."""
    match = _TIME.fullmatch(_NAMED_TIMES.get(_tidy(typed), _tidy(typed)))
    if not match or int(match[1]) not in (range(13) if match[3] else range(24 if int(match[2] or 0) else 25)):
        raise NotUnderstood(lazy("Give a time of day, such as 10pm or 22:00."))
    hour = int(match[1]) % 12 + 12 * (match[3] == "p") if match[3] else int(match[1])
    is_open = not match[3] and hour <= 12 and not match[1].startswith("0") and "h" not in match[0]
    return [(each % 24) * 60 + int(match[2] or 0) for each in ([hour, hour + 12] if is_open else [hour])]


def read_quiet_hours(*typed: str) -> tuple[int, int] | None:
    """From one text such as `10pm-8am` or `off`, or from a form's two, of which one may be empty."""
    given = [text for text in map(_times_in_english, typed) if text]
    if any(map(_OFF.fullmatch, given)):
        return None
    times = [part for text in given for part in _UNTIL.split(_FROM.sub("", text)) if part.strip()]
    if len(times) != 2:
        raise NotUnderstood(lazy("Give quiet hours such as 10pm-8am or 22:00-08:00, or say off."))
    starts, ends = map(_readings, times)
    if any(12 < int(hour) < 25 for text in times for hour in re.findall(r"^\s*(\d\d)(?!\d)", text)):
        # One time by the 24-hour clock says that the other is too.
        starts, ends = starts[:1], ends[:1]
    # So 11-7 is the night, and not twenty hours.
    spans = [(start, end) for end in ends for start in starts if 0 < (end - start) % (24 * 60) <= 12 * 60]
    return min(spans, key=lambda span: _hours_from_the_night(*span), default=(starts[0], ends[0]))


def _hours_from_the_night(start: int, end: int) -> float:
    """From its middle to 3am."""
    after = ((start + (end - start) % (24 * 60) / 2) / 60 - 3) % 24
    return min(after, 24 - after)


def read_duration(typed: str) -> int:
    """In seconds."""
    text = re.sub(r"(?<=\d),(?=\d\d?(?!\d))", ".", in_english(typed, LENGTHS))
    parts = _SPAN.findall(text)
    if not parts or _SPAN.sub("", text) or any(unit not in _UNITS for _, unit in parts):
        raise NotUnderstood(lazy("Give a length of time, such as 2h or 3 days."))
    return round(sum((1 if count.isalpha() else float(count)) * _UNITS[unit] for count, unit in parts))
