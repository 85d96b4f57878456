"""A catalogue that is incomplete or wrong costs a sentence its translation, and nothing more."""

import pytest
from babel import Locale

from engines.text import _, breakable, ngettext
from engines.text.catalogue import Catalogue
from engines.text.language import LANGUAGES, Language, nearest, speaking

HEADER = (
    'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\nPlural-Forms: nplurals=2; plural=(n != 1);\\n"\n\n'
)


@pytest.fixture
def german(tmp_path):
    def spoken(entries):
        (file := tmp_path / "de.po").write_bytes(entries if isinstance(entries, bytes) else (HEADER + entries).encode())
        return speaking(Language("de", Locale("de"), Catalogue(file)))

    return spoken


@pytest.mark.parametrize(
    ("entry", "shown"),
    [
        ('msgid "{name} left."\nmsgstr "{name} ist weg."', "Ada ist weg."),
        ("", "Ada left."),
        ('msgid "{name} left."\nmsgstr ""', "Ada left."),
        ('#, fuzzy\nmsgid "{name} left."\nmsgstr "{name} ist da."', "Ada left."),
        ('msgid "{name} left."\nmsgstr "{Name} ist weg."', "Ada left."),
        ('msgid "{name} left."\nmsgstr "{name ist weg."', "Ada left."),
        ('msgid "{name} left."\nmsgstr "{name.__class__} ist weg."', "Ada left."),
        ('msgid "{name} left."\nmsgstr "{name:d} ist weg."', "Ada left."),
        (b"\xff\xfe no catalogue", "Ada left."),
    ],
)
def test_what_is_missing_or_unsound_stays_english(german, entry, shown):
    with german(entry):
        assert _("{name} left.", name="Ada") == shown


def test_an_empty_plural_form_stays_english(german):
    with german('msgid "{n} coin"\nmsgid_plural "{n} coins"\nmsgstr[0] "{n} Münze"\nmsgstr[1] ""'):
        assert [ngettext("{n} coin", "{n} coins", n) for n in (1, 2000)] == ["1 Münze", "2.000 coins"]


def test_only_pictures_are_told_where_a_word_may_break(german):
    with german('msgid "Airport"\nmsgstr "Flug\u200bhafen"'):
        assert (_("Airport"), breakable("Airport")) == ("Flughafen", "Flug\u200bhafen")


@pytest.mark.parametrize(("locale", "code"), [("es-419", "es"), ("pt-BR", "pt-BR"), ("en-US", "en"), ("ko", "en")])
def test_an_apps_locale_gets_the_nearest_language(locale, code):
    assert nearest(locale, LANGUAGES).code == code
