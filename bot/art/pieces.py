"""The small things on the table: chips, badges and bursts."""

from functools import cache, lru_cache

from PIL import Image

from bot.art.canvas import BLACK, GOLD, MUTED, PAPER, RED, Colour, Sketch, around, centre, clear, plate, put, sheer
from bot.art.lettering import name, number
from bot.art.scene import Mark, SeatScene


@cache
def chip(size: int) -> Image.Image:
    sketch = Sketch(size, size, size / 100)
    sketch.disc(50, 50, 49, RED)
    for angle in range(0, 360, 60):
        sketch.shape([around(50, 50, r, angle + turn) for r, turn in ((49, -13), (49, 13), (33, 13), (33, -13))], PAPER)
    sketch.disc(50, 50, 24, PAPER)
    sketch.disc(50, 50, 18, RED)
    return sketch.done()


@cache
def chips(count: int, ink: Colour = PAPER) -> Image.Image:
    figure = number(str(count), 26, ink)
    piece = clear(29 + figure.width, figure.height)
    put(piece, chip(26), 0, (figure.height - 26) // 2)
    put(piece, figure, 29, 0)
    return piece


@cache
def life_ring(size: int) -> Image.Image:
    sketch = Sketch(size, size, size / 100)
    sketch.disc(50, 50, 49, (255, 138, 40))
    for angle in range(45, 360, 90):
        sketch.shape([(50, 50), *(around(50, 50, 49, angle + turn) for turn in (-18, 0, 18))], PAPER)
    sketch.disc(50, 50, 26, (40, 130, 220))
    return sketch.done()


def holdings(seat: SeatScene, ink: Colour = PAPER) -> Image.Image:
    """A seat's chips, or the life ring of one that swims."""
    return life_ring(38) if seat.swims else chips(seat.chips, ink)


@cache
def lost(count: int) -> Image.Image:
    piece = plate(78, 42, RED, PAPER).copy()
    centre(piece, number(f"−{count}", 28, PAPER), 39, 21)
    return piece


def name_plate(table: Image.Image, seat: SeatScene, left: int, top: int, width: int) -> None:
    shown = SeatScene(seat.name, seat.chips, seat.username, lit=seat.lit, swims=seat.swims)
    put(table, _name_plate(shown, width, seat.mark is Mark.OUT), left, top)


@lru_cache(maxsize=128)
def _name_plate(seat: SeatScene, width: int, out: bool) -> Image.Image:
    piece = (plate(width, 40, GOLD) if seat.lit else plate(width, 40)).copy()
    ink = BLACK if seat.lit else MUTED if out else PAPER
    held = holdings(seat, ink)
    letters = name(seat.name, seat.username, 25, ink, width - 30 - (0 if out else held.width))
    put(piece, letters, 14, (40 - letters.height) // 2)
    if not out:
        put(piece, held, width - 12 - held.width, 0)
    return piece


@cache
def badge(mark: Mark, size: int) -> Image.Image:
    sketch = Sketch(size, size, size / 100)
    ground = {Mark.KNOCKED: GOLD, Mark.AWAY: (64, 78, 130), Mark.OUT: RED, Mark.READY: (40, 170, 90)}[mark]
    sketch.disc(50, 50, 49, BLACK)
    sketch.disc(50, 50, 46, ground)
    match mark:
        case Mark.KNOCKED:  # a fist, and the sound of it
            sketch.box(27, 44, 73, 78, 13, BLACK)
            for finger in range(4):
                sketch.box(25 + 12.5 * finger, 33, 37.5 + 12.5 * finger, 58, 6, GOLD)
                sketch.box(26.3 + 12.5 * finger, 34.5, 36.2 + 12.5 * finger, 56, 5, BLACK)
            sketch.line([(29, 66), (52, 66)], 2.6, GOLD)
            for angle in (-128, -90, -52):
                sketch.line([around(50, 50, 28, angle), around(50, 50, 38, angle)], 5, BLACK)
        case Mark.AWAY:
            sketch.disc(48, 52, 28, PAPER)
            sketch.disc(62, 42, 24, ground)
        case Mark.READY:
            sketch.line([(27, 52), (44, 68), (73, 35)], 13, PAPER)
        case Mark.OUT:
            sketch.line([(32, 32), (68, 68)], 13, PAPER)
            sketch.line([(32, 68), (68, 32)], 13, PAPER)
    return sketch.done()


@cache
def burst(score: str, size: int) -> Image.Image:
    """The score of a hand that ended the round: thirty-one, or three aces."""
    sketch = Sketch(size, size, size / 100)
    sketch.shape([around(50, 50, 50 if n % 2 else 39, n * 11.25) for n in range(32)], GOLD)
    sketch.disc(50, 50, 34, (255, 236, 168))
    piece = sketch.done()
    centre(piece, number(score, size * 11 // 25, RED), size // 2, size // 2)
    return piece


@lru_cache(maxsize=2)
def rays(width: int, height: int) -> Image.Image:
    """Draw rays of light and confetti, to go behind a winner."""
    sketch, (x, y) = Sketch(width, height), (width / 2, height / 2)
    for reach in range(width // 2, 0, -8):  # brighter towards the middle
        light = sheer(GOLD, 0.35 * (1 - 2 * reach / width))
        for angle in range(0, 360, 20):
            tips = [around(0, 0, reach, angle + turn) for turn in (0, 10)]
            sketch.shape([(x, y), *((x + across, y + up * height / width) for across, up in tips)], light)
    for n in range(26):
        left, top = n * 197 % (width - 20) + 10, n * n * 61 % 130 + 10
        sketch.line(
            [(left, top), around(left, top, 9, n * 67)], 6, (GOLD, PAPER, (255, 120, 130), (120, 190, 255))[n % 4]
        )
    return sketch.done()


@cache
def crown(size: int) -> Image.Image:
    sketch = Sketch(size, size, size / 100)
    sketch.shape([(14, 84), (6, 32), (30, 54), (50, 20), (70, 54), (94, 32), (86, 84)], GOLD)
    for x, y in ((7, 30), (50, 18), (93, 30)):
        sketch.disc(x, y, 7, GOLD)
    sketch.disc(50, 66, 7, RED)
    return sketch.done()
