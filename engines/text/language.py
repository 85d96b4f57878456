"""The languages, and the one in force. It is set at two doors: answering a person, and posting a table."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from gettext import NullTranslations
from importlib.resources import files

from babel import Locale

from engines.text.catalogue import Catalogue


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    """As Discord names it, such as `de` or `pt-BR`. Tables store it."""
    locale: Locale
    """How it writes lists, numbers and units."""
    catalogue: NullTranslations


ENGLISH = Language("en", Locale("en", "GB"), NullTranslations())
CATALOGUES = files(__package__) / "catalogues"
_CODES = sorted(file.name.removesuffix(".po") for file in CATALOGUES.iterdir() if file.name.endswith(".po"))
LANGUAGES = (
    ENGLISH,
    *(Language(code, Locale(*code.split("-")), Catalogue(CATALOGUES / f"{code}.po")) for code in _CODES),
)

_IN_FORCE = ContextVar("language", default=ENGLISH)
_AT_TABLE = ContextVar("table_language", default=ENGLISH)

in_force: Callable[[], Language] = _IN_FORCE.get
"""No function of its own, since a board asks some five hundred times."""


def understood() -> list[Language]:
    """Those in which a person may type: their own first, their table's, and English."""
    return list(dict.fromkeys((in_force(), _AT_TABLE.get(), ENGLISH)))


def speaking(language: Language) -> AbstractContextManager[None]:
    """For this task alone, and the tasks that it starts."""
    return _setting(_IN_FORCE, language)


def also_understanding(language: Language) -> AbstractContextManager[None]:
    return _setting(_AT_TABLE, language)


@contextmanager
def _setting(variable: ContextVar[Language], language: Language) -> Iterator[None]:
    token = variable.set(language)
    try:
        yield
    finally:
        variable.reset(token)


def nearest(code: str, languages: Sequence[Language]) -> Language:
    """The language itself, or the one that it is a dialect of, or else English."""
    spoken = {language.code: language for language in languages}
    return spoken.get(code) or spoken.get(code.partition("-")[0], ENGLISH)
