"""A language as people name it: by its code, in itself, or in English."""

from collections.abc import Sequence

from engines.text import Phrase, sentence_case
from engines.text.language import Language
from engines.typed.names import Kind, find

_LANGUAGE = Kind(Phrase("Which language do you mean: {candidates}?"), Phrase("I do not speak that language."))


def own_name(language: Language) -> str:
    return sentence_case(language.locale.language_name or language.code)


def read_language(typed: str, languages: Sequence[Language]) -> str:
    """Gives its code."""
    names = {one.code: (own_name(one), one.code, one.locale.get_language_name("en") or one.code) for one in languages}
    return find(typed, names, _LANGUAGE)
