"""What a table remembers of a round beside its cards."""

from enum import StrEnum
from typing import NamedTuple

from bot.engine import Game


class Kind(StrEnum):
    """What happened, or who made a move. The letters are stored."""

    PLAYED = "p"  # the seat's person chose the move
    FORCED = "f"  # it was the person's only move, so the table made it
    TIMED_OUT = "c"
    STOOD_IN = "s"  # for someone who is away
    BOT_PLAYED = "b"
    LEFT = "L"
    RETURNED = "R"
    RESUMED = "C"  # the clock, which had been stopped because the table could not be shown


MOVES = frozenset({Kind.PLAYED, Kind.FORCED, Kind.TIMED_OUT, Kind.STOOD_IN, Kind.BOT_PLAYED})


class Event(NamedTuple):
    """Something that happened at a seat. Events of the kinds in `MOVES` go one to one with the round's moves."""

    kind: Kind
    seat: int


class PlayedRound(NamedTuple):
    game: Game
    events: tuple[Event, ...]

    @property
    def movers(self) -> list[Kind]:
        return [event.kind for event in self.events if event.kind in MOVES]


class Recap(NamedTuple):
    """How a round ended: as much as one line about it needs."""

    won: bool  # by a hand that cost all the others a chip
    seats: tuple[int, ...]  # those that made such a hand, or else those that lost

    @classmethod
    def of(cls, game: Game) -> "Recap":
        played = game.round
        made = bool(played.ending and not played.ending.is_showdown)
        seats = played.makers if made else game.losses
        return cls(made, tuple(seats))
