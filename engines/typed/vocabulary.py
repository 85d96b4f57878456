"""The small words that people type, such as `days` and `off`. Another language's are first put into English."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from engines.text import N_
from engines.text.language import ENGLISH, understood
from engines.typed.spelling import tidied

Vocabulary = Mapping[str, str]
"""For each marked list of words, what stands for them in English."""

# Translators: each "typed" message is never shown. List the words that people would type for it, with | between.
AND = {N_("typed, between the items of a list: and"): "and"}
NONE = {N_("typed, for no deadline, holiday, quiet hours, bid or goods: none|off|nothing"): "none"}
LENGTHS = {
    N_("typed, before a unit of time or a discharge pass: a|one"): "a",
    N_("typed, after a number: minutes"): "minutes",
    N_("typed, after a number: hours"): "hours",
    N_("typed, after a number: days"): "days",
    N_("typed, after a number: weeks"): "weeks",
    **AND,
}
TIMES = {
    N_("typed, after the hour of a time of day: o'clock"): "h",
    N_("typed, beside a time of day: am"): "am",
    N_("typed, beside a time of day: pm"): "pm",
    N_("typed, beside a time of day: at night"): "night",
    N_("typed, after the hour of a time of day: and a half"): "30",
    N_("typed, as a time of day: noon"): "noon",
    N_("typed, as a time of day: midnight"): "midnight",
    N_("typed, between two times of day: until"): "until",
    N_("typed, around times of day, and to be left out: from|between"): "",
    **NONE,
}
MONEY = {N_("typed, beside a sum: pounds|cash"): "pounds"}
GOODS = {
    N_("typed, before a unit of time or a discharge pass: a|one"): "a",
    N_("typed, before discharge passes: two|both"): "two",
    N_("typed, in a trade: pass|passes|discharge pass"): "pass",
    **MONEY,
    **AND,
    **NONE,
}

_LETTER = "[a-zà-ÿ]"  # not shown
"""Of the scripts that put spaces between words."""


def in_english(typed: str, vocabulary: Vocabulary, names: Iterable[str] = ()) -> str:
    """In small letters, with no spaces to spare. `names` stay whole, though they may hold one of the words."""
    english = {
        word: meant
        for language in understood()
        if language is not ENGLISH
        for marked, meant in vocabulary.items()
        if (listed := language.catalogue.gettext(marked)) != marked
        for word in _spellings(listed)
    }
    if not english:
        return tidied(typed)
    english |= {name: name for name in map(tidied, names) if not name.isascii()}
    pattern = "|".join(map(_whole, sorted(english, key=len, reverse=True)))
    return " ".join(re.sub(pattern, lambda found: f" {english[found[0]]} ", tidied(typed)).split())


def _spellings(listed: str) -> set[str]:
    """With their accents and without."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", listed))
    return {tidied(word) for word in f"{listed}|{plain}".split("|")} - {""}


def _whole(word: str) -> str:
    before, after = (re.fullmatch(_LETTER, end) for end in (word[0], word[-1]))
    return f"(?<!{_LETTER})" * bool(before) + re.escape(word) + f"(?!{_LETTER})" * bool(after)
