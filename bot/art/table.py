"""The picture of a table. It is shown at half size on a phone, so no text is under 20 pixels."""

from bot.art.canvas import Colour, Sprite
from bot.art.lettering import drawable, lettering
from bot.art.pieces import MARGIN, WIDTH, Panel, backs, chips, face, felt, label, pointer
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
    panels = []
    for place, seat in enumerate(others):
        row, column = divmod(place, columns)
        in_row = min(columns, len(others) - row * columns)
        left = MARGIN + (2 * column + columns - in_row) * (width + _GAP) // 2
        panels.append(Panel(left, MARGIN + row * (_SEAT_HEIGHT + _GAP), width, _SEAT_HEIGHT, _frame(seat)))
    bottom = middle + _MIDDLE_HEIGHT + _GAP
    if reader:
        panels.append(Panel(MARGIN, bottom, _INNER, reader_height, _frame(reader)))
    table = felt(bottom + reader_height + MARGIN, tuple(panels))
    for seat, panel in zip(others, panels, strict=False):
        _opponent(table, seat, panel)
    _middle(table, scene, middle)
    if reader:
        _reader(table, reader, bottom)
    return table


def _opponent(table: Sprite, seat: SeatScene, panel: Panel) -> None:
    left, top, width, *_ = panel
    table.put(_name(seat, width - 28), left + 12, top + 8)
    table.put(chips(seat.chips), left + width - 80, top + 59)
    if seat.hidden:
        table.put(backs(seat.hidden, 40, _step(seat.hidden, 40, width - 104, 22)), left + 14, top + 45)
    if badge := _badge(seat):
        table.put(badge, left + 10, top + 59)


def _middle(table: Sprite, scene: Scene, top: int) -> None:
    if scene.cards_left:
        table.put(backs(min(3, scene.cards_left), 62, 3, 1), MARGIN + 14, top + 4)
    table.centre(lettering(str(scene.cards_left), 26, Colour.PAPER, Colour.FELT), MARGIN + 108, top + 36)
    table.centre(lettering("left", 20, Colour.MUTED, Colour.FELT), MARGIN + 108, top + 62)
    left = MARGIN + 136
    if scene.top_discard:
        table.put(face(scene.top_discard, 66), left + 4, top + 2)
        left += 76
    room = WIDTH - MARGIN - left
    table.centre(lettering(scene.banner, 36, Colour.GOLD, Colour.FELT, room - 10), left + room // 2, top + 48)


def _reader(table: Sprite, seat: SeatScene, top: int) -> None:
    name = _name(seat, 380)
    table.put(name, MARGIN + 16, top + 10)
    table.put(chips(seat.chips), MARGIN + 32 + name.width, top + 11)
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
    panels, bottom = [], MARGIN + 56
    for seat in scene.seats:
        height = len(_lines(seat.cards)) * _SMALL_LINE + 2
        panels.append(Panel(MARGIN, bottom + 6, _INNER, height, Colour.RED if seat.loss else _frame(seat)))
        bottom += height + 6
    table = felt(bottom + MARGIN, tuple(panels))
    table.centre(lettering(scene.banner, 36, Colour.GOLD, Colour.FELT, _INNER), WIDTH // 2, MARGIN + 26)
    for seat, (_, top, *_) in zip(scene.seats, panels, strict=True):
        table.put(_name(seat, 168), MARGIN + 12, top + 9)
        table.put(chips(seat.chips), MARGIN + 14, top + 48)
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


def _frame(seat: SeatScene) -> Colour | None:
    return Colour.GOLD if seat.lit else None


def _badge(seat: SeatScene) -> Sprite | None:
    if seat.knocked:
        return label("KNOCKED", 21, Colour.GOLD)
    return label("OUT" if seat.out else "AWAY", 21, Colour.MUTED) if seat.out or seat.away else None
