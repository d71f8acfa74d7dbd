"""The picture of a table. It is shown at half size on a phone, so no text is under 20 pixels."""

from functools import lru_cache

from bot.art.canvas import Colour, Sprite
from bot.art.felt import INNER, MARGIN, WIDTH, Band, Panel, bands, felt
from bot.art.lettering import drawable, lettering
from bot.art.pieces import backs, chips, face, label, pointer
from bot.art.png import Strip, pack, stack
from bot.art.scene import Scene, SeatScene
from bot.engine import Card, Hand, Suit, best_suit, score_label
from bot.engine.rules import THREE_OF_A_KIND

_GAP = 10
_SEAT_HEIGHT, _MIDDLE_HEIGHT, _READER_HEIGHT = 112, 96, 212
_LARGE, _SMALL = 86, 52  # card widths
_LINE_HEIGHT = {_LARGE: 146, _SMALL: 88}
_CARDS_IN_LINE = 13


def draw_table(scene: Scene) -> bytes:
    return stack(_hands_shown(scene) if scene.round_over else _in_play(scene))


def _in_play(scene: Scene) -> list[Strip]:
    """The other seats at the top, then the deck and the banner, then the reader's hand."""
    reader = None if scene.reader is None else scene.seats[scene.reader]
    others = scene.seats[reader.number + 1 :] + scene.seats[: reader.number] if reader else scene.seats
    columns = 2 if len(others) in (1, 2, 4) else 3
    rows = [others[start : start + columns] for start in range(0, len(others), columns)]
    own = [_READER_HEIGHT + (len(_lines(reader.cards)) - 1) * _LINE_HEIGHT[_LARGE]] if reader else []
    top, *inner, bottom = bands(MARGIN, *[_SEAT_HEIGHT + _GAP] * len(rows), _MIDDLE_HEIGHT + _GAP, *own, MARGIN)
    return [
        _heading(top),
        *(_opponents(band, row, columns) for band, row in zip(inner, rows, strict=False)),
        _middle(inner[len(rows)], scene.banner, scene.cards_left, scene.top_discard),
        *([_reader(inner[-1], reader)] if reader else []),
        _heading(bottom),
    ]


def _hands_shown(scene: Scene) -> list[Strip]:
    heights = [len(_lines(seat.cards)) * _LINE_HEIGHT[_SMALL] + 8 for seat in scene.seats]
    top, *rows, bottom = bands(MARGIN + 56, *heights, MARGIN)
    # At a large table the cards overlap, which keeps the file small.
    step = _SMALL + 4 if len(rows) <= 5 else _SMALL // 2
    hands = [_shown_hand(band, seat, step) for band, seat in zip(rows, scene.seats, strict=True)]
    return [_heading(top, scene.banner), *hands, _heading(bottom)]


@lru_cache(maxsize=64)
def _heading(band: Band, words: str = "") -> Strip:
    table = felt(band)
    table.centre(lettering(words, 36, Colour.GOLD, Colour.FELT, INNER), WIDTH // 2, MARGIN + 26)
    return pack(table.pixels)


@lru_cache(maxsize=256)
def _opponents(band: Band, seats: tuple[SeatScene, ...], columns: int) -> Strip:
    width = (INNER + _GAP) // columns - _GAP
    lefts = [MARGIN + (2 * place + columns - len(seats)) * (width + _GAP) // 2 for place in range(len(seats))]
    table = felt(band, *(Panel(left, 0, width, _SEAT_HEIGHT, _frame(s)) for left, s in zip(lefts, seats, strict=True)))
    for left, seat in zip(lefts, seats, strict=True):
        table.put(_name(seat, width - 28), left + 12, 8)
        table.put(chips(seat.chips), left + width - 80, 59)
        if seat.hidden:
            table.put(backs(seat.hidden, 40, _step(seat.hidden, 40, width - 104, 22)), left + 14, 45)
        if badge := _badge(seat):
            table.put(badge, left + 10, 59)
    return pack(table.pixels)


@lru_cache(maxsize=256)
def _middle(band: Band, banner: str, cards_left: int, top_discard: Card | None) -> Strip:
    table = felt(band)
    if cards_left:
        table.put(backs(min(3, cards_left), 62, 3, 1), MARGIN + 14, 4)
    table.centre(lettering(str(cards_left), 26, Colour.PAPER, Colour.FELT), MARGIN + 108, 36)
    table.centre(lettering("left", 20, Colour.MUTED, Colour.FELT), MARGIN + 108, 62)
    left = MARGIN + 136
    if top_discard:
        table.put(face(top_discard, 66), left + 4, 2)
        left += 76
    room = WIDTH - MARGIN - left
    table.centre(lettering(banner, 36, Colour.GOLD, Colour.FELT, room - 10), left + room // 2, 48)
    return pack(table.pixels)


def _reader(band: Band, seat: SeatScene) -> Strip:
    table, name = felt(band, Panel(MARGIN, 0, INNER, band.height, _frame(seat))), _name(seat, 380)
    table.put(name, MARGIN + 16, 10)
    table.put(chips(seat.chips), MARGIN + 32 + name.width, 11)
    if badge := _badge(seat):
        table.put(badge, WIDTH - MARGIN - 16 - badge.width, 14)
    _fan(table, seat, MARGIN + 14, 80, width=_LARGE, room=536, widest_step=_LARGE + 4)
    if seat.score is not None:
        size = 60 if seat.score == THREE_OF_A_KIND else 84
        table.centre(lettering(score_label(seat.score), size, Colour.GOLD, Colour.PANEL), WIDTH - MARGIN - 68, 124)
        table.centre(lettering("score", 22, Colour.MUTED, Colour.PANEL), WIDTH - MARGIN - 68, 180)
    return pack(table.pixels)


def _shown_hand(band: Band, seat: SeatScene, widest_step: int) -> Strip:
    """A seat at the round's end: its hand face up, its score and its loss."""
    table = felt(band, Panel(MARGIN, 6, INNER, band.height - 6, Colour.RED if seat.loss else _frame(seat)))
    table.put(_name(seat, 168), MARGIN + 12, 15)
    table.put(chips(seat.chips), MARGIN + 14, 54)
    if seat.out or seat.knocked:
        table.put(label("OUT", 20, Colour.MUTED) if seat.out else label("KNOCK", 20, Colour.GOLD), MARGIN + 88, 54)
    _fan(table, seat, MARGIN + 186, 19, width=_SMALL, room=354, widest_step=widest_step)
    if seat.score is not None:
        size = 32 if seat.score == THREE_OF_A_KIND else 44
        table.centre(lettering(score_label(seat.score), size, Colour.PAPER, Colour.PANEL), MARGIN + 576, 51)
    if seat.loss:
        table.centre(label(f"−{seat.loss}", 28, Colour.RED), MARGIN + 641, 51)
    return pack(table.pixels)


def _fan(table: Sprite, seat: SeatScene, left: int, top: int, *, width: int, room: int, widest_step: int) -> None:
    """A hand in lines of cards, with the scoring suit raised."""
    scoring = set(Suit) if seat.score == THREE_OF_A_KIND else {best_suit(seat.cards)}
    lift = width * width // 400 + 1
    for line, cards in enumerate(_lines(seat.cards)):
        step = _step(len(cards), width, room, widest_step)
        for place, card in enumerate(cards):
            x, y = left + place * step, top + line * _LINE_HEIGHT[width] - (lift if card.suit in scoring else 0)
            table.put(face(card, width, new=card == seat.new_card), x, y)
            if card == seat.new_card:
                table.centre(pointer(), x + min(step, width) // 2, y - 9)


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
