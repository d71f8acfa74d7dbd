"""A seat at a table, and the order in which seats are placed."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

AWAY_AFTER = 2  # missed turns in a row


@dataclass(slots=True)
class Seat:
    user_id: int | None  # a bot has none, and nor has someone who was forgotten
    name: str
    chips: int
    username: str = ""
    novice: bool = False
    claimed: bool = False  # it is its person's one game of this kind in the channel
    missed: int = 0
    left_in: int | None = None  # the first round that was not its person's, if they left
    # These two count the table's exits from 1, so that they can be put in order.
    left_at: int | None = None  # when its person left, or went away
    out_at: int | None = None
    settled: bool = False  # its person has had their result
    thirty_ones: int = 0
    knocks: int = 0
    backfires: int = 0

    @property
    def present(self) -> bool:
        """Whether it belongs to a person, away or not."""
        return self.user_id is not None and self.left_in is None

    @property
    def away(self) -> bool:
        return self.missed >= AWAY_AFTER


def next_exit(seats: Sequence[Seat]) -> int:
    return 1 + max(mark or 0 for seat in seats for mark in (seat.left_at, seat.out_at))


def placings(seats: Sequence[Seat], *, final: bool) -> list[int]:
    """Each seat's place: the reverse of the order in which they went out or were left.

    Until the game is over, someone who is away may yet come back, and counts as still in.
    """

    def lasted(seat: Seat) -> float:
        left_at = seat.left_at if final or not seat.away else None
        return min(left_at or math.inf, seat.out_at or math.inf)

    return [1 + sum(lasted(other) > lasted(seat) for other in seats) for seat in seats]
