"""The empty table, a band at a time."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageOps

from bot.art.canvas import Colour, Sprite, framed, inked, slab

WIDTH = 720
MARGIN = 20
INNER = WIDTH - 2 * MARGIN


class Band(NamedTuple):
    """Some rows of a table of a given height."""

    top: int
    height: int
    table_height: int


class Panel(NamedTuple):
    left: int
    top: int  # within its band
    width: int
    height: int
    frame: Colour | None = None


def bands(*heights: int) -> list[Band]:
    return [Band(sum(heights[:place]), height, sum(heights)) for place, height in enumerate(heights)]


def felt(band: Band, *panels: Panel) -> Sprite:
    """A band with empty panels, to paint on."""
    return Sprite(_with_panels(band, panels).copy())


@lru_cache(maxsize=48)
def _with_panels(band: Band, panels: tuple[Panel, ...]) -> Image.Image:
    cloth = Sprite(_table(band.table_height).crop((0, band.top, WIDTH, band.top + band.height)))
    for left, top, width, height, frame in panels:
        shape = width, height, 14, Colour.PANEL, Colour.FELT
        cloth.put(framed(*shape, frame, 4) if frame else slab(*shape), left, top)
    return cloth.pixels


@lru_cache(maxsize=8)
def _table(height: int) -> Image.Image:
    table = Sprite(Image.new("L", (WIDTH, height), Colour.RAIL.index))
    table.put(slab(WIDTH - 12, height - 12, 26, Colour.GOLD, Colour.RAIL), 6, 6)
    table.put(slab(WIDTH - 16, height - 16, 24, Colour.FELT, Colour.GOLD), 8, 8)
    lamp = ImageOps.invert(Image.radial_gradient("L")).point(lambda light: max(0, light - 75) * 3 // 2)
    lamp = lamp.resize((WIDTH - 20, height - 20), Image.Resampling.BILINEAR)
    table.put(inked(lamp, Colour.GLOW, Colour.FELT), 10, 10)
    return table.pixels
