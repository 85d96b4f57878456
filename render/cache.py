"""Caches that are bounded in bytes. They are used from one thread."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Generic, ParamSpec, TypeVar

from PIL.Image import Image

ValueT = TypeVar("ValueT")
Arguments = ParamSpec("Arguments")

_PIECE_BYTES = 56 * 2**20
"""Room for what all three games draw again and again. With 36 MB, mixed tables took half as long again to draw."""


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


_PIECES = Shelf[Image](_PIECE_BYTES, lambda image: 4 * image.width * image.height)


def piece(draw: Callable[Arguments, Image]) -> Callable[Arguments, Image]:
    """Draws each piece once, and labels it with what it is, so that a canvas can tell what it has seen before."""

    @wraps(draw)
    def cached(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Image:
        key = (draw, arguments, *keywords.items())

        def labelled() -> Image:
            image = draw(*arguments, **keywords)
            image.info["piece"] = key
            return image

        return _PIECES.get(key, labelled)

    return cached
