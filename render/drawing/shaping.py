"""Text with scripts that the typeface lacks: put in order, shaped and drawn by HarfBuzz.

Pillow shapes only where the host has fribidi, so it would draw a name differently from one host to the next.
"""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import fontpkg_heebo
import fontpkg_noto_sans_arabic
import fontpkg_noto_sans_devanagari
import fontpkg_noto_sans_thai
import noto_cjk_sans_jp_bold
import uharfbuzz as hb
from bidi import get_display
from PIL import Image

from render.drawing.typeface import Ink, Weight, file_of


class _Face(NamedTuple):
    file: Path
    scale: float = 1
    """What makes its letters look as large as the typeface's."""
    rise: float = 0
    """In ems, for letters whose tails would reach the next line."""


_CJK = _Face(Path(str(noto_cjk_sans_jp_bold.FONT_PATH)), 0.88)
_RIGHT_TO_LEFT = (
    _Face(Path(fontpkg_noto_sans_arabic.ROOT, "files", "NotoSansArabic[wdth,wght].ttf"), 0.92, 0.09),
    _Face(Path(fontpkg_heebo.ROOT, "files", "Heebo[wght].ttf")),
)
_OTHER_FACES = (
    *_RIGHT_TO_LEFT,
    _Face(Path(fontpkg_noto_sans_devanagari.ROOT, "files", "NotoSansDevanagari[wdth,wght].ttf"), 0.95),
    _Face(Path(fontpkg_noto_sans_thai.ROOT, "files", "NotoSansThai[wdth,wght].ttf"), 0.95),
    _CJK,
)
_HAN_FORMS = {"cp932": "ja", "gb2312": "zh-Hans", "big5": "zh-Hant", "euc_kr": "ko"}
"""A character has another form in each of these. Text takes the first whose old encoding has all of it."""
_EM = 1000
_MIDDLE = 0.345
"""Of the typeface's capitals, in ems above the baseline."""


class _Glyph(NamedTuple):
    face: _Face
    id: int
    x: float
    y: float
    """In ems, upwards from the baseline."""


def has_glyph(character: str) -> bool:
    return _face_of(character, "Bold") is not None


def width(text: str, weight: Weight) -> float:
    """In ems."""
    return _shaped(text, weight)[1]


def ink(text: str, size: int, weight: Weight) -> Ink:
    glyphs, advance = _shaped(text, weight)
    raster = hb.RasterDraw()
    for face, glyph, x, y in glyphs:
        scale = size * face.scale / _EM
        raster.transform = (scale, 0, 0, scale, x * size, y * size)
        raster.draw_glyph(_font(face), glyph)
    drawn = raster.render()
    left, foot, across, high, stride = drawn.extents
    if not across * high:
        return Ink(b"\0", 1, 1, 0, 0, round(advance * size))
    mask = Image.frombytes("L", (across, high), bytes(drawn.buffer), "raw", "L", stride, -1)
    # A lone letter is an initial on a token, where it must not hang below the line.
    top = -round(size * _MIDDLE + high / 2) if len(text) == 1 else -foot - high
    return Ink(mask.tobytes(), across, high, left, top, round(advance * size))


@lru_cache(maxsize=1024)
def _shaped(text: str, weight: Weight) -> tuple[list[_Glyph], float]:
    glyphs, x = [], 0.0
    for run, face, is_backwards in _runs(text, weight):
        buffer, scale = hb.Buffer(), face.scale / _EM
        buffer.add_str(run)
        buffer.direction = "rtl" if is_backwards else "ltr"
        buffer.language = _han_forms(run) if face is _CJK else "und"
        buffer.guess_segment_properties()
        hb.shape(_font(face), buffer)
        for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            glyphs.append(_Glyph(face, glyph.codepoint, x + place.x_offset * scale, face.rise + place.y_offset * scale))
            x += place.x_advance * scale
    return glyphs, x


def _runs(text: str, weight: Weight) -> Iterator[tuple[str, _Face, bool]]:
    """From left to right, each in the order in which it is read. A line runs as it would in a Discord message."""
    styles: list[tuple[_Face, bool]] = []
    shown = str(get_display(text, base_dir="L"))
    for character in shown:
        if unicodedata.category(character) == "Cf" and styles:
            styles.append(styles[-1])
            continue
        face = _face_of(character, weight) or _Face(file_of(weight))
        is_letter = unicodedata.bidirectional(character) in ("R", "AL", "NSM")  # not shown
        styles.append((face, is_letter and face in _RIGHT_TO_LEFT))
    for (face, is_backwards), pairs in groupby(zip(shown, styles, strict=True), key=lambda pair: pair[1]):
        run = "".join(character for character, _style in pairs)
        yield _turned_round(run) if is_backwards else run, face, is_backwards


def _turned_round(run: str) -> str:
    """Each letter's marks stay behind it."""
    letters: list[str] = []
    for character in run:
        is_mark = letters and unicodedata.category(character) == "Mn"
        letters.append(letters.pop() + character if is_mark else character)
    return "".join(reversed(letters))


@lru_cache(maxsize=4096)
def _face_of(character: str, weight: Weight) -> _Face | None:
    faces = (_Face(file_of(weight)), *_OTHER_FACES)
    return next((face for face in faces if _font(face).get_nominal_glyph(ord(character))), None)


def _han_forms(run: str) -> str:
    whole = (forms for codec, forms in _HAN_FORMS.items() if run.encode(codec, "ignore").decode(codec) == run)
    return next(whole, "zh-Hans")


@cache
def _font(face: _Face) -> hb.Font:
    """The file is mapped, so only the glyphs that are used take memory."""
    font = hb.Font(hb.Face(hb.Blob.from_file_path(face.file)))
    font.scale = _EM, _EM
    font.set_variations({"wght": 700})
    return font
