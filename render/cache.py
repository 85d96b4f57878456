"""Caches that are bounded in bytes. They are used from one thread."""

import zlib
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Generic, ParamSpec, TypeVar

from msgspec import Struct
from PIL import Image

ValueT = TypeVar("ValueT")
Arguments = ParamSpec("Arguments")

_READY_BYTES = 28 * 2**20
"""Room for about one board of each game."""
_PACKED_BYTES = 10 * 2**20
"""Flat art packs to a twentieth, and unpacks many times faster than it is drawn."""
_KEY_BYTES = 500


class Shelf(Generic[ValueT]):
    """Keeps what was used most recently."""

    def __init__(self, most_bytes: int, weigh: Callable[[ValueT], int]) -> None:
        self._room = most_bytes
        self._weigh = weigh
        self._items: OrderedDict[Hashable, ValueT] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], ValueT]) -> ValueT:
        if (value := self._items.get(key)) is not None:
            self._items.move_to_end(key)
            return value
        value = self._items[key] = make()
        self._room -= self._weigh(value)
        while self._room < 0:
            self._room += self._weigh(self._items.popitem(last=False)[1])
        return value


class Packed(Struct, frozen=True):
    """A picture's pixels, compressed."""

    mode: str
    size: tuple[int, int]
    pixels: bytes

    @classmethod
    def of(cls, image: Image.Image) -> "Packed":
        return cls(image.mode, image.size, zlib.compress(image.tobytes(), 1))

    def unpacked(self) -> Image.Image:
        return Image.frombytes(self.mode, self.size, zlib.decompress(self.pixels))


_READY = Shelf[Image.Image](_READY_BYTES, lambda image: 4 * image.width * image.height + _KEY_BYTES)
_PACKED = Shelf[Packed](_PACKED_BYTES, lambda packed: len(packed.pixels) + _KEY_BYTES)


def piece(draw: Callable[Arguments, Image.Image]) -> Callable[Arguments, Image.Image]:
    """Draws each piece once, and labels it with what it is, so that a canvas can tell what it has seen before."""

    @wraps(draw)
    def cached(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Image.Image:
        key = (draw, arguments, *keywords.items())

        def labelled() -> Image.Image:
            image = _PACKED.get(key, lambda: Packed.of(draw(*arguments, **keywords))).unpacked()
            image.info["piece"] = key
            return image

        return _READY.get(key, labelled)

    return cached
