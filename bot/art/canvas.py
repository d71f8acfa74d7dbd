"""Smooth shapes on a fixed palette.

Every picture is painted in palette indices from cached sprites, so it needs no colour reduction and stays a small
PNG. An edge is smoothed with the shades between its ink and the ground that it is known to lie on.
"""

from collections.abc import Callable
from enum import Enum
from functools import cache
from typing import NamedTuple

from PIL import Image, ImageDraw


class Colour(Enum):
    FELT = (20, 104, 74)
    GLOW = (30, 128, 90)
    PANEL = (11, 54, 41)
    RAIL = (58, 35, 23)
    PAPER = (254, 252, 246)
    BLACK = (22, 24, 30)
    RED = (204, 28, 44)
    GOLD = (248, 202, 84)
    MUTED = (158, 198, 178)
    BLUE = (36, 66, 148)

    __hash__ = object.__hash__  # colours key every sprite's cache, and Enum's own hash is slow

    @property
    def index(self) -> int:
        """Its place in the palette."""
        return list(Colour).index(self)


_BLENDS = {
    Colour.FELT: (Colour.GLOW, Colour.PANEL, Colour.RAIL, Colour.PAPER, Colour.BLACK, Colour.GOLD, Colour.MUTED),
    Colour.PANEL: (Colour.PAPER, Colour.BLACK, Colour.RED, Colour.GOLD, Colour.MUTED),
    Colour.PAPER: (Colour.BLACK, Colour.RED, Colour.GOLD, Colour.BLUE),
    Colour.BLACK: (Colour.GOLD, Colour.MUTED),
    Colour.RED: (Colour.FELT, Colour.GOLD),
    Colour.GOLD: (Colour.RAIL,),
}
_SHADES = 8
_SUPERSAMPLE = 4
_SOLID = [0] * 16 + [255] * 240


def _build_palette() -> tuple[bytes, dict[tuple[Colour, Colour], list[int]]]:
    colours: list[tuple[int, ...]] = [colour.value for colour in Colour]
    ramps = {}
    for one, others in _BLENDS.items():
        for other in others:
            ramp = [one.index]
            for step in range(1, _SHADES):
                ramp.append(len(colours))
                colours.append(
                    tuple(a + (b - a) * step // _SHADES for a, b in zip(one.value, other.value, strict=True))
                )
            ramp.append(other.index)
            ramps[other, one] = [ramp[round(cover * _SHADES / 255)] for cover in range(256)]
            ramps[one, other] = ramps[other, one][::-1]
    return bytes(channel for colour in colours for channel in colour), ramps


PALETTE, _RAMPS = _build_palette()


def _halve_shades() -> bytes:
    """A table for `bytes.translate` that leaves each blend every second shade."""
    table = bytearray(range(256))
    for ramp in _RAMPS.values():
        shades = list(dict.fromkeys(ramp))
        for step in range(1, _SHADES // 2, 2):  # the ramp's reverse does the other half
            table[shades[step]] = shades[step - 1]
    return bytes(table)


HALF_THE_SHADES = _halve_shades()


class Sprite(NamedTuple):
    """Palette indices, and which of them belong to the shape."""

    pixels: Image.Image
    mask: Image.Image | None = None

    @property
    def width(self) -> int:
        return self.pixels.width

    @property
    def height(self) -> int:
        return self.pixels.height

    def put(self, sprite: "Sprite", x: int, y: int) -> None:
        self.pixels.paste(sprite.pixels, (x, y), sprite.mask)

    def centre(self, sprite: "Sprite", x: int, y: int) -> None:
        self.put(sprite, x - sprite.width // 2, y - sprite.height // 2)


def inked(cover: Image.Image, ink: Colour, ground: Colour) -> Sprite:
    return Sprite(cover.point(_RAMPS[ink, ground]), cover.point(_SOLID, "1"))


def traced(width: int, height: int, trace: Callable[[ImageDraw.ImageDraw, int], object]) -> Image.Image:
    """How much of each pixel a shape covers. `trace` is given a pen and the scale to draw at."""
    large = Image.new("L", (width * _SUPERSAMPLE, height * _SUPERSAMPLE))
    trace(ImageDraw.Draw(large), _SUPERSAMPLE)
    return large.reduce(_SUPERSAMPLE)


def slab(width: int, height: int, radius: int, ink: Colour, ground: Colour) -> Sprite:
    """A rounded rectangle."""
    cover = Image.new("L", (width, height), 255)
    disc = _disc(radius)
    for x, from_x in ((0, 0), (width - radius, radius)):
        for y, from_y in ((0, 0), (height - radius, radius)):
            cover.paste(disc.crop((from_x, from_y, from_x + radius, from_y + radius)), (x, y))
    return inked(cover, ink, ground)


def framed(width: int, height: int, radius: int, ink: Colour, ground: Colour, frame: Colour, thickness: int) -> Sprite:
    sprite = slab(width, height, radius, frame, ground)
    sprite.put(
        slab(width - 2 * thickness, height - 2 * thickness, radius - thickness, ink, frame), thickness, thickness
    )
    return sprite


@cache
def _disc(radius: int) -> Image.Image:
    return traced(
        2 * radius, 2 * radius, lambda pen, s: pen.ellipse((0, 0, 2 * radius * s - 1, 2 * radius * s - 1), 255)
    )
