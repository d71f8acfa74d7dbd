"""The things on the table: cards, chips and labels."""

import math
from functools import cache, lru_cache

from PIL import Image, ImageDraw

from bot.art.canvas import Colour, Sprite, framed, inked, slab, traced
from bot.art.lettering import cover, lettering
from bot.engine import Card, Suit

Outline = list[tuple[float, float]]


@cache
def label(words: str, size: int, colour: Colour) -> Sprite:
    ink = Colour.PAPER if colour is Colour.RED else Colour.BLACK
    letters = lettering(words, size, ink, colour)
    pill = slab(letters.width + size * 2 // 3, size * 3 // 2, size // 2, colour, Colour.PANEL)
    pill.centre(letters, pill.width // 2, pill.height // 2)
    return pill


@cache
def chip(size: int) -> Sprite:
    def rim(pen: ImageDraw.ImageDraw, s: int) -> None:
        for angle in range(15, 375, 60):
            pen.arc((s, s, (size - 1) * s, (size - 1) * s), angle, angle + 30, 255, size * s // 6)
        pen.ellipse((size * s * 0.3, size * s * 0.3, size * s * 0.7, size * s * 0.7), 255)

    sprite = slab(size, size, size // 2, Colour.RED, Colour.PANEL)
    sprite.put(inked(traced(size, size, rim), Colour.PAPER, Colour.RED), 0, 0)
    return sprite


@cache
def pointer() -> Sprite:
    """Hangs over the card just picked up."""
    shape = traced(26, 15, lambda pen, s: pen.polygon([(0, 0), (26 * s, 0), (13 * s, 15 * s)], 255))
    return inked(shape, Colour.GOLD, Colour.PANEL)


@cache
def face(card: Card, width: int, *, new: bool = False) -> Sprite:
    """The rank and suit stand in the left half, which is all that shows in a long hand."""
    height, strip = width * 7 // 5, width * 12 // 25
    ink = Colour.RED if card.suit in (Suit.HEARTS, Suit.DIAMONDS) else Colour.BLACK
    sprite = framed(
        width, height, width // 8, Colour.PAPER, Colour.PANEL, *((Colour.GOLD, 4) if new else (Colour.BLACK, 1))
    )
    rank = cover(card.face, width * 12 // 25)
    if rank.width > strip - 4:
        rank = rank.resize((strip - 4, rank.height), Image.Resampling.LANCZOS)
    sprite.centre(inked(rank, ink, Colour.PAPER), strip // 2 + 1, height * 21 // 100)
    sprite.centre(inked(_pip(card.suit, width * 9 // 25), ink, Colour.PAPER), strip // 2 + 1, height * 50 // 100)
    sprite.centre(inked(_pip(card.suit, width * 11 // 25), ink, Colour.PAPER), width * 70 // 100, height * 77 // 100)
    return sprite


@cache
def _back(width: int) -> Sprite:
    height = width * 7 // 5
    inner = width - 10, height - 10

    def lattice(pen: ImageDraw.ImageDraw, s: int) -> None:
        for start in range(-inner[1], inner[0] + inner[1], 10):
            pen.line((start * s, 0, (start + inner[1]) * s, inner[1] * s), 110, s)
            pen.line((start * s, 0, (start - inner[1]) * s, inner[1] * s), 110, s)

    sprite = framed(width, height, 6, Colour.PAPER, Colour.PANEL, Colour.BLACK, 1)
    sprite.put(slab(width - 6, height - 6, 3, Colour.BLUE, Colour.PAPER), 3, 3)
    sprite.put(inked(traced(*inner, lattice), Colour.PAPER, Colour.BLUE), 5, 5)
    return sprite


@lru_cache(maxsize=64)
def backs(count: int, width: int, across: int, up: int = 0) -> Sprite:
    """Cards face down, each so far across and up from the one beneath."""
    card, last = _back(width), count - 1
    size = card.width + last * across, card.height + last * up
    pixels, mask = Image.new("L", size), Image.new("1", size)
    for place in range(count):
        corner = place * across, (last - place) * up
        pixels.paste(card.pixels, corner, card.mask)
        mask.paste(255, corner, card.mask)
    return Sprite(pixels, mask)


@cache
def chips(count: int) -> Sprite:
    number = lettering(str(count), 30, Colour.PAPER, Colour.PANEL)
    sprite = Sprite(Image.new("L", (32 + number.width, 30), Colour.PANEL.index))
    sprite.put(chip(28), 0, 1)
    sprite.put(number, 32, 15 - number.height // 2)
    return sprite


def _pip(suit: Suit, size: int) -> Image.Image:
    def trace(pen: ImageDraw.ImageDraw, s: int) -> None:
        for outline in _outlines(suit):
            pen.polygon([((x + 1) * size * s / 2, (y + 1) * size * s / 2) for x, y in outline], 255)

    return traced(size, size, trace)


def _outlines(suit: Suit) -> list[Outline]:
    """A suit's shapes, in a square from -1 to 1."""

    def circle(x: float, y: float, radius: float) -> Outline:
        return [(x + radius * math.cos(n * math.tau / 40), y + radius * math.sin(n * math.tau / 40)) for n in range(40)]

    stem: Outline = [(-0.06, 0), (0.06, 0), (0.13, 0.7), (0.4, 1), (-0.4, 1), (-0.13, 0.7)]
    match suit:
        case Suit.HEARTS:
            return [
                circle(-0.47, -0.42, 0.5),
                circle(0.47, -0.42, 0.5),
                [(-0.87, -0.12), (0, -0.4), (0.87, -0.12), (0, 1)],
            ]
        case Suit.DIAMONDS:
            return [[(0, -1), (0.8, 0), (0, 1), (-0.8, 0)]]
        case Suit.SPADES:
            return [
                circle(-0.45, 0.22, 0.43),
                circle(0.45, 0.22, 0.43),
                [(-0.77, -0.07), (0, -1), (0.77, -0.07), (0, 0.3)],
                stem,
            ]
        case Suit.CLUBS:
            return [
                circle(0, -0.56, 0.42),
                circle(-0.55, 0.18, 0.42),
                circle(0.55, 0.18, 0.42),
                circle(0, 0, 0.22),
                stem,
            ]
