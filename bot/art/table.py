"""The picture of a table. It is shown at half size on a phone, so no text is under 20 pixels."""

from bot.art.canvas import Colour, Sprite
from bot.art.lettering import drawable, lettering
from bot.art.pieces import MARGIN, WIDTH, back, chip, face, felt, label, panel, pointer
from bot.art.scene import Scene, SeatScene
from bot.engine import Hand, Suit, best_suit, score_label
from bot.engine.rules import THREE_OF_A_KIND

_INNER = WIDTH - 2 * MARGIN
_GAP = 10
_SEAT_HEIGHT, _MIDDLE_HEIGHT, _READER_HEIGHT = 112, 96, 212
_LARGE, _SMALL = 86, 52  # card widths
_LARGE_LINE, _SMALL_LINE = 146, 88
_CARDS_IN_LINE = 13


def draw_table(scene: Scene) -> bytes:
    return (_hands_shown(scene) if scene.round_over else _in_play(scene)).png()


def _in_play(scene: Scene) -> Sprite:
    """The other seats at the top, then the deck and the banner, then the reader's hand."""
    reader = None if scene.reader is None else scene.seats[scene.reader]
    others = scene.seats[reader.number + 1 :] + scene.seats[: reader.number] if reader else scene.seats
    columns = 2 if len(others) in (1, 2, 4) else 3
    width = (_INNER + _GAP) // columns - _GAP
    middle = MARGIN + -(-len(others) // columns) * (_SEAT_HEIGHT + _GAP)
    reader_height = _READER_HEIGHT + (len(_lines(reader.cards)) - 1) * _LARGE_LINE if reader else -_GAP
    table = felt(middle + _MIDDLE_HEIGHT + _GAP + reader_height + MARGIN).copy()
    for place, seat in enumerate(others):
        row, column = divmod(place, columns)
        in_row = min(columns, len(others) - row * columns)
        left = MARGIN + (2 * column + columns - in_row) * (width + _GAP) // 2
        _opponent(table, seat, left, MARGIN + row * (_SEAT_HEIGHT + _GAP), width)
    _middle(table, scene, middle)
    if reader:
        _reader(table, reader, middle + _MIDDLE_HEIGHT + _GAP, reader_height)
    return table


def _opponent(table: Sprite, seat: SeatScene, left: int, top: int, width: int) -> None:
    table.put(panel(width, _SEAT_HEIGHT, _frame(seat)), left, top)
    table.put(_name(seat, width - 28), left + 12, top + 8)
    _chips(table, seat, left + width - 80, top + 74)
    step = _step(seat.hidden, 40, width - 104, 22)
    for place in range(seat.hidden):
        table.put(back(40), left + 14 + place * step, top + 45)
    if badge := _badge(seat):
        table.put(badge, left + 10, top + 59)


def _middle(table: Sprite, scene: Scene, top: int) -> None:
    for layer in range(min(3, scene.cards_left)):
        table.put(back(62), MARGIN + 14 + 3 * layer, top + 6 - layer)
    table.centre(lettering(str(scene.cards_left), 26, Colour.PAPER, Colour.FELT), MARGIN + 108, top + 36)
    table.centre(lettering("left", 20, Colour.MUTED, Colour.FELT), MARGIN + 108, top + 62)
    left = MARGIN + 136
    if scene.top_discard:
        table.put(face(scene.top_discard, 66), left + 4, top + 2)
        left += 76
    room = WIDTH - MARGIN - left
    table.centre(lettering(scene.banner, 36, Colour.GOLD, Colour.FELT, room - 10), left + room // 2, top + 48)


def _reader(table: Sprite, seat: SeatScene, top: int, height: int) -> None:
    table.put(panel(_INNER, height, _frame(seat)), MARGIN, top)
    name = _name(seat, 380)
    table.put(name, MARGIN + 16, top + 10)
    _chips(table, seat, MARGIN + 32 + name.width, top + 26)
    if badge := _badge(seat):
        table.put(badge, WIDTH - MARGIN - 16 - badge.width, top + 14)
    for line, cards in enumerate(_lines(seat.cards)):
        _fan(table, seat, cards, (MARGIN + 14, top + 80 + line * _LARGE_LINE), _LARGE, 536)
    if seat.score is not None:
        size = 60 if seat.score == THREE_OF_A_KIND else 84
        table.centre(
            lettering(score_label(seat.score), size, Colour.GOLD, Colour.PANEL), WIDTH - MARGIN - 68, top + 124
        )
        table.centre(lettering("score", 22, Colour.MUTED, Colour.PANEL), WIDTH - MARGIN - 68, top + 180)


def _hands_shown(scene: Scene) -> Sprite:
    """A row a seat, with its hand face up, its score and its loss."""
    heights = [len(_lines(seat.cards)) * _SMALL_LINE + 2 for seat in scene.seats]
    table = felt(2 * MARGIN + 56 + sum(heights) + 6 * len(heights)).copy()
    table.centre(lettering(scene.banner, 36, Colour.GOLD, Colour.FELT, _INNER), WIDTH // 2, MARGIN + 26)
    top = MARGIN + 62
    for seat, height in zip(scene.seats, heights, strict=True):
        table.put(panel(_INNER, height, Colour.RED if seat.loss else _frame(seat)), MARGIN, top)
        table.put(_name(seat, 168), MARGIN + 12, top + 9)
        _chips(table, seat, MARGIN + 14, top + 63)
        if seat.out or seat.knocked:
            table.put(
                label(*(("OUT", 20, Colour.MUTED) if seat.out else ("KNOCK", 20, Colour.GOLD))), MARGIN + 88, top + 48
            )
        for line, cards in enumerate(_lines(seat.cards)):
            _fan(table, seat, cards, (MARGIN + 186, top + 13 + line * _SMALL_LINE), _SMALL, 354)
        if seat.score is not None:
            size = 32 if seat.score == THREE_OF_A_KIND else 44
            table.centre(lettering(score_label(seat.score), size, Colour.PAPER, Colour.PANEL), MARGIN + 576, top + 45)
        if seat.loss:
            table.centre(label(f"−{seat.loss}", 28, Colour.RED), MARGIN + 641, top + 45)
        top += height + 6
    return table


def _fan(table: Sprite, seat: SeatScene, cards: Hand, corner: tuple[int, int], width: int, room: int) -> None:
    """A line of cards with the scoring suit raised."""
    scoring = set(Suit) if seat.score == THREE_OF_A_KIND else {best_suit(seat.cards)}
    step = _step(len(cards), width, room, width + 4)
    for place, card in enumerate(cards):
        left, top = corner[0] + place * step, corner[1] - (width * width // 400 + 1 if card.suit in scoring else 0)
        table.put(face(card, width, new=card == seat.new_card), left, top)
        if card == seat.new_card:
            table.centre(pointer(), left + min(step, width) // 2, top - 9)


def _lines(cards: Hand) -> list[Hand]:
    return [cards[start : start + _CARDS_IN_LINE] for start in range(0, max(len(cards), 1), _CARDS_IN_LINE)]


def _step(count: int, width: int, room: int, widest: int) -> int:
    return min(widest, (room - width) // max(count - 1, 1))


def _name(seat: SeatScene, room: int) -> Sprite:
    name = drawable(seat.name, f"Player {seat.number + 1}")
    return lettering(name, 26, Colour.MUTED if seat.out else Colour.PAPER, Colour.PANEL, room)


def _chips(table: Sprite, seat: SeatScene, left: int, middle: int) -> None:
    count = lettering(str(seat.chips), 30, Colour.PAPER, Colour.PANEL)
    table.put(chip(28), left, middle - 14)
    table.put(count, left + 32, middle - count.height // 2)


def _frame(seat: SeatScene) -> Colour | None:
    return Colour.GOLD if seat.lit else None


def _badge(seat: SeatScene) -> Sprite | None:
    if seat.knocked:
        return label("KNOCKED", 21, Colour.GOLD)
    return label("OUT" if seat.out else "AWAY", 21, Colour.MUTED) if seat.out or seat.away else None
