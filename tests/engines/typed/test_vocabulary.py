"""What people type in their own language."""

import pytest

from engines.refusals import NotUnderstood
from engines.text.language import LANGUAGES, also_understanding, nearest, speaking
from engines.times import DAY, HOUR, MINUTE
from engines.typed.amounts import whole_number
from engines.typed.languages import read_language
from engines.typed.times import read_duration, read_quiet_hours


def language(code):
    return nearest(code, LANGUAGES)


@pytest.mark.parametrize(
    ("code", "typed", "seconds"),
    [
        ("de", "2 Tage", 2 * DAY),
        ("de", "eine Woche", 7 * DAY),
        ("de", "1,5 Std", 90 * MINUTE),
        ("de", "3 days", 3 * DAY),
        ("es", "un día y 2 horas", 26 * HOUR),
        ("es", "3 dias", 3 * DAY),
        ("fr", "2 jours", 2 * DAY),
        ("fr", "12h", 12 * HOUR),
        ("pt-BR", "uma semana", 7 * DAY),
        ("ja", "３日", 3 * DAY),
        ("ja", "1時間30分", 90 * MINUTE),
        ("ja", "2週間", 14 * DAY),
    ],
)
def test_a_length_of_time(code, typed, seconds):
    with speaking(language(code)):
        assert read_duration(typed) == seconds


@pytest.mark.parametrize(
    ("code", "typed"),
    [
        ("de", "von 22 bis 7 Uhr"),
        ("de", "22:00-07:00"),
        ("es", "de 22 a 7"),
        ("es", "10pm-7am"),
        ("fr", "de 22h à 7h"),
        ("pt-BR", "das 22h às 7h"),
        ("ja", "22時から7時まで"),
        ("ja", "午後10時〜午前7時"),
        ("ja", "22:00～7:00"),
    ],
)
def test_quiet_hours(code, typed):
    with speaking(language(code)):
        assert read_quiet_hours(typed) == (22 * 60, 7 * 60)


@pytest.mark.parametrize(
    ("code", "typed", "start"),
    [
        ("en", "11 at night to 7", 23),
        ("de", "11 Uhr nachts bis 7", 23),
        ("es", "1 de la noche a 7", 1),
        ("es", "de las 10 y media de la noche a las 7", 22.5),
        ("fr", "de 10 heures et demie du soir à 7h", 22.5),
        ("pt-BR", "12 da noite às 7", 0),
        ("ja", "午前0時から午前7時", 0),
        ("ja", "夜10時から朝7時", 22),
        ("ja", "22時半から7時", 22.5),
    ],
)
def test_the_night_lies_on_both_sides_of_midnight(code, typed, start):
    with speaking(language(code)):
        assert read_quiet_hours(typed) == (start * 60, 7 * 60)


@pytest.mark.parametrize(("code", "typed"), [("de", "aus"), ("es", "ninguno"), ("fr", "aucun"), ("ja", "なし")])
def test_no_quiet_hours(code, typed):
    with speaking(language(code)):
        assert read_quiet_hours(typed) is None


@pytest.mark.parametrize(
    ("code", "typed"),
    [
        ("de", "1.200 Pfund"),
        ("fr", "1\u202f200\u00a0£"),
        ("pt-BR", "£ 1.200"),
        ("es", "1200 libras"),
        ("ja", "１，２００ポンド"),
    ],
)
def test_a_sum(code, typed):
    with speaking(language(code)):
        assert whole_number(typed) == 1200


def test_the_tables_language_is_understood_from_anybody_and_a_third_is_not():
    with also_understanding(language("de")):
        assert read_duration("2 Tage") == 2 * DAY
        with pytest.raises(NotUnderstood):
            read_duration("2 jours")


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("DE", "de"),
        ("Deutsch", "de"),
        ("german", "de"),
        ("pt", "pt-BR"),
        ("pt_br", "pt-BR"),
        ("es-419", "es"),
        ("francais", "fr"),
        ("日本語", "ja"),
        ("jp", "ja"),
        ("en-US", "en"),
    ],
)
def test_a_language_is_named_by_its_code_in_itself_or_in_english(typed, code):
    assert read_language(typed, LANGUAGES) == code
