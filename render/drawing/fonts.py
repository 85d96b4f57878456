"""Measuring text. All fonts come from packages, and never from the host."""

import re
import unicodedata
from functools import lru_cache

from PIL import ImageFont

from render.drawing.typeface import Ink, file_of
from render.drawing.typeface import Weight as Weight  # noqa: PLC0414 - games import it from here

_NO_GLYPH = "\uffff"
_WAITING = re.compile("[\u094d\u0e40-\u0e44\u200c\u200d\\s]+$")
"""What only makes sense before another letter: a virama, Thai's leading vowels, joiners and spaces."""
_RIGHT_TO_LEFT_MARK = "\u200f"


@lru_cache(maxsize=24)
def font(size: int, weight: Weight = "Bold") -> ImageFont.FreeTypeFont:
    """The typeface alone, which has the Latin, Greek and Cyrillic alphabets."""
    # The basic layout is the same on every host; the other needs a system library.
    return ImageFont.truetype(file_of(weight), size, layout_engine=ImageFont.Layout.BASIC)


def is_basic(text: str) -> bool:
    """Whether the typeface has all of it. Until some text is not, HarfBuzz and the other fonts take no memory."""
    return text.isascii() or all(map(_is_in_typeface, text))


@lru_cache(maxsize=4096)
def _is_in_typeface(character: str) -> bool:
    face = font(24)
    return bytes(face.getmask(character)) != bytes(face.getmask(_NO_GLYPH))


def can_draw(character: str) -> bool:
    if _is_in_typeface(character):
        return True
    from render.drawing import shaping  # noqa: PLC0415

    return shaping.has_glyph(character)


def shaped(text: str, size: int, weight: Weight) -> Ink:
    from render.drawing import shaping  # noqa: PLC0415

    return shaping.ink(text, size, weight)


def length(text: str, size: int, weight: Weight = "Bold") -> float:
    """Quicker than a font's `getlength`, which works out every letter anew. The basic layout finds no kerning."""
    if is_basic(text):
        return sum([_advance(character, size, weight) for character in text])
    from render.drawing import shaping  # noqa: PLC0415

    return size * shaping.width(text, weight)


@lru_cache(maxsize=4096)
def _advance(character: str, size: int, weight: Weight) -> float:
    return font(size, weight).getlength(character)


@lru_cache(maxsize=4096)
def fitting_size(text: str, width: float, size: float, weight: Weight = "Bold") -> int:
    """This size, or a smaller one if the text would be wider than `width`."""
    fitted = max(1, round(min(size, width * 100 / max(1, length(text, 100, weight)))))
    # Each letter's width is rounded, so the text may be a little wider than its share of the size.
    while fitted > 1 and length(text, fitted, weight) > width:
        fitted -= 1
    return fitted


@lru_cache(maxsize=4096)
def shortened(text: str, width: float, size: int, weight: Weight = "Bold") -> str:
    """The text, cut between two letters and with an ellipsis if it is wider than `width`."""
    if length(text, size, weight) <= width:
        return text
    cuts = (end for end in reversed(range(len(text))) if unicodedata.category(text[end])[0] != "M")
    beginnings = (_with_ellipsis(_WAITING.sub("", text[:end])) for end in cuts)
    return next((cut for cut in beginnings if length(cut, size, weight) <= width), "…")


def _with_ellipsis(text: str) -> str:
    """It goes on the side where the last word ends."""
    last = next((character for character in reversed(text) if character.isalnum()), " ")
    return text + "…" + _RIGHT_TO_LEFT_MARK * runs_from_the_right(last)


def runs_from_the_right(character: str) -> bool:
    return unicodedata.bidirectional(character) in ("R", "AL")  # not shown
