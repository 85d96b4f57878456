"""A picture put together from finished pieces, and saved small."""

import io
from functools import lru_cache

from PIL import Image, ImageDraw

from render.fonts import Weight, font


class Canvas:
    def __init__(self, background: Image.Image) -> None:
        self.image = background.convert("RGB")

    def put(self, piece: Image.Image, x: float, y: float, anchor: str = "lt") -> None:
        """`anchor` is the piece's point that lands on x and y: l, m or r, then t, m or b."""
        left = x - piece.width * "lmr".index(anchor[0]) / 2
        top = y - piece.height * "tmb".index(anchor[1]) / 2
        self.image.paste(piece, (round(left), round(top)), piece)

    def write(
        self, text: str, x: float, y: float, size: int, fill: str, anchor: str = "lm", weight: Weight = "Bold"
    ) -> int:
        """Writes one line, and returns its width."""
        piece = lettering(text, size, fill, weight)
        self.put(piece, x, y, anchor)
        return piece.width


@lru_cache(maxsize=512)
def lettering(text: str, size: int, fill: str, weight: Weight = "Bold") -> Image.Image:
    """A line of text whose capitals are centred on the piece's height."""
    face = font(size, weight)
    mask = Image.new("L", (round(face.getlength(text)) + 2, round(size * 1.4)))
    ImageDraw.Draw(mask).text((0, round(size * 1.04)), text, 255, face, "ls")
    piece = Image.new("RGBA", mask.size, fill)
    piece.putalpha(mask)
    return piece


def to_png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.quantize(method=Image.Quantize.FASTOCTREE).save(file, "PNG", compress_level=3)
    return file.getvalue()
