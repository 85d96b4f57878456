import subprocess
import sys

import pytest
from PIL import Image, ImageChops, ImageDraw

from render.drawing import shaping
from render.drawing.fonts import length
from render.drawing.lettering import Lettering, write
from tests.harness.scripts import NAMES_IN_OTHER_SCRIPTS


def glyphs(text):
    """From left to right."""
    return [(glyph.face, glyph.id) for glyph in shaping._shaped(text, "Bold")[0]]


@pytest.mark.parametrize("name", NAMES_IN_OTHER_SCRIPTS)
def test_a_name_has_ink_and_no_box(name):
    assert all(number for _face, number in glyphs(name))
    line = Lettering(name, 50, "#000000", "Bold")
    assert line.ink.mask.getextrema() == (0, 255)
    assert line.ink.mask.width == pytest.approx(length(name, 50), abs=12)


@pytest.mark.parametrize(
    ("text", "shown"),
    [("שרה", "הרש"), ("שרה wins", "הרש wins"), ("שרה 12", "12 הרש"), ("שר (ה)", "(ה) רש"), ("Mo שר", "Mo רש")],
)
def test_hebrew_runs_from_the_right_within_a_line_that_runs_from_the_left(text, shown):
    assert glyphs(text) == [glyph for character in shown for glyph in glyphs(character)]


def test_a_vowel_point_stays_under_its_letter():
    placed = shaping._shaped("שָר", "Bold")[0]
    [point] = [glyph for glyph in placed if (glyph.face, glyph.id) not in glyphs("שר")]
    assert shaping.width("ר", "Bold") <= point.x < shaping.width("שר", "Bold")


def test_arabic_letters_join_unless_a_non_joiner_parts_them():
    [alone] = glyphs("م")
    assert alone not in glyphs("مم")
    assert glyphs("م\u200cم").count(alone) == 2


def test_a_devanagari_short_i_is_drawn_before_its_consonant():
    assert glyphs("कि")[-1] == glyphs("क")[0]


def test_a_character_takes_its_chinese_form_in_a_name_that_cannot_be_japanese():
    assert glyphs("直")[0] == glyphs("直人")[0] != glyphs("直刘")[0]


@pytest.mark.parametrize("anchor", ["ls", "mm", "rm"])
def test_shaped_text_is_anchored_as_any_other(anchor):
    def box(text):
        picture = Image.new("L", (400, 200))
        write(ImageDraw.Draw(picture), (200, 100), text, 50, "white", anchor)
        return picture.getbbox()

    # The invisible mark is not in the typeface.
    assert box("HIH\u061c") == pytest.approx(box("HIH"), abs=2)


def test_shaped_text_can_have_an_edge():
    plain, edged = (Image.new("RGB", (200, 100)) for _ in range(2))
    write(ImageDraw.Draw(plain), (100, 50), "山", 50, "white")
    write(ImageDraw.Draw(edged), (100, 50), "山", 50, "white", edge="red")
    assert ImageChops.difference(plain, edged).getbbox()[0] < plain.getbbox()[0]


def test_latin_text_does_not_load_harfbuzz():
    code = (
        "import sys, bot.client; from render.players import drawable; from render.drawing.lettering import Lettering;"
        "Lettering(drawable('Zoë 🎲', ''), 20, 'red', 'Bold'); sys.exit('uharfbuzz' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
