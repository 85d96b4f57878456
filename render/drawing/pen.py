"""Drawing with smooth edges. A sprite is drawn large, then scaled down."""

import math
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager

from PIL import Image, ImageChops, ImageColor, ImageDraw

from render.drawing.lettering import write
from render.drawing.typeface import Weight

Point = tuple[float, float]
Bounds = tuple[float, float, float, float]
"""Left, top, right, bottom."""

_OVERSAMPLING = 4
_BAND = 64


def blend(colour: str, other: str, share: float) -> str:
    """The colour, moved by `share` towards the other."""
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


class Pen:
    """Draws one transparent sprite. Coordinates are the sprite's pixels, except `within` a frame."""

    def __init__(self, width: int, height: int, oversampling: int = _OVERSAMPLING) -> None:
        self._oversampling = oversampling
        self._image = Image.new("RGBA", (width * oversampling, height * oversampling))
        self._draw = ImageDraw.Draw(self._image)
        self._origin: Point = (0, 0)
        self._scale: float = oversampling

    def finish(self) -> Image.Image:
        """The sprite at its own size; the pen is spent. It goes by bands, since Pillow copies all that it reduces."""
        scale = self._oversampling
        with closing(self._image) as large:
            sprite = Image.new("RGBA", (large.width // scale, large.height // scale))
            for top in range(0, sprite.height, _BAND):
                band = large.crop((0, top * scale, large.width, min(large.height, (top + _BAND) * scale)))
                sprite.paste(band.reduce(scale), (0, top))
        return sprite

    def finish_on(self, background: str) -> Image.Image:
        """For a large sprite that always lies on one colour: with no transparency, it is much quicker to paste."""
        sprite = self.finish()
        flat = Image.new("RGB", sprite.size, background)
        flat.paste(sprite, mask=sprite)
        return flat

    @contextmanager
    def within(self, left: float, top: float, size: float) -> Iterator[None]:
        """Makes a square of this size run from 0 to 100 each way."""
        outer = self._origin, self._scale
        self._origin, self._scale = self._at((left, top)), self._scale * size / 100
        yield
        self._origin, self._scale = outer

    @contextmanager
    def clipped(self, box: Bounds, radius: float) -> Iterator[None]:
        """Keeps what is drawn inside a rounded box."""
        outer = self._image, self._draw
        self._image = Image.new("RGBA", self._image.size)
        self._draw = ImageDraw.Draw(self._image)
        yield
        mask = Image.new("L", self._image.size)
        ImageDraw.Draw(mask).rounded_rectangle(self._box(box), radius * self._scale, fill=255)
        self._image.putalpha(ImageChops.multiply(self._image.getchannel("A"), mask))
        outer[0].alpha_composite(self._image)
        self._image, self._draw = outer

    def box(self, box: Bounds, fill: str | None, radius: float = 0, edge: str | None = None, width: float = 2) -> None:
        self._draw.rounded_rectangle(self._box(box), radius * self._scale, fill, edge, self._width(width))

    def oval(self, box: Bounds, fill: str | None, edge: str | None = None, width: float = 2) -> None:
        self._draw.ellipse(self._box(box), fill, edge, self._width(width))

    def dot(
        self, x: float, y: float, radius: float, fill: str | None, edge: str | None = None, width: float = 2
    ) -> None:
        self.oval((x - radius, y - radius, x + radius, y + radius), fill, edge, width)

    def wedge(self, box: Bounds, start: float, end: float, fill: str) -> None:
        """Part of an oval, between angles in degrees clockwise from three o'clock."""
        self._draw.pieslice(self._box(box), start, end, fill)

    def arc(self, box: Bounds, start: float, end: float, colour: str, width: float = 2) -> None:
        self._draw.arc(self._box(box), start, end, colour, self._width(width))

    def shape(self, points: Sequence[Point], fill: str, edge: str | None = None, width: float = 2) -> None:
        self._draw.polygon([self._at(point) for point in points], fill)
        if edge:
            self.line([*points, points[0]], edge, width)

    def line(self, points: Sequence[Point], colour: str, width: float = 2) -> None:
        self._draw.line([self._at(point) for point in points], colour, self._width(width))
        for x, y in points:
            self.dot(x, y, width / 2, colour)

    def text(
        self,
        at: Point,
        text: str,
        size: float,
        fill: str,
        *,
        anchor: str = "mm",
        weight: Weight = "Bold",
        edge: str | None = None,
        most: float = math.inf,
    ) -> None:
        """Text that is wider than `most` is set smaller."""
        scale = self._scale
        write(self._draw, self._at(at), text, size * scale, fill, anchor, weight, edge=edge, most=most * scale)

    def _at(self, point: Point) -> Point:
        return self._origin[0] + point[0] * self._scale, self._origin[1] + point[1] * self._scale

    def _box(self, box: Bounds) -> Bounds:
        (left, top), (right, bottom) = self._at(box[:2]), self._at(box[2:])
        return round(left), round(top), max(round(left), round(right) - 1), max(round(top), round(bottom) - 1)

    def _width(self, width: float) -> int:
        return max(1, round(width * self._scale))


def ring(x: float, y: float, radii: Sequence[float], corners: int, turn: float = 0) -> list[Point]:
    """Points round a centre, clockwise from the top. Two radii in turn make a star or a cog."""
    angles = [math.radians(turn + 360 * corner / corners) for corner in range(corners)]
    return [
        (x + radii[i % len(radii)] * math.sin(angle), y - radii[i % len(radii)] * math.cos(angle))
        for i, angle in enumerate(angles)
    ]
