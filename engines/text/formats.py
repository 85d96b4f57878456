"""Numbers, lists and lengths of time, as the language in force writes them."""

import re
from collections.abc import Iterable
from decimal import MAX_PREC, localcontext
from functools import lru_cache
from typing import Literal

from babel.lists import format_list
from babel.numbers import format_decimal, format_percent
from babel.units import format_unit

from engines.text.language import Language, in_force
from engines.times import DAY, HOUR, MINUTE

_UNITS = ((DAY, "duration-day"), (HOUR, "duration-hour"), (MINUTE, "duration-minute"))


def number(value: int) -> str:
    return _number(value, in_force())


@lru_cache(maxsize=2048)
def _number(value: int, language: Language) -> str:
    # Babel works in decimals, which by default refuse more than 28 digits.
    with localcontext(prec=MAX_PREC):
        return format_decimal(value, locale=language.locale)


def decimal(value: float, places: int) -> str:
    """With so many places at most."""
    return format_decimal(round(value, places), locale=in_force().locale)


def signed(value: int) -> str:
    """`+200`, `+0` or `-100`."""
    return number(value) if value < 0 else f"+{number(value)}"


def percent(share: float) -> str:
    """`54%`, from 0.5372."""
    return format_percent(round(100 * share) / 100, locale=in_force().locale)


def listed(items: Iterable[object], last: Literal["and", "or"] = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    return format_list(list(map(str, items)), "or" if last == "or" else "standard", in_force().locale)


def commas(items: Iterable[object]) -> str:
    """`a, b, c`."""
    return in_force().catalogue.pgettext("between the items of a list", ", ").join(map(str, items))


def semicolons(items: Iterable[object]) -> str:
    """`a, b; c, d`."""
    return in_force().catalogue.pgettext("between the parts of a list", "; ").join(map(str, items))


def labelled(label: object, value: object) -> str:
    """`a: b`."""
    return in_force().catalogue.pgettext("between a label and its value", ": ").join(map(str, (label, value)))


def sentences(*whole: object) -> str:
    """One after the other, without those that are empty or None."""
    return in_force().catalogue.pgettext("between sentences", " ").join(str(each) for each in whole if each)


def sentence_case(text: str) -> str:
    """For a name that begins a label. The rest keeps its capitals, which some languages need."""
    return text[:1].upper() + text[1:]


def duration(seconds: float) -> str:
    """`3 days`, `36 hours` or `90 minutes`; roughly, where it is not whole."""
    fitting = ((size, unit) for size, unit in _UNITS if (seconds >= size and not seconds % size) or seconds >= 3 * size)
    size, unit = next(fitting, (1, "duration-second"))
    # CLDR puts a space before a Japanese unit, which running text does not have.
    return re.sub(" (?=[一-龥])", "", format_unit(round(seconds / size), unit, locale=in_force().locale))
