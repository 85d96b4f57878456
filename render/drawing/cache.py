"""Sprites are drawn once and kept packed, in caches that are bounded in bytes. They are used from one thread."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from hashlib import blake2b
from typing import Generic, ParamSpec, TypeVar

from msgspec import Struct
from PIL import Image
from zlib_ng import zlib_ng

from engines.text.language import in_force

ValueT = TypeVar("ValueT")
Arguments = ParamSpec("Arguments")

_PACKED_BYTES = 8 * 2**20
"""Flat art packs to about a twentieth, and unpacks many times faster than it is drawn."""
_KEY_BYTES = 400
_MOST_SOFT_PIXELS = 4000


class _Kept(Struct, Generic[ValueT], gc=False):
    value: ValueT
    was_used: bool = False


class BoundedCache(Generic[ValueT]):
    """Drops the oldest, but spares one that was used since it last came up. Marking it is quicker than moving it.

    What was made in one language is never given out in another.
    """

    def __init__(self, most_bytes: int, weigh: Callable[[ValueT], int]) -> None:
        self._room = most_bytes
        self._weigh = weigh
        self._items: OrderedDict[Hashable, _Kept[ValueT]] = OrderedDict()

    def find(self, key: Hashable) -> ValueT | None:
        if (kept := self._items.get((in_force().code, key))) is None:
            return None
        kept.was_used = True
        return kept.value

    def get(self, key: Hashable, make: Callable[[], ValueT]) -> ValueT:
        if (value := self.find(key)) is None:
            self.add(key, value := make())
        return value

    def add(self, key: Hashable, value: ValueT) -> None:
        """Unless it has one."""
        if self._items.setdefault((in_force().code, key), new := _Kept(value)) is not new:
            return
        self._room -= self._weigh(value) + _KEY_BYTES
        while self._room < 0:
            oldest, kept = self._items.popitem(last=False)
            if kept.was_used:
                self._items[oldest] = _Kept(kept.value)
            else:
                self._room += self._weigh(kept.value) + _KEY_BYTES


def weight_of(size: tuple[int, int]) -> int:
    """The bytes that a picture of a byte a pixel takes, with Pillow's record of each row and of the whole."""
    return (size[0] + 8) * size[1] + 600


class Sprite(Struct, frozen=True):
    """A finished picture, compressed."""

    mode: str
    width: int
    height: int
    pixels: bytes
    label: bytes
    is_translucent: bool = False
    """More of it is partly clear than a smooth edge would be."""

    @classmethod
    def of(cls, image: Image.Image) -> "Sprite":
        pixels = zlib_ng.compress(image.tobytes(), 2)
        label = blake2b(pixels + repr((image.mode, image.size)).encode(), digest_size=16).digest()
        soft = sum(image.getchannel("A").histogram()[1:-1]) if image.mode == "RGBA" else 0
        return cls(
            image.mode, *image.size, pixels, label, soft > max(_MOST_SOFT_PIXELS, image.width * image.height / 20)
        )

    def unpacked(self) -> Image.Image:
        pixels = zlib_ng.decompress(self.pixels, bufsize=len(self.mode) * self.width * self.height)
        return Image.frombuffer(self.mode, (self.width, self.height), pixels)

    def paste_on(self, picture: Image.Image, x: int, y: int) -> None:
        image = self.unpacked()
        picture.paste(image, (x, y), image if self.mode == "RGBA" else None)


_PACKED = BoundedCache[Sprite](_PACKED_BYTES, lambda packed: len(packed.pixels))


def sprite(draw: Callable[Arguments, Image.Image]) -> Callable[Arguments, Sprite]:
    """Draws once for each set of arguments."""

    @wraps(draw)
    def cached(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Sprite:
        return _PACKED.get((draw, arguments, *keywords.items()), lambda: Sprite.of(draw(*arguments, **keywords)))

    return cached
