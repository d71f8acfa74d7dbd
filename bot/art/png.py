"""A palette picture as a PNG file. Pillow's encoder takes eight times as long as ISA-L's for the same size."""

import struct
import zlib

from isal import isal_zlib
from PIL import Image

_LARGEST = 28_000  # bytes of pixels; with the palette, under 30 KB


def palette_png(indices: Image.Image, palette: bytes) -> bytes:
    # Each row starts with the number of its filter. Cropping past the left edge puts a 0 there, which is "none".
    rows = indices.crop((-1, 0, *indices.size)).tobytes()
    packed = isal_zlib.compress(rows, 2)
    if len(packed) > _LARGEST:  # a crowded table is worth the slow way
        packed = zlib.compress(rows, 7)
    header = struct.pack(">IIBBBBB", *indices.size, 8, 3, 0, 0, 0)  # 8 bits a pixel, from a palette
    chunks = (b"IHDR" + header, b"PLTE" + palette, b"IDAT" + packed, b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )
