"""A board put together straight in its palette, a byte a pixel, as the rows of its PNG file."""

from functools import lru_cache

import numpy as np
from PIL import Image

from render.drawing.cache import Sprite
from render.drawing.lettering import Lettering
from render.drawing.png import STRIP_HEIGHT, indexed, palette, strips_between
from render.drawing.rounded_box import RoundedBox, corners
from render.drawing.stamp import Stamp, cached_stamp
from render.drawing.tints import index_of, shades, tints

OwnPart = Sprite | RoundedBox | Lettering
_Box = tuple[int, int, int, int]


class Sheet:
    """Only the newest may be used. All share their memory, since fresh pages would add a tenth to a board's time."""

    _memory = bytearray()

    def __init__(self, width: int, height: int, fill: str, package: str, wanted: int = -1) -> None:
        """`wanted` has a bit for each strip. Whatever lies in the others may be left out."""
        self._wanted, self._tints = wanted, tints(package).ravel()
        self._package, self._width, self._height, self._stride = package, width, height, width + 1
        if len(Sheet._memory) <= (length := self._stride * height):
            Sheet._memory = bytearray(length + 1)
        # Each row starts with a zero, which says that it is unfiltered.
        Sheet._memory[: length : self._stride] = bytes(height)
        self.rows, pixels = memoryview(Sheet._memory)[:length], memoryview(Sheet._memory)[1:]
        # Pillow pastes solid pixels and numpy tints soft ones, in the same memory. An `Image` would copy that memory
        # before it wrote, and its checks take longer than most pastes, so its core is called instead.
        self._core = Image.frombuffer("L", (width, height), pixels, "raw", "L", self._stride, 1).im  # type: ignore[arg-type]
        self._pixels = np.frombuffer(pixels, np.uint8)
        self._grid = self._pixels[:length].reshape(height, self._stride)
        self._core.paste(index_of(fill, package), (0, 0, width, height))

    def put(self, part: OwnPart, x: int, y: int) -> None:
        if isinstance(part, Lettering):
            self._write(part, x, y)
            return
        right, foot = x + part.width, y + part.height
        is_inside = x >= 0 and y >= 0 and right <= self._width and foot <= self._height
        if isinstance(part, Sprite) and (part.is_translucent or (part.mode == "RGBA" and not is_inside)):
            self._blend(part, x, y, (x, y, right, foot))
        elif is_inside or isinstance(part, Sprite):
            self._stamp(cached_stamp(part, self._package, self._stride), x, y)
        else:
            self._stamp(Stamp.of_flats(part, self._package), x, y)
            for quarter, left, top in corners(part):
                self.put(quarter, x + left, y + top)

    def _stamp(self, stamp: Stamp, x: int, y: int) -> None:
        paste = self._core.paste
        for block in stamp.blocks:
            box = x + block.left, y + block.top, x + block.right, y + block.foot
            if block.mask is None:
                paste(block.indices, box)
            else:
                paste(block.indices, box, block.mask)
        if len(offsets := stamp.offsets):
            pixels = self._pixels[y * self._stride + x :]
            pixels.put(offsets, self._tints.take(stamp.tints + pixels.take(offsets)))

    def _write(self, line: Lettering, x: int, y: int) -> None:
        ink, left, top = line.ink, x + line.corner[0], y + line.corner[1]
        right, foot = left + ink.width, top + ink.height
        if left >= 0 and top >= 0 and right <= self._width and foot <= self._height:
            first, last = _narrowed(top, foot, strips_between(top, foot)[1] & self._wanted)
            ground = self._grid[first:last, left:right].tobytes()
            if ground == ground[:1] * len(ground):
                shaded = ink.opacities.translate(shades(line.fill, ground[0], self._package))
                self._grid[top:foot, left:right] = np.ndarray((ink.height, ink.width), np.uint8, shaded)
                return
        self._blend(line, x, y, (left, top, right, foot))

    def _blend(self, part: Lettering | Sprite, x: int, y: int, box: _Box) -> None:
        """The slow way: the box is turned into full colour and back."""
        colours, patch = palette(self._package), Image.new("P", (box[2] - box[0], box[3] - box[1]))
        patch.im.paste(self._core.crop(box), (0, 0, *patch.size))
        patch.putpalette(bytes(colours.getpalette() or ()))
        patch = patch.convert("RGB")
        part.paste_on(patch, x - box[0], y - box[1])
        self._core.paste(indexed(patch, colours).im, box)


@lru_cache(maxsize=2048)
def _narrowed(top: int, foot: int, strips: int) -> tuple[int, int]:
    """Without the rows above and below all of these strips."""
    first = (strips & -strips).bit_length() - 1
    return max(top, first * STRIP_HEIGHT), min(foot, strips.bit_length() * STRIP_HEIGHT)
