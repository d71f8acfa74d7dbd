"""A round in play: the whole table, or one hand by itself."""

from PIL import Image

from bot.art.canvas import GOLD, MARGIN, MUTED, PAPER, SHADE, WIDTH, centre, encoded, felt, panel, put
from bot.art.cards import backs, face, fan, height_of, pip, scoring_suits
from bot.art.lettering import number
from bot.art.pieces import name_plate
from bot.art.portraits import portrait
from bot.art.scene import Scene, SeatScene
from bot.engine import Suit, best_suit, score_label

_SEAT_WIDTH, _SEAT_HEIGHT, _GAP = 218, 124, 11
_MIDDLE_HEIGHT = 102
_CARD, _CARDS_IN_LINE, _CARD_ROOM = 104, 10, 536
_LINE_HEIGHT = height_of(_CARD) + 26


def draw_table(scene: Scene) -> bytes:
    """The other seats at the top, then the deck, then the reader's hand."""
    own = None if scene.reader is None else scene.seats[scene.reader]
    others = scene.seats if scene.reader is None else scene.seats[scene.reader + 1 :] + scene.seats[: scene.reader]
    columns = 2 if len(others) in (2, 4) else 3
    rows = [others[start : start + columns] for start in range(0, len(others), columns)]
    middle = MARGIN + len(rows) * (_SEAT_HEIGHT + _GAP)
    table = felt(middle + _MIDDLE_HEIGHT + (_height(own) if own else 0) + MARGIN - 6)
    step = _SEAT_WIDTH + (_GAP if columns == 3 else 70)
    for line, row in enumerate(rows):
        first = (WIDTH - _SEAT_WIDTH - (len(row) - 1) * step) // 2
        for place, seat in enumerate(row):
            _opponent(table, seat, first + place * step, MARGIN + line * (_SEAT_HEIGHT + _GAP))
    _deck(table, scene, WIDTH - 272 if own else WIDTH // 2 - (112 if scene.top_discard else 64), middle + 2)
    if own:
        name_plate(table, own, MARGIN + 92, middle + 30, 270)
        portrait(table, own, MARGIN + 42, middle + 48, 80)
        _hand(table, own, middle + _MIDDLE_HEIGHT)
    return encoded(table)


def draw_hand(seat: SeatScene) -> bytes:
    """Short enough to fit a phone with its buttons, and the same until the hand changes."""
    table = felt(_height(seat) + 2 * MARGIN - 4)
    _hand(table, seat, MARGIN)
    return encoded(table)


def _opponent(table: Image.Image, seat: SeatScene, left: int, top: int) -> None:
    if seat.hidden:
        put(table, backs(seat.hidden, 48, min(22, 66 // max(seat.hidden - 1, 1))), left + 102, top + 10)
    name_plate(table, seat, left, top + _SEAT_HEIGHT - 40, _SEAT_WIDTH)
    portrait(table, seat, left + 46, top + 42, 84)


def _deck(table: Image.Image, scene: Scene, left: int, top: int) -> None:
    left += 0 if scene.top_discard or left < WIDTH // 2 else 100
    if scene.cards_left:
        put(table, backs(min(3, scene.cards_left), 62, 3, 2), left + 56, top)
    centre(table, number(str(scene.cards_left), 26, MUTED), left + 28, top + 46)
    if scene.top_discard:
        put(table, face(scene.top_discard, 68), left + 146, top - 2)


def _height(seat: SeatScene) -> int:
    return -(-max(len(seat.cards), 1) // _CARDS_IN_LINE) * _LINE_HEIGHT


def _hand(table: Image.Image, seat: SeatScene, top: int) -> None:
    scoring = scoring_suits(seat)
    for line, start in enumerate(range(0, len(seat.cards), _CARDS_IN_LINE)):
        cards = seat.cards[start : start + _CARDS_IN_LINE]
        fan(table, cards, scoring, seat.new_card, (MARGIN + 4, top + 8 + line * _LINE_HEIGHT), _CARD, _CARD_ROOM)
    if seat.score is not None:
        x, label = WIDTH - MARGIN - 64, score_label(seat.score)
        panel(table, x - 62, top + 15, 124, 146, SHADE, None)
        centre(table, number(label, 76 if len(label) < 3 else 52, GOLD), x, top + 68)
        if len(scoring) == 1:
            suit = best_suit(seat.cards)
            centre(
                table, pip(suit, 36, (255, 110, 120) if suit in (Suit.HEARTS, Suit.DIAMONDS) else PAPER), x, top + 128
            )
