"""English in Greek letters, made from the marked text alone, so that a Latin letter betrays whatever was missed."""

import io
import re
import string
from functools import cache
from gettext import GNUTranslations

from babel import Locale
from babel.messages import Catalog
from babel.messages.mofile import write_mo

from bot.assets.messages import template
from engines.text.language import Language

_GREEK = "αβψδεφγηιξκλμνοπϊρστθωςχυζ"
_LETTERS = str.maketrans(string.ascii_letters, _GREEK + _GREEK.upper())
_KEPT = re.compile(r"(\{\w+\}|`/[^`]*`)")
"""Placeholders and commands."""


def transliterated(text):
    return "".join(part if n % 2 else part.translate(_LETTERS) for n, part in enumerate(_KEPT.split(text)))


@cache
def made_up_language():
    catalogue, compiled = Catalog("el"), io.BytesIO()
    for message in filter(lambda message: message.id, template()):
        forms = tuple(map(transliterated, message.id)) if message.pluralizable else transliterated(message.id)
        catalogue.add(message.id, forms, context=message.context)
    write_mo(compiled, catalogue)
    compiled.seek(0)
    return Language("el", Locale("el"), GNUTranslations(compiled))
