"""The things a seat can do, and their spelling."""

from enum import StrEnum
from typing import NamedTuple

from bot.engine.cards import DECK, Card


class Action(StrEnum):
    DRAW = "draw"
    PASS = "pass"
    KNOCK = "knock"
    TAKE = "take"
    DISCARD = "discard"
    SWAP = "swap"
    KEEP = "keep"
    SWITCH = "switch"


class Move(NamedTuple):
    """A move, spelled as its action and then its card, if it names one: `knock`, `take 7D`, `discard KS`."""

    action: Action
    card: Card | None = None

    def __str__(self) -> str:
        return f"{self.action} {self.card}" if self.card else str(self.action)

    def __repr__(self) -> str:
        return str(self)

    @staticmethod
    def parse(spelling: str) -> "Move":
        try:
            return _BY_SPELLING[spelling]
        except KeyError:
            raise ValueError(f"{spelling!r} is not a move") from None


DRAW = Move(Action.DRAW)
PASS = Move(Action.PASS)
KNOCK = Move(Action.KNOCK)
TAKE = Move(Action.TAKE)  # the top of the pile
SWAP = Move(Action.SWAP)  # the whole hand for the whole middle
KEEP = Move(Action.KEEP)  # the dealer plays the hand that was dealt
SWITCH = Move(Action.SWITCH)  # the dealer plays the spare hand
TAKES = {card: Move(Action.TAKE, card) for card in DECK}  # from the middle
DISCARDS = {card: Move(Action.DISCARD, card) for card in DECK}
_BY_SPELLING = {
    str(move): move for move in (DRAW, PASS, KNOCK, TAKE, SWAP, KEEP, SWITCH, *TAKES.values(), *DISCARDS.values())
}
