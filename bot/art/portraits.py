"""Who sits in a seat: a person's avatar or initial, or a bot's face, in a ring."""

import io
import zlib
from functools import cache, lru_cache

from PIL import Image, ImageEnhance, ImageOps

from bot.art.canvas import GOLD, PAPER, RED, Colour, Sketch, centre, put
from bot.art.characters import character
from bot.art.lettering import initial
from bot.art.pieces import badge
from bot.art.scene import Mark, SeatScene

AVATAR_SIZE = 80
_LARGEST_SIDE = 512
_GROUNDS = ((88, 101, 242), (214, 80, 128), (224, 128, 32), (0, 148, 168), (140, 84, 208), (196, 68, 60))


def avatar_from(file: bytes) -> bytes:
    """A small JPEG of a downloaded avatar. Raises `OSError` or `ValueError` for what is no such picture."""
    with Image.open(io.BytesIO(file), formats=("PNG", "JPEG", "WEBP")) as given:
        if max(given.size) > _LARGEST_SIDE:
            raise ValueError(f"an avatar of {given.size} is too large")
        fitted = ImageOps.fit(given.convert("RGBA"), (AVATAR_SIZE, AVATAR_SIZE))
    flat, small = Image.new("RGB", fitted.size, (54, 57, 63)), io.BytesIO()
    put(flat, fitted.convert("RGBa"), 0, 0)
    flat.save(small, "JPEG", quality=85)
    return small.getvalue()


def portrait(table: Image.Image, seat: SeatScene, x: int, y: int, size: int) -> None:
    """Draw a seat's portrait around a point, with the seat's mark at its lower right."""
    ring = GOLD if seat.lit or seat.mark is Mark.KNOCKED else RED if seat.loss else PAPER
    faded = seat.mark is Mark.OUT
    centre(table, _portrait(seat.name, seat.username, seat.bot, seat.avatar, size, ring, faded), x, y)
    if seat.mark:
        centre(table, badge(seat.mark, max(size * 5 // 8, 34)), x + size * 3 // 8, y + size // 5)


@lru_cache(maxsize=128)
def _portrait(
    name: str, username: str, bot: int | None, avatar: bytes | None, size: int, ring: Colour, faded: bool
) -> Image.Image:
    inner = size - 2 * max(size // 20, 2)
    if bot is not None:
        likeness = Image.new("RGB", (inner, inner))
        put(likeness, character(bot, inner), 0, 0)
    elif avatar:
        likeness = Image.open(io.BytesIO(avatar)).resize((inner, inner), Image.Resampling.BILINEAR)
    else:
        likeness = Image.new("RGB", (inner, inner), _GROUNDS[zlib.crc32((username or name).encode()) % len(_GROUNDS)])
        centre(likeness, initial(name, username, inner // 2, PAPER), inner // 2, inner // 2)
    framed = disc(size, (110, 122, 118) if faded else ring).copy()
    if faded:
        likeness = ImageEnhance.Brightness(likeness.convert("L")).enhance(0.6).convert("RGB")
    framed.paste(likeness.convert("RGBa"), ((size - inner) // 2,) * 2, disc(inner, PAPER).getchannel("a"))
    return framed


@cache
def disc(size: int, colour: Colour) -> Image.Image:
    sketch = Sketch(size, size)
    sketch.disc(size / 2, size / 2, size / 2 - 0.3, colour)
    return sketch.done()
