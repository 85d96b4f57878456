"""PNG files. A board's is joined from strips that are compressed apart, each only as hard as the file's size needs."""

import io
import struct
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import product
from statistics import fmean

from isal import isal_zlib
from msgspec import Struct
from PIL import Image
from zlib_ng import zlib_ng

PALETTE_FILE = "palette.txt"
_ADLER = 65521
STRIP_HEIGHT = 48
_QUICK, _HARDER = 1, (5, 6, 9)
_FRAME_BYTES = 77
"""Of a file, besides its palette and strips."""
_SAMPLED = 5
"""One strip in so many."""


class Strip(Struct, frozen=True):
    deflated: bytes
    checksum: int
    length: int

    @classmethod
    def of(cls, rows: memoryview, level: int) -> "Strip":
        """ISA-L takes two fifths of zlib-ng's time for a file that is 6% larger, but has no higher levels."""
        deflater = (isal_zlib if level == _QUICK else zlib_ng).compressobj(level, wbits=-zlib_ng.MAX_WBITS)
        return cls(deflater.compress(rows) + deflater.flush(zlib_ng.Z_FULL_FLUSH), zlib_ng.adler32(rows), len(rows))


@cache
def palette(package: str) -> Image.Image:
    """A game's colours, which `python -m bot.assets.palettes` works out. Until then, it has the web's."""
    file = files(package).joinpath(PALETTE_FILE)
    if not file.is_file():
        return Image.new("RGB", (1, 1)).convert("P", dither=Image.Dither.NONE)
    listed = [bytes.fromhex(colour) for colour in file.read_text().split()]
    # Pillow matches colours coarsely. One that it takes for another would leave a box round any text on it.
    matched = indexed(Image.frombytes("RGB", (len(listed), 1), b"".join(listed)), _holding(listed)).tobytes()
    return _holding([colour for index, colour in enumerate(listed) if matched[index] == index])


def _holding(colours: list[bytes]) -> Image.Image:
    holder = Image.new("P", (1, 1))
    holder.putpalette(b"".join(colours))
    return holder


def indexed(picture: Image.Image, colours: Image.Image) -> Image.Image:
    return picture.quantize(palette=colours, dither=Image.Dither.NONE)


def rows_of(picture: Image.Image, colours: Image.Image) -> memoryview:
    # Cropping past the left edge adds the zero that says that a row is unfiltered.
    return memoryview(indexed(picture, colours).crop((-1, 0, *picture.size)).tobytes())


@lru_cache(maxsize=2048)
def strips_between(top: int, foot: int) -> tuple[slice, int]:
    """The strips that have any of these rows: by their numbers, and as a bit for each."""
    first = max(0, int(top)) // STRIP_HEIGHT
    end = max(first, -(-int(foot) // STRIP_HEIGHT))
    return slice(first, end), (1 << end) - (1 << first)


def fitted(size: tuple[int, int], colours: Image.Image, rows: memoryview, most_bytes: int) -> bytes:
    return joined(size, colours, compressed(size, colours, rows, most_bytes, {}))


def compressed(
    size: tuple[int, int], colours: Image.Image, rows: memoryview, most_bytes: int, known: Mapping[int, Strip]
) -> list[Strip]:
    """Each strip that is not known is compressed quickly, or harder if the file seems to need it.

    It may still be too large.
    """
    length, strips = STRIP_HEIGHT * (size[0] + 1), dict(known)
    room = most_bytes - _FRAME_BYTES - len(colours.getpalette() or ()) - sum(len(s.deflated) for s in known.values())
    cut = [rows[start : start + length] for start in range(0, len(rows), length)]
    levels: dict[int, int] = {}
    quick_sizes: list[int] = []
    # The first strips are from all over the board, so they show how large the rest would be.
    for number in sorted(range(len(cut)) - known.keys(), key=lambda number: (number % _SAMPLED, number)):
        is_tight = number % _SAMPLED and quick_sizes and fmean(quick_sizes) * (len(cut) - len(strips)) > room
        levels[number] = _HARDER[0] if is_tight else _QUICK
        strips[number] = Strip.of(cut[number], levels[number])
        room -= len(strips[number].deflated)
        if not is_tight:
            quick_sizes.append(len(strips[number].deflated))
    for level, number in product(_HARDER, sorted(levels, key=lambda number: -len(strips[number].deflated))):
        if room < 0 and levels[number] < level:
            again = Strip.of(cut[number], level)
            if (saved := len(strips[number].deflated) - len(again.deflated)) > 0:
                strips[number], room = again, room + saved
    return [strips[number] for number in range(len(cut))]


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
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib_ng.crc32(body, zlib_ng.crc32(kind)))
        for kind, body in chunks.items()
    )


def plain_png(image: Image.Image) -> bytes:
    """In full colour, for a picture that is drawn seldom."""
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=3)
    return file.getvalue()
