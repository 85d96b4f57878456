"""A palette PNG from strips that were compressed apart, so that an unchanged strip costs nothing the next time."""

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
def palette(package: str) -> Image.Image | None:
    """A game's colours, if it has had them worked out."""
    file = files(package).joinpath(PALETTE_FILE)
    if not file.is_file():
        return None
    image = Image.new("P", (1, 1))
    image.putpalette(bytes.fromhex(file.read_text(encoding="ascii")))
    return image


def strip(picture: Image.Image, colours: Image.Image, level: int) -> Strip:
    indexed = picture.quantize(palette=colours, dither=Image.Dither.NONE)
    # Cropping past the left edge adds the zero that says that a row is unfiltered.
    rows = indexed.crop((-1, 0, *indexed.size)).tobytes()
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
