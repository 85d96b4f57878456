"""Text straight onto a board. Letters are drawn once each, so that a new name or number costs next to nothing."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from render.drawing.cache import BoundedCache
from render.drawing.fonts import fitting_size, font, is_basic, shaped
from render.drawing.typeface import Ink, Weight

_LINES = BoundedCache[Ink](6 * 2**20, lambda line: len(line.opacities))


class _Letter(NamedTuple):
    opacities: NDArray[np.uint8]
    left: int
    top: int
    right: int
    foot: int
    advance: int


@lru_cache(maxsize=2000)
def _letter(character: str, size: int, weight: Weight) -> _Letter:
    face = font(size, weight)
    left, top, right, foot = map(int, face.getbbox(character, anchor="ls"))
    mask = Image.new("L", (right - left, foot - top))
    ImageDraw.Draw(mask).text((-left, -top), character, 255, face, "ls")
    return _Letter(np.asarray(mask), left, top, right, foot, round(face.getlength(character)))


def _line(text: str, size: int, weight: Weight) -> Ink:
    if not is_basic(text):
        return shaped(text, size, weight)
    letters, advance = [], 0
    for character in text:
        opacities, left, top, right, foot, step = _letter(character, size, weight)
        letters.append((advance + left, top, advance + right, foot, opacities))
        advance += step
    lefts, tops, rights, feet, _opacities = zip((0, 0, 1, 1, None), *letters, strict=True)
    x, y = min(lefts), min(tops)
    width, height = max(rights) - x, max(feet) - y
    line, inked_until = np.zeros((height, width), np.uint8), x
    for left, top, right, foot, opacities in letters:
        place = slice(top - y, foot - y), slice(left - x, right - x)
        line[place] = opacities if left >= inked_until else np.maximum(line[place], opacities)
        inked_until = max(inked_until, right)
    return Ink(line.tobytes(), width, height, x, y, advance)


class Lettering:
    """One line, on a box whose middle is the middle of the capitals. Letters are not kerned."""

    __slots__ = ("corner", "fill", "height", "ink", "label", "width")

    def __init__(self, text: str, size: int, fill: str, weight: Weight) -> None:
        self.ink = ink = _LINES.get((text, size, weight), lambda: _line(text, size, weight))
        self.fill = fill
        self.corner = ink.left, round(size * 1.04) + ink.top
        """Where the ink lies on the box."""
        self.width, self.height = ink.advance + 2, round(size * 1.4)
        self.label = f"{text!r} {size} {fill} {weight}".encode()

    def paste_on(self, picture: Image.Image, x: int, y: int) -> None:
        picture.paste(self.fill, (x + self.corner[0], y + self.corner[1]), self.ink.mask)


def write(
    draw: ImageDraw.ImageDraw,
    at: tuple[float, float],
    text: str,
    size: float,
    fill: str,
    anchor: str = "mm",
    weight: Weight = "Bold",
    *,
    edge: str | None = None,
    most: float = math.inf,
) -> None:
    """For a picture that is no canvas. Pillow's anchors apply, and text that is wider than `most` is set smaller."""
    size = fitting_size(text, most, size, weight)
    face, stroke = font(size, weight), max(1, round(size / 12)) if edge else 0
    if is_basic(text):
        draw.text(at, text, fill, face, anchor, stroke_width=stroke, stroke_fill=edge)
        return
    line = shaped(text, size, weight)
    baseline = face.getbbox("H", anchor="l" + anchor[1])[3]
    x, y = round(at[0] - line.advance * "lmr".index(anchor[0]) / 2) + line.left, round(at[1] + baseline) + line.top
    if edge:
        grown = ImageOps.expand(line.mask, stroke).filter(ImageFilter.MaxFilter(2 * stroke + 1))
        draw.bitmap((x - stroke, y - stroke), grown, edge)
    draw.bitmap((x, y), line.mask, fill)
