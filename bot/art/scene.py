"""What a picture shows. A card that is not here cannot be drawn."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from bot.engine import Card, Hand, Score

COURTS = ("J", "Q", "K", "A")


def rank_of(card: Card, courts: Sequence[str]) -> str:
    """A card's rank as it is printed in a pack with these letters for the jack, queen, king and ace."""
    return courts[COURTS.index(card.rank)] if card.rank in COURTS else card.face


class Mark(Enum):
    KNOCKED = auto()
    AWAY = auto()
    OUT = auto()
    READY = auto()  # for the next round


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
    lit: bool = False  # it is this seat's turn, or its hand ended the round, or it has won
    place: int = 0
    swims: bool = False  # it has no chips, and is on its free ride


class Scene(NamedTuple):
    seats: tuple[SeatScene, ...]
    reader: int = 0
    cards_left: int = 0
    open_cards: Hand = ()  # the top of the pile, or the middle
    closed_cards: int = 0  # the middle, while it lies face down
    picked: Card | None = None  # the open card that the reader is about to take
    courts: tuple[str, ...] = COURTS  # in the reader's language
