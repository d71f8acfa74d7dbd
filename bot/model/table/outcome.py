"""How a game ended, and the result that each person takes from it."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.model.boards.results import NewResult, Result
from bot.model.contests.standings import ContestScore, Standings
from bot.model.options import Options
from bot.model.table.seats import Seat, Seats, Unranked


@dataclass(slots=True)
class Outcome:
    """Empty while everyone plays on. Someone who quits has a result before the table closes."""

    closed_at: int | None = None
    winner: int | None = None  # a seat
    closer_id: int | None = None  # of the moderator who ended the game
    closer: str | None = None
    results: list[Result] = field(default_factory=list)  # as the leaderboard recorded them
    standings: Standings | None = None  # of the table's contest, once its own game is over

    # What has come about since the table was opened or loaded.
    new_results: list[NewResult] = field(default_factory=list, compare=False)
    score: ContestScore | None = field(default=None, compare=False)

    def settle(self, seats: Seats, numbers: Iterable[int], options: Options, now: int) -> None:
        """Give a result to the person in each of these seats, unless they have had one."""
        final = self.closed_at is not None
        places = placings(seats, final=final)
        for number in numbers:
            seat = seats[number]
            if seat.settled:
                continue
            assert seat.user_id is not None
            seat.settled = True
            won, rivals = number == self.winner and not seat.away, rivals_of(seats, number, final=final)
            if won and not rivals.behind:
                seat.unranked = seat.unranked or Unranked.NO_RIVAL
            ranked = options.ranked and seat.unranked is None
            result = Result(
                user_id=seat.user_id,
                finished_at=now,
                rules=options.rules.name,
                bots=options.bots.value,
                seats=len(seats),
                ranked=ranked,
                won=won,
                banked=seat.chips if won and ranked else 0,
                thirty_ones=seat.thirty_ones,
                knocks=seat.knocks,
                backfires=seat.backfires,
                place=places[number],
            )
            self.new_results.append(NewResult(seat.name, result, *rivals, seat.username))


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
