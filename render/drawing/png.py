"""PNG files. A board's is joined from strips that were compressed apart, so that an unchanged one costs nothing."""

import io
import struct
import zlib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from msgspec import Struct
from PIL import Image

PALETTE_FILE = "palette.txt"
_ADLER = 65521


class Strip(Struct, frozen=True):
    deflated: bytes
    checksum: int
    length: int


@cache
def palette(package: str) -> Image.Image:
    """A game's colours, or the web's until it has had its own worked out."""
    file = files(package).joinpath(PALETTE_FILE)
    image = Image.new("RGB", (1, 1)).convert("P")
    if file.is_file():
        image.putpalette(bytes.fromhex(file.read_text(encoding="ascii")))
    return image


def indexed(picture: Image.Image, colours: Image.Image) -> Image.Image:
    return picture.quantize(palette=colours, dither=Image.Dither.NONE)


def strip(picture: Image.Image, colours: Image.Image, level: int) -> Strip:
    # Cropping past the left edge adds the zero that says that a row is unfiltered.
    rows = indexed(picture, colours).crop((-1, 0, *picture.size)).tobytes()
    deflater = zlib.compressobj(level, wbits=-zlib.MAX_WBITS)
    return Strip(deflater.compress(rows) + deflater.flush(zlib.Z_FULL_FLUSH), zlib.adler32(rows), len(rows))


def joined(size: tuple[int, int], colours: Image.Image, strips: Sequence[Strip]) -> bytes:
    low, high = 1, 0
    for part in strips:
        high = (high + (part.checksum >> 16) + part.length * (low - 1)) % _ADLER
        low = (low + (part.checksum & 0xFFFF) - 1) % _ADLER
    zlib_header, last_block = b"\x78\x9c", b"\x03\x00"
    data = b"".join([zlib_header, *(part.deflated for part in strips), last_block, struct.pack(">HH", high, low)])
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", *size, 8, 3, 0, 0, 0),
        b"PLTE": bytes(colours.getpalette() or ()),
        b"IDAT": data,
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(body, zlib.crc32(kind)))
        for kind, body in chunks.items()
    )


def plain_png(image: Image.Image) -> bytes:
    """In full colour, for a picture that is drawn seldom."""
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=3)
    return file.getvalue()
