"""The application's emojis. A phone shows one at about 22 dp, on a light or a dark ground."""

import io

from PIL import Image

from bot.art.canvas import BLACK, PAPER, Sketch, centre, clear, put, resized
from bot.art.cards import back, ink_of, pip
from bot.art.characters import character
from bot.art.lettering import number
from bot.art.pieces import badge, chip, life_ring
from bot.art.portraits import disc
from bot.art.scene import Mark
from bot.engine import Suit

_SIZE = 128
_CARD_WIDTH = 120  # which leaves a gap between the cards of a hand


def draw_card(rank: str, suit: Suit) -> bytes:
    """Draw a card as its rank and its suit, each as large as the other allows."""
    sketch = Sketch(_CARD_WIDTH, _SIZE)
    sketch.box(0, 0, _CARD_WIDTH, _SIZE, 18, (128, 132, 142))
    sketch.box(3, 3, _CARD_WIDTH - 3, _SIZE - 3, 15, PAPER)
    sheet, letters = sketch.done(), number(rank, 80, ink_of(suit))
    letters = letters.crop(letters.getchannel("a").getbbox())
    put(sheet, resized(letters, min(letters.width, 68), min(letters.height, 58)), 9, 8)
    put(sheet, pip(suit, 58, ink_of(suit)), 56, 65)
    return _file(sheet)


def draw_back() -> bytes:
    return _file(back(_SIZE * 5 // 7))


def draw_face(bot: int) -> bytes:
    """Draw a bot's face on its disc."""
    return _file(_round(character(bot, _SIZE)))


def draw_person() -> bytes:
    """Draw a head and shoulders, which stand for anyone."""
    sketch = Sketch(_SIZE, _SIZE, _SIZE / 100)
    sketch.box(0, 0, 100, 100, 0, (88, 101, 242))
    sketch.disc(50, 38, 19, PAPER)
    sketch.oval(50, 94, 35, 31, PAPER)
    return _file(_round(sketch.done()))


def draw_chip() -> bytes:
    return _file(chip(_SIZE - 16))


def draw_life_ring() -> bytes:
    return _file(life_ring(_SIZE))


def draw_mark(mark: Mark) -> bytes:
    return _file(badge(mark, _SIZE))


def _round(square: Image.Image) -> Image.Image:
    piece = clear(_SIZE, _SIZE)
    piece.paste(square, mask=disc(_SIZE, BLACK).getchannel("a"))
    return piece


def _file(piece: Image.Image) -> bytes:
    square, file = clear(_SIZE, _SIZE), io.BytesIO()
    centre(square, piece, _SIZE // 2, _SIZE // 2)
    square.convert("RGBA").save(file, "PNG")
    return file.getvalue()
