"""A palette's colours by number, and what one of them makes of another at a soft edge."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from render.drawing.png import indexed, palette

OPAQUE = 16
"""Opacity is counted in so many steps. A `Pen` makes no more at an edge."""


@lru_cache(maxsize=1024)
def index_of(colour: str, package: str) -> int:
    return indexed(Image.new("RGB", (1, 1), colour), palette(package)).tobytes()[0]


@lru_cache(maxsize=1024)
def shades(colour: str, ground: int, package: str) -> bytes:
    """What the ground becomes under the colour, for each of its 256 opacities."""
    row = Image.new("RGB", (256, 1), tuple(_rgb(package)[3 * ground : 3 * ground + 3]))
    row.paste(colour, mask=Image.frombytes("L", row.size, bytes(range(256))))
    return indexed(row, palette(package)).tobytes()


@cache
def tints(package: str) -> NDArray[np.uint8]:
    """What a pixel that is partly clear makes of the ground: by the step of its opacity, its ink, and the ground."""
    rgb = _rgb(package)
    count = len(rgb) // 3
    grounds = Image.frombytes("RGB", (count, count), rgb * count)
    inks = grounds.transpose(Image.Transpose.TRANSPOSE)
    blends = (Image.blend(grounds, inks, step / OPAQUE) for step in range(OPAQUE))
    squares = (indexed(blend, palette(package)).tobytes() for blend in blends)
    return np.frombuffer(b"".join(squares), np.uint8).reshape(OPAQUE, count, count)


def _rgb(package: str) -> bytes:
    return bytes(palette(package).getpalette() or ())
