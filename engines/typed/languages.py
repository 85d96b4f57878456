"""A language as people name it: by its code, in itself, in theirs, or in English."""

from collections.abc import Sequence

from engines.text import Phrase, sentence_case
from engines.text.language import Language, understood
from engines.typed.names import Kind, find

_LANGUAGE = Kind(Phrase("Which language do you mean: {candidates}?"), Phrase("I do not speak that language."))
_COUNTRIES = {"jp": "ja", "br": "pt"}
"""Often typed for their languages."""


def own_name(language: Language) -> str:
    return sentence_case(language.locale.language_name or language.code)


def read_language(typed: str, languages: Sequence[Language]) -> str:
    """Gives its code."""
    # Discord's own codes include dialects, such as `es-419` and `en-US`.
    codes = {name: one.code for one in languages for name in (one.locale.language, one.code.casefold())}
    given = typed.strip().casefold().replace("_", "-")
    if code := codes.get(_COUNTRIES.get(given, given)) or codes.get(given.partition("-")[0]):
        return code
    return find(typed, {one.code: _names(one) for one in languages}, _LANGUAGE)


def _names(language: Language) -> tuple[str, ...]:
    by_others = (language.locale.get_language_name(other.locale) for other in understood())
    return own_name(language), *filter(None, by_others)
