"""A picture as a list of finished pieces and their places. Only the strips that changed are put together."""

from functools import partial

from PIL import Image, ImageDraw

from render.cache import Shelf, piece
from render.fonts import Weight, font
from render.png import Strip, joined, palette, strip

_STRIP_HEIGHT = 40
_STRIP_BYTES = 10 * 2**20
_KEY_BYTES = 3000
"""About what it takes to remember which pieces a strip has."""

_STRIPS = Shelf[Strip](_STRIP_BYTES, lambda part: len(part.deflated) + _KEY_BYTES)

_Placed = tuple[Image.Image, int, int]


class Canvas:
    """It is saved in its package's palette, and takes only pieces from `@piece` functions.

    `effort` is zlib's level. Only a board that would otherwise pass 200 KB needs more than the default.
    """

    def __init__(self, width: int, height: int, fill: str, package: str, effort: int = 2) -> None:
        self.fill, self.colours = fill, palette(package)
        self._size, self._package = (width, height), package
        self._effort = effort
        self._placed: list[_Placed] = []

    def put(self, image: Image.Image, x: float, y: float, anchor: str = "lt") -> None:
        """`anchor` is the piece's point that lands on x and y: l, m or r, then t, m or b."""
        left = x - image.width * "lmr".index(anchor[0]) / 2
        top = y - image.height * "tmb".index(anchor[1]) / 2
        self._placed.append((image, round(left), round(top)))

    def write(
        self, text: str, x: float, y: float, size: int, fill: str, anchor: str = "lm", weight: Weight = "Bold"
    ) -> int:
        """Writes one line, and returns its width."""
        image = lettering(text, size, fill, weight)
        self.put(image, x, y, anchor)
        return image.width

    def image(self) -> Image.Image:
        return self._composed(0, self._size[1], self._placed)

    def png(self) -> bytes:
        width, height = self._size
        tops = range(0, height, _STRIP_HEIGHT)
        crossing: list[list[_Placed]] = [[] for _ in tops]
        for placed in self._placed:
            image, _, top = placed
            for pieces in crossing[max(0, top // _STRIP_HEIGHT) : -(-(top + image.height) // _STRIP_HEIGHT)]:
                pieces.append(placed)
        strips = []
        for top, pieces in zip(tops, crossing, strict=True):
            depth = min(_STRIP_HEIGHT, height - top)
            key = (self._package, self.fill, width, depth, *((i.info["piece"], x, y - top) for i, x, y in pieces))
            strips.append(_STRIPS.get(key, partial(self._strip, top, depth, pieces)))
        return joined(self._size, self.colours, strips)

    def _strip(self, top: int, depth: int, pieces: list[_Placed]) -> Strip:
        return strip(self._composed(top, depth, pieces), self.colours, self._effort)

    def _composed(self, top: int, depth: int, pieces: list[_Placed]) -> Image.Image:
        picture = Image.new("RGB", (self._size[0], depth), self.fill)
        for image, x, y in pieces:
            picture.paste(image, (x, y - top), image if image.mode == "RGBA" else None)
        return picture


@piece
def lettering(text: str, size: int, fill: str, weight: Weight = "Bold") -> Image.Image:
    """A line of text whose capitals are centred on the piece's height."""
    face = font(size, weight)
    mask = Image.new("L", (round(face.getlength(text)) + 2, round(size * 1.4)))
    ImageDraw.Draw(mask).text((0, round(size * 1.04)), text, 255, face, "ls")
    image = Image.new("RGBA", mask.size, fill)
    image.putalpha(mask)
    return image
