"""A board put together straight in its palette, a byte a pixel, as the rows of its PNG file."""

import numpy as np
from PIL import Image

from render.drawing.cache import BoundedCache, Sprite
from render.drawing.lettering import Lettering
from render.drawing.png import STRIP_HEIGHT, indexed, palette, strips_between
from render.drawing.rounded_box import RoundedBox, corners, flats
from render.drawing.stamp import Stamp
from render.drawing.tints import index_of, shades, tints

OwnPart = Sprite | RoundedBox | Lettering
_Box = tuple[int, int, int, int]

_STAMPS = BoundedCache[Stamp](28 * 2**20, lambda stamp: stamp.weight)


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
        self._fill(fill, (0, 0, width, height))

    def put(self, part: OwnPart, x: int, y: int) -> None:
        if isinstance(part, RoundedBox):
            for colour, (left, right), (top, foot) in flats(part):
                self._fill(colour, (x + left, y + top, x + right, y + foot))
            for quarter, left, top in corners(part):
                self._stamp(quarter, x + left, y + top)
        elif isinstance(part, Lettering):
            self._write(part, x, y)
        else:
            self._stamp(part, x, y)

    def _narrowed(self, box: _Box) -> _Box | None:
        """Without the rows above and below all that is wanted of it."""
        left, top, right, foot = box
        if not (strips := strips_between(top, foot) & self._wanted):
            return None
        first = (strips & -strips).bit_length() - 1
        return left, max(top, first * STRIP_HEIGHT), right, min(foot, strips.bit_length() * STRIP_HEIGHT)

    def _fill(self, colour: str, box: _Box) -> None:
        if narrowed := self._narrowed(box):
            self._core.paste(index_of(colour, self._package), narrowed)

    def _stamp(self, sprite: Sprite, x: int, y: int) -> None:
        package, stride, right, foot = self._package, self._stride, x + sprite.width, y + sprite.height
        is_inside = x >= 0 and y >= 0 and right <= self._width and foot <= self._height
        if sprite.is_translucent or (sprite.mode == "RGBA" and not is_inside):
            self._blend(sprite, x, y, (x, y, right, foot))
            return
        stamp = _STAMPS.get((sprite.label, package, stride), lambda: Stamp.of(sprite.unpacked(), package, stride))
        for block in stamp.blocks:
            if block.mask is None:
                self._core.paste(block.indices, (x, y + block.top, right, y + block.foot))
            else:
                self._core.paste(block.indices, (x, y + block.top, right, y + block.foot), block.mask)
        if len(stamp.offsets):
            pixels = self._pixels[y * stride + x :]
            pixels.put(stamp.offsets, self._tints.take(stamp.tints + pixels.take(stamp.offsets)))

    def _write(self, line: Lettering, x: int, y: int) -> None:
        left, top, (width, height) = x + line.corner[0], y + line.corner[1], line.mask.size
        box = left, top, left + width, top + height
        if not (narrowed := self._narrowed(box)):
            return
        ground, other = self._core.crop(narrowed).getextrema()
        if ground == other:
            self._core.paste(line.mask.im.point(shades(line.fill, ground, self._package), None), box)
        else:
            self._blend(line, x, y, box)

    def _blend(self, part: Lettering | Sprite, x: int, y: int, box: _Box) -> None:
        """The slow way: the box is turned into full colour and back."""
        colours, patch = palette(self._package), Image.new("P", (box[2] - box[0], box[3] - box[1]))
        patch.im.paste(self._core.crop(box), (0, 0, *patch.size))
        patch.putpalette(bytes(colours.getpalette() or ()))
        patch = patch.convert("RGB")
        part.paste_on(patch, x - box[0], y - box[1])
        self._core.paste(indexed(patch, colours).im, box)
