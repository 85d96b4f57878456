import pytest

from engines.text import Phrase
from render.drawing.fonts import font, length, shortened
from render.players import Player, drawable, headline, initials
from tests.harness.scripts import NAMES_IN_OTHER_SCRIPTS


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Zoë", "Zoë"),
        ("Дима", "Дима"),
        ("𝓐𝓭𝓪", "Ada"),
        ("🎲 Ada ❤️👍🏽", "Ada"),
        ("@everyone`*_", "@everyone`*_"),
        ("🅱ob", "Bob"),
        ("🅰️da 🇬🇧", "Ada"),
        ("Bob\u3164", "Bob"),
        ("\u3164", "username"),
        *((name, name) for name in NAMES_IN_OTHER_SCRIPTS),
        ("ｻｸﾗ★", "サクラ"),
        ("น้ำ", "น้ำ"),
        ("ก" + "\u0e49" * 31, "ก" + "\u0e49" * 3),
        ("ㅋㅋ", "ㅋㅋ"),
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("A\u200cda\u202e", "Ada"),
        ("葛\U000e0100城", "葛城"),
        ("ნინო", "username"),
        ("👩‍🚀", "username"),
    ],
)
def test_a_name_that_no_font_can_draw_gives_way_to_the_username(name, drawn):
    assert drawable(name, "username") == drawn


def test_a_long_name_is_cut_to_fit():
    cut = shortened("W" * 32, 300, 50)
    assert cut.endswith("W…")
    assert 250 < font(50).getlength(cut) <= 300


@pytest.mark.parametrize(
    ("name", "cuts"),
    [
        ("लक्ष्मी", {"…", "ल…", "लक…", "लक्ष…"}),
        ("น้ำเงิน", {"…", "น้…", "น้ำ…", "น้ำเงิ…"}),
        ("שָׂרָה", {"…", "שָׂ…\u200f", "שָׂרָ…\u200f"}),
    ],
)
def test_a_name_is_never_cut_within_a_letter(name, cuts):
    assert {shortened(name * 3, width, 50) for width in range(int(length(name, 50)))} <= cuts


def test_a_headline_cuts_the_name_and_keeps_its_own_words():
    text = headline(Phrase("{name} to roll"), Player("W" * 32), 600, 50)
    assert text.endswith("W… to roll")
    assert length(text, 50, "Black") <= 600


def test_an_initial_is_a_letter_that_stands_alone():
    assert initials([Player(name) for name in ("เอก", "さくら", "さとし", "محمد")]) == ["อ", "さ", "と", "م"]
