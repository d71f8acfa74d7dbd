"""Playing cards."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops

from bot.art.canvas import BLACK, GOLD, NAVY, PAPER, RED, Colour, Sketch, around, centre, clear, put, resized
from bot.art.lettering import number
from bot.art.scene import COURTS, SeatScene, rank_of
from bot.engine import Card, Hand, Suit, best_suit
from bot.engine.rules import THREE_OF_A_KIND

_SKIN, _OLD_GOLD, _EDGE = (250, 214, 176), (226, 164, 36), (70, 74, 84)
_STEM = [(44, 55), (56, 55), (57, 85), (70, 100), (30, 100), (43, 85)]


def height_of(width: int) -> int:
    return width * 7 // 5


def ink_of(suit: Suit) -> Colour:
    return RED if suit in (Suit.HEARTS, Suit.DIAMONDS) else BLACK


def scoring_suits(seat: SeatScene) -> set[Suit]:
    """The suits whose cards count: the best one, or all of them in three of a kind."""
    of_a_kind = len({card.rank for card in seat.cards}) == 1 and (seat.score or 0) >= THREE_OF_A_KIND
    return set(Suit) if of_a_kind else {best_suit(seat.cards)}


class Pack(NamedTuple):
    """The faces of the cards, with one language's letters for the jack, queen, king and ace."""

    courts: tuple[str, ...] = COURTS

    def face(self, card: Card, width: int) -> Image.Image:
        return _face(card, rank_of(card, self.courts), width)

    def fan(
        self,
        table: Image.Image,
        cards: Hand,
        raised: set[Suit],
        marked: Card | None,
        corner: tuple[int, int],
        width: int,
        room: int,
    ) -> None:
        """Lay cards face up, overlapping as much as they must to fit the room."""
        step = min(width + width // 13, (room - width) // max(len(cards) - 1, 1))
        for place, card in enumerate(cards):
            x, y = corner[0] + place * step, corner[1] + (0 if card.suit in raised else width // 8)
            sheet = self.face(card, width)
            put(table, ImageChops.multiply(sheet, _highlight(width)) if card == marked else sheet, x, y)
            if card == marked:
                shown = width if place == len(cards) - 1 else min(step, width)
                centre(table, _pointer(max(width // 4, 20)), x + shown // 2, y - 2)


@lru_cache(maxsize=256)
def _face(card: Card, letter: str, width: int) -> Image.Image:
    """One card. Its rank and suit stand in the left half, which is all that shows in a long hand."""
    height, strip = height_of(width), width * 23 // 50
    ink = ink_of(card.suit)
    sketch = Sketch(width, height, width / 100)
    sketch.box(0, 0, 100, 140, 11, _EDGE)
    sketch.box(1.2, 1.2, 98.8, 138.8, 9.8, PAPER)
    if card.rank in "KQJ":
        _court(sketch, card.rank, RED if ink == RED else NAVY)
    elif card.rank == "A":
        sketch.shape([around(65, 104, 31 if n % 2 else 24, n * 15) for n in range(24)], _OLD_GOLD)
        sketch.disc(65, 104, 23, PAPER)
    sheet = sketch.done()
    rank = number(letter, width * 12 // 25, ink)
    if rank.width > strip - 3:
        rank = resized(rank, strip - 3, rank.height)
    centre(sheet, rank, strip // 2 + 2, max(height * 21 // 100, rank.height // 2))
    centre(sheet, pip(card.suit, width * 33 // 100, ink), strip // 2 + 2, height * 49 // 100)
    if card.rank == "A":
        centre(sheet, pip(card.suit, width * 33 // 100, ink), width * 65 // 100, height * 74 // 100)
    elif card.rank not in "KQJ":
        centre(sheet, pip(card.suit, width * 46 // 100, ink), width * 68 // 100, height * 77 // 100)
    return sheet


@cache
def _highlight(width: int) -> Image.Image:
    """A tint for the newest card: gold at the rim, and pale within."""
    sketch = Sketch(width, height_of(width), width / 100)
    sketch.box(0, 0, 100, 140, 0, (236, 172, 38))
    sketch.box(6, 6, 94, 134, 5, (255, 248, 214))
    return sketch.done()


def _court(sketch: Sketch, rank: str, robe: Colour) -> None:
    """A bust in the lower right: a bearded king, a long-haired queen, or a jack with a feather in his cap."""
    hair = {"K": (214, 216, 224), "Q": (168, 92, 36), "J": (96, 60, 36)}[rank]
    sketch.box(48, 60, 90, {"K": 96, "Q": 110, "J": 92}[rank], 14, hair)
    sketch.shape([(30, 133), (38, 110), (60, 99), (78, 99), (93, 107), (93, 133)], robe)
    sketch.shape([(56, 100), (69, 133), (82, 100)], _OLD_GOLD)
    sketch.oval(69, 80, 15, 19, _SKIN)
    if rank == "K":
        sketch.shape([(53, 84), (69, 89), (85, 84), (80, 103), (69, 114), (58, 103)], hair)
        sketch.shape([(50, 68), (47, 38), (59, 51), (69, 32), (79, 51), (91, 38), (88, 68)], _OLD_GOLD)
        sketch.disc(69, 58, 4, robe)
    elif rank == "Q":
        sketch.shape([(52, 68), (51, 50), (61, 57), (69, 44), (77, 57), (87, 50), (86, 68)], _OLD_GOLD)
        for x, y in ((51, 48), (69, 42), (87, 48)):
            sketch.disc(x, y, 3.6, robe)
    else:
        sketch.shape([(72, 56), (76, 38), (92, 26), (88, 46)], _OLD_GOLD)
        sketch.oval(69, 61, 24, 10, robe)
    for x in (63, 75):
        sketch.disc(x, 78, 2.2, BLACK)
    sketch.oval(69, 91, 4, 1.8, (190, 60, 60))


@lru_cache(maxsize=64)
def backs(count: int, width: int, across: int) -> Image.Image:
    """Draw cards face down, each `across` pixels to the right of the one beneath."""
    card = back(width)
    pile = clear(card.width + (count - 1) * across, card.height)
    for place in range(count):
        put(pile, card, place * across, 0)
    return pile


@cache
def back(width: int) -> Image.Image:
    sketch = Sketch(width, height_of(width), width / 100)
    sketch.box(0, 0, 100, 140, 12, (176, 196, 240))
    sketch.box(5, 5, 95, 135, 8, NAVY)
    sketch.shape([(50, 44), (68, 70), (50, 96), (32, 70)], (96, 128, 214))
    return sketch.done()


@cache
def _pointer(size: int) -> Image.Image:
    sketch = Sketch(size, size, size / 100)
    sketch.shape([(0, 10), (100, 10), (50, 90)], BLACK)
    sketch.shape([(13, 17), (87, 17), (50, 77)], GOLD)
    return sketch.done()


@cache
def pip(suit: Suit, size: int, ink: Colour) -> Image.Image:
    sketch = Sketch(size, size, size / 100)
    discs: Sequence[tuple[float, float, float]] = ()
    match suit:
        case Suit.HEARTS:
            discs = (26.5, 29, 25), (73.5, 29, 25)
            sketch.shape([(6.5, 44), (50, 30), (93.5, 44), (50, 100)], ink)
        case Suit.DIAMONDS:
            sketch.shape([(50, 0), (90, 50), (50, 100), (10, 50)], ink)
        case Suit.SPADES:
            discs = (27.5, 61, 21.5), (72.5, 61, 21.5)
            sketch.shape([(11.5, 46.5), (50, 0), (88.5, 46.5), (50, 65)], ink)
        case Suit.CLUBS:
            discs = (50, 21, 21), (21, 61, 21), (79, 61, 21), (50, 52, 12)
    for disc in discs:
        sketch.disc(*disc, ink)
    if suit in (Suit.SPADES, Suit.CLUBS):
        sketch.shape(_STEM, ink)
    return sketch.done()
