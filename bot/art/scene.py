"""What a picture shows. A card that is not here cannot be drawn."""

from enum import Enum, auto
from typing import NamedTuple

from bot.engine import Card, Hand, Score


class Mark(Enum):
    KNOCKED = auto()
    AWAY = auto()
    OUT = auto()


class SeatScene(NamedTuple):
    name: str
    chips: int
    username: str = ""  # drawn if no font has all of the name
    bot: int | None = None  # which character it is
    avatar: bytes | None = None  # from `avatar_from`
    hidden: int = 0  # cards face down
    cards: Hand = ()  # cards face up
    score: Score | None = None
    new_card: Card | None = None
    loss: int = 0
    mark: Mark | None = None
    lit: bool = False  # it is this seat's turn, or it has made thirty-one, or won
    place: int = 0


class Scene(NamedTuple):
    seats: tuple[SeatScene, ...]
    reader: int | None = None
    cards_left: int = 0
    top_discard: Card | None = None
