"""Choosing a language, in a menu or a command's option."""

from collections.abc import Sequence

from cogs.kit.typed_options import Suggestions, suggestions
from engines.text.language import Language
from engines.typed.languages import own_name, read_language

ANY_LANGUAGE = "*"
"""Leaves it to each person's Discord app."""


def read_choice(typed: str, languages: Sequence[Language], any_language: str) -> str | None:
    return None if typed in (ANY_LANGUAGE, any_language) else read_language(typed, languages)


def suggest_languages(typed: str, languages: Sequence[Language], any_language: str = "") -> Suggestions:
    """`any_language` is the label for choosing none, where that can be done."""
    offers = {language.code: own_name(language) for language in languages}
    return suggestions(typed, offers | ({ANY_LANGUAGE: any_language} if any_language else {}))
