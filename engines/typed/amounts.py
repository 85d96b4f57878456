"""Whole numbers and sums as people type them: `120`, `£1,200`, `1.200`, `1.5k`."""

import re
from decimal import Decimal

from engines.typed.vocabulary import MONEY, in_english

SIGN = r"[£$€¥]"
_CURRENCY = rf"(?:{SIGN}|pounds?|quid|gbp|euros?|eur|dollars?|bucks|usd|cash)"
_NUMBER = (
    r"(?:(?P<k>\d{1,6}(?:\.\d{1,3}|,\d{1,2})?)\s*k\b"
    r"|(?P<whole>[1-9]\d{0,2}(?:[,.'’ ]\d{3}){1,2}|\d{1,9})(?:[.,](?:00?|-))?)"
)
SUM = re.compile(rf"{_CURRENCY}?\s*{_NUMBER}\s*{_CURRENCY}?", re.ASCII)


def whole_number(typed: str) -> int | None:
    if not (match := SUM.fullmatch(in_english(typed, MONEY))):
        return None
    return int(Decimal(match["k"].replace(",", ".")) * 1000) if match["k"] else int(re.sub(r"\D", "", match["whole"]))
