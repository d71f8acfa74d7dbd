"""A round's end: every hand face up, with its score and its loss. It has the size of the round in play."""

from PIL import Image

from bot.art.canvas import GOLD, MARGIN, MUTED, PAPER, SHADE, WIDTH, centre, encoded, felt, height_for, panel, put
from bot.art.cards import Pack, scoring_suits
from bot.art.lettering import name, number
from bot.art.pieces import burst, holdings, lost
from bot.art.portraits import portrait
from bot.art.scene import Mark, Scene, SeatScene
from bot.engine import score_label

_INNER, _GAP = WIDTH - 2 * MARGIN, 8
_WIDE, _NARROW = 100, 112
_LOSING, _WINNING = ((108, 30, 40), (255, 110, 120)), ((112, 84, 16), GOLD)


def draw_showdown(scene: Scene) -> bytes:
    """Draw the seats that have cards, in the given order: one to a line, or two when there are many."""
    table, pack = felt(height_for(len(scene.seats))), Pack(scene.courts)
    seats = [seat for seat in scene.seats if seat.cards]
    columns = 1 if len(seats) <= 5 else 2
    width, height = (_INNER + _GAP) // columns - _GAP, _WIDE if columns == 1 else _NARROW
    top = (table.height - -(-len(seats) // columns) * (height + _GAP) + _GAP) // 2
    for place, seat in enumerate(seats):
        line, column = divmod(place, columns)
        corner = MARGIN + column * (width + _GAP), top + line * (height + _GAP)
        panel(table, *corner, width, height, *(_LOSING if seat.loss else _WINNING if seat.lit else (SHADE, None)))
        (_wide if columns == 1 else _narrow)(table, seat, pack, *corner)
    return encoded(table)


def _wide(table: Image.Image, seat: SeatScene, pack: Pack, left: int, top: int) -> None:
    portrait(table, seat, left + 46, top + _WIDE // 2, 72)
    put(table, _name(seat, 146), left + 98, top + 10)
    put(table, holdings(seat), left + 98, top + 50)
    if seat.loss:
        put(table, lost(seat.loss), left + 164, top + 49)
    pack.fan(table, seat.cards, scoring_suits(seat), seat.new_card, (left + 252, top + 10), 54, 326)
    _score(table, seat, left + _INNER - 50, top + _WIDE // 2, 48)


def _narrow(table: Image.Image, seat: SeatScene, pack: Pack, left: int, top: int) -> None:
    pack.fan(table, seat.cards, scoring_suits(seat), seat.new_card, (left + 12, top + 47), 42, 240)
    portrait(table, seat, left + 30, top + 25, 40)
    put(table, _name(seat, 126), left + 64, top + 6)
    put(table, holdings(seat), left + (190 if seat.loss else 262), top + 5)
    if seat.loss:
        put(table, lost(seat.loss), left + 250, top + 4)
    _score(table, seat, left + 292, top + 78, 36)


def _name(seat: SeatScene, room: int) -> Image.Image:
    return name(seat.name, seat.username, 25, MUTED if seat.mark is Mark.OUT else PAPER, room)


def _score(table: Image.Image, seat: SeatScene, x: int, y: int, size: int) -> None:
    label = score_label(seat.score or 0)
    if seat.lit:
        centre(table, burst(label, size * 15 // 8), x, y)
    else:
        centre(table, number(label, size if len(label) < 3 else size * 3 // 4, PAPER if seat.loss else GOLD), x, y)
