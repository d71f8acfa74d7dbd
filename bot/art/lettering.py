"""Words in the bundled font."""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from bot.art.canvas import Colour, Sprite, inked

_FONT = Path(__file__).with_name("fonts") / "Inter-Bold.otf"
_NO_CHARACTER = "\uffff"


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FONT, size, layout_engine=ImageFont.Layout.BASIC)


def cover(words: str, size: int) -> Image.Image:
    """As tall for any words, with the capitals in the middle."""
    font = _font(size)
    image = Image.new("L", (int(font.getlength(words)) + 2, size * 5 // 4))
    ImageDraw.Draw(image).text((1, size * 0.99), words, 255, font, anchor="ls")
    return image


@lru_cache(maxsize=512)
def lettering(words: str, size: int, ink: Colour, ground: Colour, room: int = 1000) -> Sprite:
    """Cut short with an ellipsis if the words need more room."""
    while _font(size).getlength(words) > room and len(words) > 1:
        words = words.removesuffix("…")[:-1].rstrip() + "…"
    return inked(cover(words, size), ink, ground)


@lru_cache(maxsize=1024)
def drawable(name: str, fallback: str) -> str:
    """The name without what the font lacks, or the fallback if that would lose most of its letters."""
    plain = unicodedata.normalize("NFKC", name)
    kept = " ".join("".join(filter(_has_glyph, plain)).split())
    return kept if kept and 2 * sum(map(str.isalnum, kept)) >= sum(map(str.isalnum, plain)) else fallback


@lru_cache(maxsize=4096)
def _has_glyph(character: str) -> bool:
    if unicodedata.category(character)[0] in "CM":  # controls, and marks that would pile up over their neighbours
        return False
    return cover(character, 16).tobytes() != cover(_NO_CHARACTER, 16).tobytes()
