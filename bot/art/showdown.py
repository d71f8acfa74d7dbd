"""A round's end: every hand face up, with its score and its loss."""

from PIL import Image

from bot.art.canvas import GOLD, MARGIN, MUTED, PAPER, SHADE, WIDTH, centre, encoded, felt, panel, put
from bot.art.cards import fan, scoring_suits
from bot.art.lettering import name, number
from bot.art.pieces import burst, chips, lost, rays
from bot.art.portraits import portrait
from bot.art.scene import Mark, Scene, SeatScene
from bot.engine import score_label

_INNER, _GAP = WIDTH - 2 * MARGIN, 8
_WIDE, _NARROW, _FANFARE = 104, 122, 170
_LOSING, _LOSING_EDGE = (108, 30, 40), (255, 110, 120)


def draw_showdown(scene: Scene) -> bytes:
    """One seat to a line, or two at a large table. The reader's own thirty-one gets a fanfare."""
    columns = 1 if len(scene.seats) <= 5 else 2
    width, height = (_INNER + _GAP) // columns - _GAP, _WIDE if columns == 1 else _NARROW
    own = scene.reader is not None and scene.seats[scene.reader].lit
    top = MARGIN + _FANFARE * own
    table = felt(top + -(-len(scene.seats) // columns) * (height + _GAP) - _GAP + MARGIN)
    if own:
        put(table, rays(_INNER, _FANFARE - _GAP), MARGIN, MARGIN)
        centre(table, burst(_FANFARE - 10), WIDTH // 2, MARGIN + _FANFARE // 2 - 4)
    for place, seat in enumerate(scene.seats):
        line, column = divmod(place, columns)
        corner = MARGIN + column * (width + _GAP), top + line * (height + _GAP)
        ground = (_LOSING, _LOSING_EDGE) if seat.loss else (SHADE, GOLD if seat.lit else None)
        panel(table, *corner, width, height, *ground)
        (_wide if columns == 1 else _narrow)(table, seat, *corner)
    return encoded(table)


def _wide(table: Image.Image, seat: SeatScene, left: int, top: int) -> None:
    portrait(table, seat, left + 46, top + _WIDE // 2, 72)
    put(table, _name(seat, 146), left + 98, top + 12)
    put(table, chips(seat.chips), left + 98, top + 52)
    if seat.loss:
        put(table, lost(seat.loss), left + 164, top + 51)
    fan(table, seat.cards, scoring_suits(seat), seat.new_card, (left + 252, top + 9), 58, 326)
    _score(table, seat, left + _INNER - 50, top + _WIDE // 2, 48)


def _narrow(table: Image.Image, seat: SeatScene, left: int, top: int) -> None:
    fan(table, seat.cards, scoring_suits(seat), seat.new_card, (left + 12, top + 50), 44, 240)
    portrait(table, seat, left + 30, top + 26, 40)
    put(table, _name(seat, 126), left + 64, top + 7)
    put(table, chips(seat.chips), left + (190 if seat.loss else 262), top + 6)
    if seat.loss:
        put(table, lost(seat.loss), left + 250, top + 5)
    _score(table, seat, left + 292, top + 83, 38)


def _name(seat: SeatScene, room: int) -> Image.Image:
    return name(seat.name, seat.username, 25, MUTED if seat.mark is Mark.OUT else PAPER, room)


def _score(table: Image.Image, seat: SeatScene, x: int, y: int, size: int) -> None:
    if seat.lit:
        centre(table, burst(size * 15 // 8), x, y)
    elif seat.score is not None:
        label = score_label(seat.score)
        centre(table, number(label, size if len(label) < 3 else size * 3 // 4, PAPER if seat.loss else GOLD), x, y)
