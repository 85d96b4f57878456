"""A sprite made ready for the boards of one palette and width, whatever it will lie on."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray
from PIL import Image

from render.drawing.cache import weight_of
from render.drawing.png import indexed, palette
from render.drawing.tints import OPAQUE, tints

if TYPE_CHECKING:
    from PIL._imaging import ImagingCore

_STEPS = bytes(round(alpha * OPAQUE / 255) for alpha in range(256))
_SOLID = bytes(255 * (step == OPAQUE) for step in range(256))
_WORTH_A_PASTE = 4000
"""So many pixels take longer to paste through a mask than to paste by themselves."""
_NONE = np.zeros(0, np.int32)


class Block(Struct, frozen=True):
    """Some rows of a stamp's solid pixels, as the palette's indices."""

    top: int
    foot: int
    indices: "ImagingCore"
    mask: "ImagingCore | None"


class Stamp(Struct, frozen=True):
    blocks: Sequence[Block]
    offsets: NDArray[np.int32] = _NONE
    tints: NDArray[np.int32] = _NONE
    """These two have an item for each pixel that is partly clear: its place on a sheet, and its row's in `tints`."""

    @classmethod
    def of(cls, image: Image.Image, package: str, stride: int) -> "Stamp":
        width, indices = image.width, indexed(image.convert("RGB"), palette(package))
        if image.mode != "RGBA":
            return cls([Block(0, image.height, indices.im, None)])
        opacities = image.tobytes("raw", "A").translate(_STEPS)
        inks, steps = np.frombuffer(indices.tobytes(), np.uint8), np.frombuffer(opacities, np.uint8)
        soft = np.flatnonzero(steps % OPAQUE)
        return cls(
            _blocks(indices, opacities.translate(_SOLID)),
            (soft // width * stride + soft % width).astype(np.int32),
            np.ravel_multi_index((steps[soft], inks[soft], 0), tints(package).shape).astype(np.int32),
        )

    @property
    def weight(self) -> int:
        solid = sum(weight_of(block.indices.size) * (1 if block.mask is None else 2) for block in self.blocks)
        return solid + self.offsets.nbytes + self.tints.nbytes


def _blocks(indices: Image.Image, solid: bytes) -> list[Block]:
    """The tallest run of rows with nothing clear needs no mask. That is most of a card."""
    (width, height), mask = indices.size, Image.frombytes("L", indices.size, solid)
    runs = re.finditer(b"\1+", bytes([0 not in solid[start : start + width] for start in range(0, len(solid), width)]))
    first, last = max((run.span() for run in runs), key=lambda span: span[1] - span[0], default=(0, 0))
    if (last - first) * width < _WORTH_A_PASTE:
        return [Block(0, height, indices.im, mask.im)]
    blocks = []
    for top, foot, is_masked in ((0, first, True), (first, last, False), (last, height, True)):
        box = 0, top, width, foot
        blocks.append(Block(top, foot, indices.im.crop(box), mask.im.crop(box) if is_masked else None))
    return blocks
