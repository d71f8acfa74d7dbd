"""The felt, smooth shapes to lay on it, and the finished file."""

import io
import math
from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageDraw

Colour = tuple[int, ...]
Point = tuple[float, float]

WIDTH = 720  # a phone shows it at under half that, so no text is smaller than 20 pixels
MARGIN = 20
LOWEST = 464  # a picture wider than 11:7 can collapse on a desktop while it loads

PAPER, BLACK, RED, GOLD = (255, 253, 247), (24, 26, 34), (208, 28, 46), (252, 205, 84)
MUTED, NAVY, SHADE = (170, 205, 188), (38, 66, 150), (10, 52, 39)
_FELT = (22, 108, 76)
_COLOURS = 128
_COMPRESSION = 3  # a higher level takes longer than the upload that it saves


def clear(width: int, height: int) -> Image.Image:
    """Make an empty piece. Its colours are premultiplied by their opacity, which blends three times as fast."""
    return Image.new("RGBa", (width, height))


def sheer(colour: Colour, opacity: float) -> Colour:
    """Make a colour partly transparent, in the premultiplied form that pieces have."""
    return tuple(round(part * opacity) for part in (*colour, 255))


def resized(piece: Image.Image, width: int, height: int) -> Image.Image:
    """Scale a piece. A sharper filter would overshoot, and leave a colour stronger than its opacity."""
    return piece.resize((width, height), Image.Resampling.HAMMING)


class Sketch:
    """A shape drawn large and then reduced, which smooths its edges. One step of its coordinates is `unit` pixels."""

    def __init__(self, width: int, height: int, unit: float = 1) -> None:
        self._smooth = 3 if width * height < 50_000 else 2  # a large one would take many megabytes
        self._image = clear(width * self._smooth, height * self._smooth)
        self._pen = ImageDraw.Draw(self._image)
        self._scale = unit * self._smooth

    def oval(self, x: float, y: float, across: float, up: float, colour: Colour) -> None:
        self._pen.ellipse(self._scaled([(x - across, y - up), (x + across, y + up)]), colour)

    def disc(self, x: float, y: float, radius: float, colour: Colour) -> None:
        self.oval(x, y, radius, radius, colour)

    def box(self, left: float, top: float, right: float, bottom: float, radius: float, colour: Colour) -> None:
        self._pen.rounded_rectangle(self._scaled([(left, top), (right, bottom)]), radius * self._scale, colour)

    def shape(self, points: Sequence[Point], colour: Colour) -> None:
        self._pen.polygon(self._scaled(points), colour)

    def line(self, points: Sequence[Point], thickness: float, colour: Colour) -> None:
        self._pen.line(self._scaled(points), colour, round(thickness * self._scale), joint="curve")
        for end in (points[0], points[-1]):
            self.disc(*end, thickness / 2, colour)

    def done(self) -> Image.Image:
        return self._image.reduce(self._smooth)

    def _scaled(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self._scale, y * self._scale) for x, y in points]


def around(x: float, y: float, radius: float, degrees: float) -> Point:
    return x + radius * math.cos(math.radians(degrees)), y + radius * math.sin(math.radians(degrees))


def put(ground: Image.Image, piece: Image.Image, x: int, y: int) -> None:
    ground.paste(piece, (x, y), piece)


def centre(ground: Image.Image, piece: Image.Image, x: int, y: int) -> None:
    put(ground, piece, x - piece.width // 2, y - piece.height // 2)


@lru_cache(maxsize=24)
def plate(width: int, height: int, colour: Colour = SHADE, edge: Colour | None = None) -> Image.Image:
    """Draw a rounded rectangle, with an edge of another colour if one is given."""
    sketch, radius = Sketch(width, height), min(height / 2, 20)
    sketch.box(0, 0, width, height, radius, edge or colour)
    sketch.box(3, 3, width - 3, height - 3, radius - 3, colour)
    return sketch.done()


def panel(
    table: Image.Image, left: int, top: int, width: int, height: int, colour: Colour, edge: Colour | None
) -> None:
    """Lay a wide plate on a picture. Blending is slow, so only its rounded ends are blended."""
    ends = plate(40, height, colour, edge)
    table.paste(edge or colour, (left + 20, top, left + width - 20, top + height))
    table.paste(colour, (left + 20, top + 3, left + width - 20, top + height - 3))
    for start, x in ((0, left), (20, left + width - 20)):
        put(table, ends.crop((start, 0, start + 20, height)), x, top)


def height_for(seats: int) -> int:
    """The height of every picture of a table with so many seats, from its first deal to its last showdown."""
    return LOWEST if seats <= 4 else 608 if seats <= 7 else 656


def felt(height: int = LOWEST) -> Image.Image:
    """An empty table to paint on. It is one flat colour, which costs next to nothing in a PNG."""
    return Image.new("RGB", (WIDTH, max(height, LOWEST)), _FELT)


def encoded(picture: Image.Image) -> bytes:
    """Write a picture as a PNG with a palette of its own."""
    # A ninth of the pixels gives as good a palette, in far less time.
    sample = picture.resize((picture.width // 3, picture.height // 3), Image.Resampling.NEAREST)
    palette, file = sample.quantize(_COLOURS, Image.Quantize.FASTOCTREE), io.BytesIO()
    picture.quantize(palette=palette, dither=Image.Dither.NONE).save(file, "PNG", compress_level=_COMPRESSION)
    return file.getvalue()
