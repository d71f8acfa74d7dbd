"""The end of a game or a contest: the first three places on the podium, and the others listed below."""

from collections.abc import Sequence
from math import ceil

from PIL import Image

from bot.art.canvas import BLACK, GOLD, LOWEST, MARGIN, PAPER, SHADE, WIDTH, centre, encoded, felt, plate, put
from bot.art.lettering import name, number
from bot.art.pieces import chips, crown, rays
from bot.art.portraits import portrait
from bot.art.scene import SeatScene

_STEPS_HEIGHT, _WIDEST_STEP, _GAP = 372, 210, 8
_LINE, _LINE_WIDTH = 62, 318
_METALS = {1: (GOLD, 136), 2: ((206, 214, 226), 104), 3: ((214, 150, 96), 76)}  # colour and height
_MOST_STEPS = 5


def draw_podium(seats: Sequence[SeatScene]) -> bytes:
    """Draw the seats, which are given best first. Those who tie stand equally high, or are all listed."""
    first_without_room = seats[_MOST_STEPS].place if len(seats) > _MOST_STEPS else None
    on_steps = [seat for seat in seats if seat.place in _METALS and seat.place != first_without_room]
    listed = seats[len(on_steps) :]
    steps_height = _STEPS_HEIGHT if on_steps else 0
    height = steps_height + ceil(len(listed) / 2) * _LINE + MARGIN
    table, floor = felt(height), steps_height + max(LOWEST - height, 0) // 2
    if on_steps:
        _steps(table, on_steps, floor)
    _list(table, listed, floor)
    return encoded(table)


def _steps(table: Image.Image, seats: Sequence[SeatScene], floor: int) -> None:
    """Draw the steps: the best in the middle, and the others to the left and the right in turn."""
    across = min(_WIDEST_STEP + _GAP, (WIDTH - 2 * MARGIN + _GAP) // len(seats))
    from_the_left = [*reversed(seats[1::2]), *seats[::2]]
    first = (WIDTH - across * (len(seats) - 1)) // 2
    if seats[0].lit:
        centre(table, rays(WIDTH - 2 * MARGIN, 250), first + len(seats) // 2 * across, floor - 227)
    for place, seat in enumerate(from_the_left):
        _on_step(table, seat, first + place * across, floor, across - _GAP)


def _on_step(table: Image.Image, seat: SeatScene, x: int, floor: int, width: int) -> None:
    metal, height = _METALS[seat.place]
    top, size = floor - height, 120 if seat.place == 1 else 96
    put(table, plate(width, height, metal), x - width // 2, top)
    if seat.chips and seat.place == 3:  # the step is too low for one above the other
        centre(table, number(str(seat.place), 54, BLACK), x - 34, top + 38)
        centre(table, chips(seat.chips, BLACK), x + 24, top + 38)
    else:
        centre(table, number(str(seat.place), 54, BLACK), x, top + 38)
        if seat.chips:
            centre(table, chips(seat.chips, BLACK), x, top + height // 2 + 32)
    centre(table, name(seat.name, seat.username, 28, PAPER, width - 6), x, top - 22)
    portrait(table, seat, x, top - 46 - size // 2, size)
    if seat.lit:
        centre(table, crown(62), x, top - 62 - size)


def _list(table: Image.Image, seats: Sequence[SeatScene], top: int) -> None:
    """List seats two to a line. Those for whom the steps had no room keep their metal."""
    for index, seat in enumerate(seats):
        line, column = divmod(index, 2)
        is_odd_one = column == 0 and index == len(seats) - 1
        left = (WIDTH - _LINE_WIDTH) // 2 if is_odd_one else 37 + column * (_LINE_WIDTH + 10)
        middle = top + 36 + line * _LINE
        ground, ink = (_METALS[seat.place][0], BLACK) if seat.place in _METALS else (SHADE, PAPER)
        put(table, plate(_LINE_WIDTH, 54, ground), left, middle - 27)
        centre(table, number(str(seat.place), 28, ink), left + 28, middle)
        portrait(table, seat, left + 76, middle, 46)
        letters = name(seat.name, seat.username, 25, ink, 190)
        put(table, letters, left + 114, middle - letters.height // 2)
