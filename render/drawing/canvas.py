"""A picture as a list of parts and their places. Only the strips that changed are put together."""

from functools import partial
from hashlib import blake2b
from typing import Protocol

from PIL import Image

from render.drawing.cache import BoundedCache
from render.drawing.fonts import Weight
from render.drawing.lettering import Lettering
from render.drawing.png import Strip, joined, palette, strip

_MOST_BYTES = 200_000
_MOST_EFFORT = 9
_STRIP_HEIGHT = 40
_STRIPS = BoundedCache[Strip](12 * 2**20, lambda part: len(part.deflated))


class Part(Protocol):
    """A `Sprite`, a `RoundedBox` or a `Lettering`."""

    @property
    def width(self) -> int: ...

    @property
    def height(self) -> int: ...

    @property
    def label(self) -> bytes:
        """Parts with the same label look the same."""

    def paste_on(self, picture: Image.Image, x: int, y: int) -> None: ...


_Placed = tuple[Part, int, int]


class Canvas:
    """It is saved in its package's palette.

    `effort` is zlib's level. Only a board that would often pass 200 KB needs more than the default.
    """

    def __init__(self, width: int, height: int, fill: str, package: str, effort: int = 2) -> None:
        self.fill, self.colours = fill, palette(package)
        self._size, self._package, self._effort = (width, height), package, effort
        self._placed: list[_Placed] = []

    def put(self, part: Part, x: float, y: float, anchor: str = "lt") -> None:
        """`anchor` is the part's point that lands on x and y: l, m or r, then t, m or b."""
        left = x - part.width * "lmr".index(anchor[0]) / 2
        top = y - part.height * "tmb".index(anchor[1]) / 2
        self._placed.append((part, round(left), round(top)))

    def write(
        self, text: str, x: float, y: float, size: int, fill: str, anchor: str = "lm", weight: Weight = "Bold"
    ) -> int:
        """Writes one line, and returns its width."""
        line = Lettering(text, size, fill, weight)
        self.put(line, x, y, anchor)
        return line.width

    def image(self) -> Image.Image:
        return self._composed(0, self._size[1], self._placed)

    def png(self) -> bytes:
        """The few boards that come out too large are compressed again, slowly and in one piece."""
        png = joined(self._size, self.colours, self._strips())
        if len(png) <= _MOST_BYTES:
            return png
        return joined(self._size, self.colours, [strip(self.image(), self.colours, _MOST_EFFORT)])

    def _strips(self) -> list[Strip]:
        width, height = self._size
        tops = range(0, height, _STRIP_HEIGHT)
        crossing: list[list[_Placed]] = [[] for _ in tops]
        for placed in self._placed:
            part, _, top = placed
            for parts in crossing[max(0, top // _STRIP_HEIGHT) : -(-(top + part.height) // _STRIP_HEIGHT)]:
                parts.append(placed)
        strips = []
        for top, parts in zip(tops, crossing, strict=True):
            depth = min(_STRIP_HEIGHT, height - top)
            contents = blake2b(b"".join([b"%b@%d,%d;" % (part.label, x, y - top) for part, x, y in parts])).digest()
            key = (self._package, self.fill, width, depth, self._effort, contents)
            strips.append(_STRIPS.get(key, partial(self._strip, top, depth, parts)))
        return strips

    def _strip(self, top: int, depth: int, parts: list[_Placed]) -> Strip:
        return strip(self._composed(top, depth, parts), self.colours, self._effort)

    def _composed(self, top: int, depth: int, parts: list[_Placed]) -> Image.Image:
        picture = Image.new("RGB", (self._size[0], depth), self.fill)
        for part, x, y in parts:
            part.paste_on(picture, x, y - top)
        return picture
