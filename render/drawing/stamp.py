"""A sprite or a rounded box made ready for the boards of one palette and width, whatever it will lie on."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray
from PIL import Image

from render.drawing.cache import BoundedCache, Sprite, weight_of
from render.drawing.png import indexed, palette
from render.drawing.rounded_box import RoundedBox, corners, flats
from render.drawing.tints import OPAQUE, index_of, tints

if TYPE_CHECKING:
    from PIL._imaging import ImagingCore

_STEPS = bytes(round(alpha * OPAQUE / 255) for alpha in range(256))
_SOLID = bytes(255 * (step == OPAQUE) for step in range(256))
_WORTH_A_PASTE = 4000
"""So many pixels take longer to paste through a mask than to paste by themselves."""
_NONE = np.zeros(0, np.int32)


class Block(Struct, frozen=True):
    """Some of a stamp's solid pixels, as the palette's indices or as one for them all."""

    left: int
    top: int
    right: int
    foot: int
    indices: "ImagingCore | int"
    mask: "ImagingCore | None" = None

    def moved(self, x: int, y: int) -> "Block":
        return Block(self.left + x, self.top + y, self.right + x, self.foot + y, self.indices, self.mask)

    @property
    def weight(self) -> int:
        return sum(weight_of(core.size) for core in (self.indices, self.mask) if not isinstance(core, int | None))


class Stamp(Struct, frozen=True):
    blocks: Sequence[Block]
    offsets: NDArray[np.int32] = _NONE
    tints: NDArray[np.int32] = _NONE
    """These two have an item for each pixel that is partly clear: its place on a sheet, and its row's in `tints`."""

    @classmethod
    def of(cls, image: Image.Image, package: str, stride: int) -> "Stamp":
        width, indices = image.width, indexed(image.convert("RGB"), palette(package))
        if image.mode != "RGBA":
            return cls([Block(0, 0, *image.size, indices.im)])
        opacities = image.tobytes("raw", "A").translate(_STEPS)
        inks, steps = np.frombuffer(indices.tobytes(), np.uint8), np.frombuffer(opacities, np.uint8)
        soft = np.flatnonzero(steps % OPAQUE)
        return cls(
            _blocks(indices, opacities.translate(_SOLID)),
            (soft // width * stride + soft % width).astype(np.int32),
            np.ravel_multi_index((steps[soft], inks[soft], 0), tints(package).shape).astype(np.int32),
        )

    @classmethod
    def of_flats(cls, box: RoundedBox, package: str) -> "Stamp":
        return cls([Block(*bounds, index_of(colour, package)) for colour, bounds in flats(box)])

    @classmethod
    def of_box(cls, box: RoundedBox, package: str, stride: int) -> "Stamp":
        quarters = [(cached_stamp(quarter, package, stride), x, y) for quarter, x, y in corners(box)]
        rounded = (block.moved(x, y) for quarter, x, y in quarters for block in quarter.blocks)
        return cls(
            [*cls.of_flats(box, package).blocks, *rounded],
            np.concatenate([_NONE, *(quarter.offsets + (y * stride + x) for quarter, x, y in quarters)]),
            np.concatenate([_NONE, *(quarter.tints for quarter, _x, _y in quarters)]),
        )

    @property
    def weight(self) -> int:
        return sum(block.weight for block in self.blocks) + self.offsets.nbytes + self.tints.nbytes


_STAMPS = BoundedCache[Stamp](28 * 2**20, lambda stamp: stamp.weight)


def cached_stamp(part: Sprite | RoundedBox, package: str, stride: int) -> Stamp:
    if (stamp := _STAMPS.find(key := (part.label, package, stride))) is None:
        if isinstance(part, Sprite):
            stamp = Stamp.of(part.unpacked(), package, stride)
        else:
            stamp = Stamp.of_box(part, package, stride)
        _STAMPS.add(key, stamp)
    return stamp


def _blocks(indices: Image.Image, solid: bytes) -> list[Block]:
    """The tallest run of rows with nothing clear needs no mask. That is most of a card."""
    (width, height), mask = indices.size, Image.frombytes("L", indices.size, solid)
    runs = re.finditer(b"\1+", bytes([0 not in solid[start : start + width] for start in range(0, len(solid), width)]))
    first, last = max((run.span() for run in runs), key=lambda span: span[1] - span[0], default=(0, 0))
    if (last - first) * width < _WORTH_A_PASTE:
        return [Block(0, 0, width, height, indices.im, mask.im)]
    blocks = []
    for top, foot, is_masked in ((0, first, True), (first, last, False), (last, height, True)):
        box = 0, top, width, foot
        blocks.append(Block(*box, indices.im.crop(box), mask.im.crop(box) if is_masked else None))
    return blocks
