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


class Move(NamedTuple):
    """A move, spelled `draw`, `pass`, `knock`, `take` or `discard 7D`."""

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
TAKE = Move(Action.TAKE)
DISCARDS = {card: Move(Action.DISCARD, card) for card in DECK}
_BY_SPELLING = {str(move): move for move in (DRAW, PASS, KNOCK, TAKE, *DISCARDS.values())}
