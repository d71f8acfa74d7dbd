"""The order in which seats finish."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from bot.model.table.seats import Seat


class Rivals(NamedTuple):
    """Who finished ahead of a seat and who behind it, by user id. A bot is `None`."""

    ahead: tuple[int | None, ...]
    behind: tuple[int | None, ...]


def placings(seats: Sequence[Seat], *, final: bool) -> list[int]:
    """Each seat's place: the reverse of the order in which the seats went out.

    Someone who left takes the last place among the seats that were live then, and those who stayed move up past them.
    Until the game is `final`, someone who is away may yet come back, and counts as having stayed.
    """

    def place(seat: Seat) -> int:
        if left_at := _left_at(seat, final=final):
            return sum(_out_at(other) > left_at for other in seats)
        return 1 + sum(_lasted(other, final=final) > _out_at(seat) for other in seats)

    return [place(seat) for seat in seats]


def rivals_of(seats: Sequence[Seat], number: int, *, final: bool) -> Rivals:
    """The seats that a rating is measured against. Those that share the seat's place are left out.

    Someone who left is behind every seat that was live then. A seat that was joined late counts as its bot when it
    is ahead, and not at all when it is behind, so that a friend who drops in cannot hand anyone a better result.
    """
    left_at = _left_at(seats[number], final=final)
    own = left_at or _out_at(seats[number])
    ahead: list[int | None] = []
    behind: list[int | None] = []
    for other in (*seats[:number], *seats[number + 1 :]):
        lasted = _lasted(other, final=final)
        if (_out_at(other) if left_at or other.late else lasted) > own:
            ahead.append(None if other.late or lasted < own else other.user_id)
        elif lasted < own and not other.late:
            behind.append(other.user_id)
    return Rivals(tuple(ahead), tuple(behind))


def _out_at(seat: Seat) -> float:
    return seat.out_at or math.inf


def _left_at(seat: Seat, *, final: bool) -> int | None:
    """When its person left it, if the seat was still live then."""
    has_left = seat.left_at is not None and seat.left_at < _out_at(seat) and (final or not seat.away)
    return seat.left_at if has_left else None


def _lasted(seat: Seat, *, final: bool) -> float:
    return _left_at(seat, final=final) or _out_at(seat)
