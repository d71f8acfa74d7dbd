"""The end of a game or a tournament: three on the podium, and the others below."""

from collections.abc import Sequence

from PIL import Image

from bot.art.canvas import BLACK, GOLD, MARGIN, PAPER, SHADE, WIDTH, centre, encoded, felt, plate, put
from bot.art.lettering import name, number
from bot.art.pieces import chips, crown, rays
from bot.art.portraits import portrait
from bot.art.scene import SeatScene

_FLOOR, _STEP_WIDTH, _LINE = 372, 210, 62
_METALS = {1: (GOLD, 136), 2: ((206, 214, 226), 104), 3: ((214, 150, 96), 76)}  # and heights


def draw_podium(seats: Sequence[SeatScene]) -> bytes:
    """Draw the seats, which are given best first."""
    rest = seats[3:]
    table = felt(_FLOOR + -(-len(rest) // 2) * _LINE + MARGIN)
    if seats[0].lit:
        put(table, rays(WIDTH - 2 * MARGIN, 250), MARGIN + (len(seats) == 2) * _STEP_WIDTH // 2, MARGIN)
    half_steps = (1, -1) if len(seats) == 2 else (0, -2, 2)  # from the centre
    for seat, across in zip(seats, half_steps, strict=False):
        _on_step(table, seat, WIDTH // 2 + across * (_STEP_WIDTH + 8) // 2)
    for index, seat in enumerate(rest):
        left = WIDTH // 2 - 159 if index == len(rest) - 1 and not index % 2 else 37 + index % 2 * 328
        middle = _FLOOR + 36 + index // 2 * _LINE
        put(table, plate(318, 54), left, middle - 27)
        centre(table, number(str(seat.place), 28, PAPER), left + 28, middle)
        portrait(table, seat, left + 76, middle, 46)
        letters = name(seat.name, seat.username, 25, PAPER, 190)
        put(table, letters, left + 114, middle - letters.height // 2)
    return encoded(table)


def _on_step(table: Image.Image, seat: SeatScene, x: int) -> None:
    metal, height = _METALS.get(seat.place, (SHADE, 76))
    top, size = _FLOOR - height, 120 if seat.place == 1 else 96
    put(table, plate(_STEP_WIDTH, height, metal), x - _STEP_WIDTH // 2, top)
    centre(table, number(str(seat.place), 54, BLACK), x, top + 38)
    if seat.chips:
        wide = height > 100
        centre(table, chips(seat.chips, BLACK), x if wide else x + 62, top + (height // 2 + 32 if wide else 38))
    centre(table, name(seat.name, seat.username, 28, PAPER, _STEP_WIDTH - 6), x, top - 22)
    portrait(table, seat, x, top - 46 - size // 2, size)
    if seat.lit:
        centre(table, crown(62), x, top - 62 - size)
