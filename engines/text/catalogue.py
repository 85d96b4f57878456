"""One language's `.po` file, as gettext uses it. Nothing is compiled beforehand."""

import io
import logging
from functools import cached_property
from gettext import GNUTranslations, NullTranslations
from importlib.resources.abc import Traversable
from string import Formatter

from babel.messages import Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

log = logging.getLogger(__name__)

WORD_BREAK = "\u200b"
"""In a translation, where a picture may break a long word. A translation that is nothing else stands for no text."""


class Catalogue(NullTranslations):
    """It is read when first needed. What is missing, fuzzy or unsound in it stays English."""

    def __init__(self, file: Traversable) -> None:
        super().__init__()
        self._file = file

    def gettext(self, message: str) -> str:
        return self.breakable(message).replace(WORD_BREAK, "")

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self._read.ngettext(msgid1, msgid2, n).replace(WORD_BREAK, "")

    def pgettext(self, context: str, message: str) -> str:
        return self._read.pgettext(context, message).replace(WORD_BREAK, "")

    def breakable(self, message: str) -> str:
        return self._read.gettext(message)

    @cached_property
    def _read(self) -> NullTranslations:
        compiled = io.BytesIO()
        try:
            with self._file.open("rb") as file:
                messages = read_po(file)
            for message in [message for message in messages if message.id and not is_sound(message)]:
                log.warning("%s has other placeholders than %r, which stays English", self._file.name, message.id)
                messages.delete(message.id, message.context)
            write_mo(compiled, messages)
            return GNUTranslations(io.BytesIO(compiled.getvalue()))
        except ValueError as error:
            log.error("%s cannot be read, so English takes its place: %s", self._file.name, error)
            return NullTranslations()


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """Of a message or its translation: one, or one for each plural form."""
    return [text] if isinstance(text, str) else list(text or ())


def placeholders(text: str) -> set[str]:
    """A stray brace raises `ValueError`."""
    fields = Formatter().parse(text)
    return {f"{name}!{how}:{spec}" if how or spec else name for _text, name, spec, how in fields if name is not None}


def is_sound(message: Message) -> bool:
    """Whether its translation can be filled in wherever the English can."""
    given = set[str]().union(*map(placeholders, forms(message.id)), {"n"} if message.pluralizable else ())
    try:
        return all(placeholders(form) <= given for form in forms(message.string))
    except ValueError:
        return False
