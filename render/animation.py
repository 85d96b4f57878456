"""A game's boards as one looping GIF."""

import io
from collections.abc import Sequence

from PIL import Image

MOST_FRAMES = 60
_FRAME_MS, _LAST_FRAME_MS = 600, 4000


def frame(board: Image.Image) -> Image.Image:
    return board.reduce(2).quantize(128, Image.Quantize.FASTOCTREE)


def to_gif(frames: Sequence[Image.Image], most_bytes: int) -> bytes:
    """Drops every other frame for as long as it is too large, but never the last."""
    size = frames[0].width, max(picture.height for picture in frames)
    first, *rest = (picture.crop((0, 0, *size)) for picture in frames)
    file = io.BytesIO()
    first.save(
        file, "GIF", save_all=True, append_images=rest, loop=0, duration=[*[_FRAME_MS] * len(rest), _LAST_FRAME_MS]
    )
    return file.getvalue() if file.tell() <= most_bytes or not rest else to_gif(frames[::-2][::-1], most_bytes)
