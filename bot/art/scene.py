"""What a picture of the table shows. A card that is not here cannot be drawn."""

from typing import NamedTuple

from bot.engine import Card, Hand, Score


class SeatScene(NamedTuple):
    number: int
    name: str
    chips: int
    hidden: int = 0  # cards face down
    cards: Hand = ()  # cards face up
    score: Score | None = None
    new_card: Card | None = None
    loss: int = 0
    out: bool = False
    away: bool = False
    knocked: bool = False
    lit: bool = False  # it is this seat's turn, or it has won


class Scene(NamedTuple):
    seats: tuple[SeatScene, ...]
    banner: str
    round_over: bool = False
    reader: int | None = None  # the seat that is drawn large, during a round
    cards_left: int = 0
    top_discard: Card | None = None
