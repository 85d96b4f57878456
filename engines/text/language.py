"""The languages, and the one in force. It is set at two doors: answering a person, and posting a table."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from gettext import NullTranslations

from babel import Locale


@dataclass(frozen=True)
class Language:
    code: str
    """As Discord names it, such as `de` or `pt-BR`. Tables store it."""
    locale: Locale
    """How it writes lists, numbers and units."""
    catalogue: NullTranslations


ENGLISH = Language("en", Locale("en", "GB"), NullTranslations())
LANGUAGES = (ENGLISH,)

_IN_FORCE = ContextVar("language", default=ENGLISH)


def in_force() -> Language:
    return _IN_FORCE.get()


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """For this task alone, and the tasks that it starts."""
    token = _IN_FORCE.set(language)
    try:
        yield
    finally:
        _IN_FORCE.reset(token)


def nearest(code: str, languages: Sequence[Language]) -> Language:
    """The language itself, or the one that it is a dialect of, or else English."""
    spoken = {language.code: language for language in languages}
    return spoken.get(code) or spoken.get(code.partition("-")[0], ENGLISH)
