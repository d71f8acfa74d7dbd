"""A palette picture as a PNG file, from strips that are compressed one by one.

Most strips of a table recur and can be kept ready. Pillow's encoder takes only whole pictures, and is eight times
slower than ISA-L for the same size.
"""

import struct
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from isal import isal_zlib
from PIL import Image

from bot.art.canvas import HALF_THE_SHADES, PALETTE

_LARGEST = 28_000  # bytes of pixels; with the palette, under 30 KB
_ADLER_BASE = 65_521
_ZLIB_HEADER, _LAST_BLOCK = b"\x78\x01", b"\x03\x00"


class Strip(NamedTuple):
    width: int
    height: int
    deflated: bytes
    adler: int


def pack(indices: Image.Image) -> Strip:
    # Each row starts with the number of its filter. Cropping past the left edge puts a 0 there, which is "none".
    rows = indices.crop((-1, 0, *indices.size)).tobytes()
    packer = isal_zlib.compressobj(1, wbits=-15)
    return Strip(*indices.size, packer.compress(rows) + packer.flush(zlib.Z_SYNC_FLUSH), isal_zlib.adler32(rows))


def stack(strips: Sequence[Strip]) -> bytes:
    low, high = 1, 0  # the halves of the Adler-32 checksum of all the rows so far
    for strip in strips:
        high += (strip.adler >> 16) + (strip.width + 1) * strip.height * (low - 1)
        low += (strip.adler & 0xFFFF) - 1
    checksum = struct.pack(">HH", high % _ADLER_BASE, low % _ADLER_BASE)
    pixels = b"".join([_ZLIB_HEADER, *(strip.deflated for strip in strips), _LAST_BLOCK, checksum])
    if len(pixels) > _LARGEST:  # a crowded table is worth the slow way, and edges with fewer shades
        pixels = zlib.compress(zlib.decompress(pixels).translate(HALF_THE_SHADES), 7)
    size = strips[0].width, sum(strip.height for strip in strips)
    header = struct.pack(">IIBBBBB", *size, 8, 3, 0, 0, 0)  # 8 bits a pixel, from a palette
    chunks = (b"IHDR" + header, b"PLTE" + PALETTE, b"IDAT" + pixels, b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", isal_zlib.crc32(chunk)) for chunk in chunks
    )
