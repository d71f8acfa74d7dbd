"""Cards, their spelling and what they count."""

from enum import IntEnum
from typing import NamedTuple

THIRTY_ONE = 31
RANKS = "23456789TJQKA"


class Suit(IntEnum):
    """A suit; its number indexes a list of totals."""

    SPADES = 0
    HEARTS = 1
    CLUBS = 2
    DIAMONDS = 3


class Card(NamedTuple):
    """A card, spelled rank then suit: `AS`, `TH`, `7D`."""

    rank: str
    suit: Suit
    value: int

    def __str__(self) -> str:
        return self.rank + "SHCD"[self.suit]

    def __repr__(self) -> str:
        return str(self)

    @staticmethod
    def parse(spelling: str) -> "Card":
        try:
            return _BY_SPELLING[spelling]
        except KeyError:
            raise ValueError(f"{spelling!r} is not a card") from None

    @property
    def face(self) -> str:
        """The rank as it is printed on the card."""
        return "10" if self.rank == "T" else self.rank

    @property
    def label(self) -> str:
        """The card as people read it: `10♥`."""
        return self.face + "♠♥♣♦"[self.suit]


Hand = tuple[Card, ...]
Score = float  # whole, but for three of a kind

DECK: Hand = tuple(
    Card(rank, suit, 11 if rank == "A" else min(pips, 10)) for suit in Suit for pips, rank in enumerate(RANKS, start=2)
)
_BY_SPELLING = {str(card): card for card in DECK}


def suit_totals(hand: Hand) -> list[int]:
    totals = [0, 0, 0, 0]
    for _, suit, value in hand:
        totals[suit] += value
    return totals


def best_suit(hand: Hand) -> Suit:
    """Find the suit that scores. Of two equal suits it gives the first."""
    totals = suit_totals(hand)
    return Suit(totals.index(max(totals)))


def score_label(score: Score) -> str:
    return f"{score:g}".replace(".5", "½")


def without(hand: Hand, card: Card | None) -> Hand:
    return tuple(held for held in hand if held != card)
