"""Released functions whose successors are called differently. Only `engines/released/names.py` leads here."""

from PIL import Image, ImageFont

from render.drawing.fonts import Weight, fitting_size, font
from render.drawing.png import Strip, rows_of


def strip(picture: Image.Image, colours: Image.Image, level: int) -> Strip:
    return Strip.of(rows_of(picture, colours), level)


def fitting(text: str, width: float, size: float, weight: Weight = "Bold") -> ImageFont.FreeTypeFont:
    return font(fitting_size(text, width, size, weight), weight)
