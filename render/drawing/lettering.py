"""Text straight onto a board. Letters are drawn once each, so that a new name or number costs next to nothing."""

import math
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from render.drawing.cache import BoundedCache, weight_of
from render.drawing.fonts import fitting_size, font, is_basic, shaped
from render.drawing.typeface import Ink, Weight

_LINES = BoundedCache[Ink](8 * 2**20, lambda line: weight_of(line.mask.size))


@lru_cache(maxsize=2000)
def _letter(character: str, size: int, weight: Weight) -> Ink:
    face = font(size, weight)
    left, top, right, bottom = map(int, face.getbbox(character, anchor="ls"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), character, 255, face, "ls")
    return Ink(mask, left, top, round(face.getlength(character)))


def _line(text: str, size: int, weight: Weight) -> Ink:
    if not is_basic(text):
        return shaped(text, size, weight)
    letters = [_letter(character, size, weight) for character in text]
    boxes, advance = [], 0
    for letter in letters:
        (width, height), left = letter.mask.size, advance + letter.left
        boxes.append((left, letter.top, left + width, letter.top + height))
        advance += letter.advance
    lefts, tops, rights, feet = zip((0, 0, 1, 1), *boxes, strict=True)
    x, y = min(lefts), min(tops)
    mask = Image.new("L", (max(rights) - x, max(feet) - y))
    for letter, (left, top, right, foot) in zip(letters, boxes, strict=True):
        # Pillow's core, since an `Image`'s checks take longer than pasting a letter.
        mask.im.paste(255, (left - x, top - y, right - x, foot - y), letter.mask.im)
    return Ink(mask, x, y, advance)


class Lettering:
    """One line, on a box whose middle is the middle of the capitals. Letters are not kerned."""

    def __init__(self, text: str, size: int, fill: str, weight: Weight) -> None:
        line = _LINES.get((text, size, weight), lambda: _line(text, size, weight))
        self.mask, self.fill = line.mask, fill
        self.corner = line.left, round(size * 1.04) + line.top
        """Where the mask lies on the box."""
        self.width, self.height = line.advance + 2, round(size * 1.4)
        self.label = repr((text, size, fill, weight)).encode()

    def paste_on(self, picture: Image.Image, x: int, y: int) -> None:
        picture.paste(self.fill, (x + self.corner[0], y + self.corner[1]), self.mask)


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
