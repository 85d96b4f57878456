"""A picture as a list of parts and their places."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import Protocol, TypeGuard, get_args

from PIL import Image

from render.drawing.cache import BoundedCache
from render.drawing.fonts import Weight, fitting_size
from render.drawing.lettering import Lettering
from render.drawing.png import STRIP_HEIGHT, Strip, compressed, fitted, joined, palette, rows_of, strips_between
from render.drawing.sheet import OwnPart, Sheet

_MOST_BYTES = 200_000
_OWN_PARTS = frozenset(get_args(OwnPart))
_ANCHORS = {x + y: (across / 2, down / 2) for across, x in enumerate("lmr") for down, y in enumerate("tmb")}
_STRIPS = BoundedCache[Strip](12 * 2**20, lambda strip: len(strip.deflated))


class Part(Protocol):
    """A `Sprite`, a `RoundedBox` or a `Lettering`. A board with any other kind takes a few times as long."""

    @property
    def width(self) -> int: ...

    @property
    def height(self) -> int: ...

    @property
    def label(self) -> bytes:
        """Parts with the same label look the same."""

    def paste_on(self, picture: Image.Image, x: int, y: int) -> None: ...


_Placed = tuple[Part, int, int]
_OwnPlaced = tuple[OwnPart, int, int]


class Canvas:
    """It is saved in its package's palette. `effort` is ignored: a canvas finds out how hard to compress."""

    def __init__(self, width: int, height: int, fill: str, package: str, effort: int = 2) -> None:  # noqa: ARG002
        self.fill, self.colours = fill, palette(package)
        self._size, self._package = (width, height), package
        self._placed: list[_Placed] = []

    def put(self, part: Part, x: float, y: float, anchor: str = "lt") -> None:
        """`anchor` is the part's point that lands on x and y: l, m or r, then t, m or b."""
        across, down = _ANCHORS[anchor]
        self._placed.append((part, round(x - part.width * across), round(y - part.height * down)))

    def write(
        self,
        text: str,
        x: float,
        y: float,
        size: int,
        fill: str,
        anchor: str = "lm",
        weight: Weight = "Bold",
        *,
        most: float | None = None,
    ) -> int:
        """Writes one line, smaller if it would be wider than `most`, and returns its width."""
        line = Lettering(text, size if most is None else fitting_size(text, most, size, weight), fill, weight)
        self.put(line, x, y, anchor)
        return line.width

    def image(self) -> Image.Image:
        """The exact picture, in full colour."""
        picture = Image.new("RGB", self._size, self.fill)
        for part, x, y in self._placed:
            part.paste_on(picture, x, y)
        return picture

    def png(self) -> bytes:
        """A move changes few of a board's strips. The others are taken as they were, if they are still at hand."""
        if not _are_own(own := self._placed):
            return fitted(self._size, self.colours, rows_of(self.image(), self.colours), _MOST_BYTES)
        keys, reached = self._strip_keys(own)
        known = {number: strip for number, key in enumerate(keys) if (strip := _STRIPS.find(key))}
        while True:
            wanted = (1 << len(keys)) - 1 - sum(1 << number for number in known)
            sheet = Sheet(*self._size, self.fill, self._package, wanted)
            for (part, x, y), its_strips in zip(own, reached, strict=True):
                if its_strips & wanted:
                    sheet.put(part, x, y)
            strips = compressed(self._size, self.colours, sheet.rows, _MOST_BYTES, known)
            if len(png := joined(self._size, self.colours, strips)) <= _MOST_BYTES or not known:
                break
            known = {}
        for number in range(len(keys)) - known.keys():
            _STRIPS.add(keys[number], strips[number])
        return png

    def _strip_keys(self, own: Sequence[_OwnPlaced]) -> tuple[list[bytes], list[int]]:
        """For each strip, a digest of the parts in it and their places; and for each part, its strips as bits."""
        (width, height), fill = self._size, f"{self._package} {self.fill}"
        strips = [
            [f"{fill} {width} {top} {min(height, top + STRIP_HEIGHT)}".encode()]
            for top in range(0, height, STRIP_HEIGHT)
        ]
        reached = []
        for part, x, y in own:
            top, rows = (y + part.corner[1], part.ink.height) if isinstance(part, Lettering) else (y, part.height)
            numbers, bits = strips_between(top, top + rows)
            placed = b"%b %d %d" % (part.label, x, y)
            for strip in strips[numbers]:
                strip.append(placed)
            reached.append(bits)
        return [blake2b(b"\n".join(strip), digest_size=16).digest() for strip in strips], reached


def _are_own(placed: Sequence[_Placed]) -> TypeGuard[Sequence[_OwnPlaced]]:
    """Any other part, even one of a subclass, only knows how to paste itself in full colour."""
    return {type(part) for part, _x, _y in placed} <= _OWN_PARTS
