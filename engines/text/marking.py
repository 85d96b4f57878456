"""Marking a sentence for gettext, and wording it. Its placeholders are named, and whole numbers get separators."""

from collections.abc import Mapping

from msgspec import Struct

from engines.text.catalogue import Catalogue
from engines.text.formats import number
from engines.text.language import in_force


class Text(Struct, frozen=True, omit_defaults=True):
    """A sentence or name that `str` words in the language then in force. It can be stored."""

    message: str
    values: "Mapping[str, int | str | Text]" = {}

    def __str__(self) -> str:
        return translated(self.message, **self.values)


Value = int | str | Text


class Phrase(Struct, frozen=True):
    """A marked constant, which is worded by calling it. It is no `str`, so it cannot be shown unworded."""

    message: str

    def __call__(self, **values: Value) -> str:
        return translated(self.message, **values)

    def lazy(self, **values: Value) -> Text:
        return Text(self.message, values)


def lazy(message: str, /, **values: Value) -> Text:
    """For engines, which do not know who will read it."""
    return Text(message, values)


def _(message: str, /, **values: Value) -> str:
    return translated(message, **values)


def ngettext(one: str, several: str, n: int, /, **values: Value) -> str:
    """The sentence may have `{n}` in it."""
    return _filled(in_force().catalogue.ngettext(one, several, n), {"n": n, **values})


def pgettext(context: str, message: str, /, **values: Value) -> str:
    """For a word or two that could mean something else without their context."""
    return _filled(in_force().catalogue.pgettext(context, message), values)


def N_(message: str, /) -> str:  # noqa: N802 - gettext's name for it
    """Marks a constant that has to be a `str`, such as a command's description. It is English until `translated`."""
    return message


def translated(marked: str, /, **values: Value) -> str:
    """Words what was marked elsewhere: by `N_`, or as a name in a game's data. Any other text stays as it is."""
    return _filled(in_force().catalogue.gettext(marked), values) if marked else ""


def breakable(marked: str, /) -> str:
    """As `translated`, with a `WORD_BREAK` wherever a picture may break a word."""
    catalogue = in_force().catalogue
    return catalogue.breakable(marked) if isinstance(catalogue, Catalogue) else catalogue.gettext(marked)


def _filled(template: str, values: Mapping[str, Value]) -> str:
    if not values:
        return template
    return template.format_map({name: number(v) if isinstance(v, int) else v for name, v in values.items()})
