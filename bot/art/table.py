"""A round in play: the other seats at the top, then the deck and the open cards, then the reader's hand."""

from collections.abc import Sequence

from PIL import Image

from bot.art.canvas import GOLD, MARGIN, MUTED, PAPER, SHADE, WIDTH, centre, encoded, felt, height_for, panel, put
from bot.art.cards import Pack, backs, height_of, pip, scoring_suits
from bot.art.lettering import number
from bot.art.pieces import name_plate
from bot.art.portraits import portrait
from bot.art.scene import Scene, SeatScene
from bot.engine import Suit, best_suit, score_label

_SEAT_WIDTH, _GAP = 218, 11
_SEAT_HEIGHT, _LOW_SEAT_HEIGHT = 132, 104
_BAND_HEIGHT, _HAND_HEIGHT = 120, 172
_CARD, _OPEN_CARD, _SMALL_CARD = 104, 76, 54
_CARDS_IN_LINE, _CARD_ROOM = 10, 536


def draw_table(scene: Scene) -> bytes:
    own, others = scene.seats[scene.reader], scene.seats[scene.reader + 1 :] + scene.seats[: scene.reader]
    table, pack = felt(height_for(len(scene.seats))), Pack(scene.courts)
    band = table.height - MARGIN - _BAND_HEIGHT - _HAND_HEIGHT
    _opponents(table, others, pack, band)
    _deck_and_open_cards(table, scene, pack, band)
    name_plate(table, own, MARGIN + 76, band + 38, 200)
    portrait(table, own, MARGIN + 40, band + 58, 72)
    _hand(table, own, pack, band + _BAND_HEIGHT)
    return encoded(table)


def _opponents(table: Image.Image, seats: Sequence[SeatScene], pack: Pack, bottom: int) -> None:
    columns = 2 if len(seats) in (2, 4) else 3
    rows = [seats[start : start + columns] for start in range(0, len(seats), columns)]
    room = (bottom - MARGIN) // len(rows)
    height = _SEAT_HEIGHT if room >= _SEAT_HEIGHT else _LOW_SEAT_HEIGHT
    step = _SEAT_WIDTH + (_GAP if columns == 3 else 70)
    for line, row in enumerate(rows):
        first = (WIDTH - _SEAT_WIDTH - (len(row) - 1) * step) // 2
        for place, seat in enumerate(row):
            _opponent(table, seat, pack, (first + place * step, MARGIN + line * room + (room - height) // 2), height)


def _opponent(table: Image.Image, seat: SeatScene, pack: Pack, corner: tuple[int, int], height: int) -> None:
    """Draw another seat. The cards that everyone saw it take lie face up."""
    (left, top), size = corner, height - 46
    card = _SMALL_CARD if height == _SEAT_HEIGHT else 42
    cards_left, room = left + size + 10, _SEAT_WIDTH - size - 14
    step = min(card // 2 + 2, (room - card) // max(seat.hidden + len(seat.cards) - 1, 1))
    if seat.hidden:
        put(table, backs(seat.hidden, card, step), cards_left, top + 2)
    for place, taken in enumerate(seat.cards, start=seat.hidden):
        put(table, pack.face(taken, card), cards_left + place * step, top + 2)
    name_plate(table, seat, left, top + height - 46, _SEAT_WIDTH)
    portrait(table, seat, left + size // 2 + 2, top + size // 2, size)


def _deck_and_open_cards(table: Image.Image, scene: Scene, pack: Pack, top: int) -> None:
    """Draw the pile or the middle, and the deck, beside the reader's name."""
    step = _OPEN_CARD + 6
    width = (len(scene.open_cards) + scene.closed_cards) * step + 110
    left = WIDTH - MARGIN - width - 8
    for place in range(scene.closed_cards):
        put(table, backs(1, _OPEN_CARD, 0), left + place * step, top + 6)
    pack.fan(table, scene.open_cards, set(Suit), scene.picked, (left, top + 6), _OPEN_CARD, 3 * step)
    if scene.cards_left:
        put(table, backs(min(2, scene.cards_left), _SMALL_CARD, 4), left + width - 100, top + 22)
    centre(table, number(str(scene.cards_left), 26, MUTED), left + width - 18, top + 60)


def _hand(table: Image.Image, seat: SeatScene, pack: Pack, top: int) -> None:
    """Draw the reader's cards and score. A hand too long for one line takes two, of smaller cards."""
    if seat.score is None:
        return
    scoring, left = scoring_suits(seat), MARGIN + 4
    if len(seat.cards) <= _CARDS_IN_LINE:
        pack.fan(table, seat.cards, scoring, seat.new_card, (left, top + 10), _CARD, _CARD_ROOM)
    else:
        half = (len(seat.cards) + 1) // 2
        for line, cards in enumerate((seat.cards[:half], seat.cards[half:])):
            corner = left, top + 6 + line * (height_of(_SMALL_CARD) + 8)
            pack.fan(table, cards, scoring, seat.new_card, corner, _SMALL_CARD, _CARD_ROOM)
    x, label = WIDTH - MARGIN - 64, score_label(seat.score)
    panel(table, x - 62, top + 12, 124, 146, SHADE, None)
    centre(table, number(label, 76 if len(label) < 3 else 52, GOLD), x, top + 65)
    if len(scoring) == 1:
        suit = best_suit(seat.cards)
        centre(table, pip(suit, 36, (255, 110, 120) if suit in (Suit.HEARTS, Suit.DIAMONDS) else PAPER), x, top + 125)
