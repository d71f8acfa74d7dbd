"""How a game ended: the order in which its seats finished, and the result that each person takes from it."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.model.boards.results import NewResult, Result
from bot.model.contests.standings import ContestScore, Standings
from bot.model.options import Options
from bot.model.people import Person
from bot.model.table.guests import GuestList
from bot.model.table.seats import Seat, Seats


@dataclass(slots=True)
class Outcome:
    """How a game ended. It is empty while everyone plays on, but someone who quits has a result at once."""

    closed_at: int | None = None
    winner: int | None = None  # a seat
    closer_id: int | None = None  # of the moderator who ended the game
    closer: str | None = None
    results: list[Result] = field(default_factory=list)  # as the leaderboard recorded them
    standings: Standings | None = None  # of the table's contest, once its own game is over

    # What has come about since the table was opened or loaded.
    new_results: list[NewResult] = field(default_factory=list, compare=False)
    score: ContestScore | None = field(default=None, compare=False)

    def settle(self, seats: Seats, guests: GuestList, numbers: Iterable[int], options: Options, now: int) -> None:
        """Give a result to the person in each of these seats, unless they have had one or never took part."""
        final = self.closed_at is not None
        places = placings(seats, final=final)
        for number in numbers:
            seat = seats[number]
            if seat.settled or seat.carried:
                continue
            assert seat.user_id is not None
            seat.settled = True
            won = number == self.winner and not seat.away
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
            rivals = rivals_of(seats, number, guests.unseated, final=final)
            self.new_results.append(NewResult(seat.name, result, *rivals, seat.username))


class Rivals(NamedTuple):
    """Who finished ahead of a seat and who behind it, by user id. A bot is `None`."""

    ahead: tuple[int | None, ...]
    behind: tuple[int | None, ...]


class _Finish(NamedTuple):
    """When a seat went out, and when its person left if it was still live then."""

    out_at: float
    left_at: int | None

    @classmethod
    def of(cls, seat: Seat, *, own: bool, final: bool) -> "_Finish":
        """Read how a seat finished. A latecomer's seat counts as the bot that it was, except for their `own` result.

        Until the game is `final`, someone who is away may yet come back, and counts as having stayed.
        """
        left_at = seat.left_at if own and seat.late else seat.left_as_dealt
        may_return = seat.away and not final and left_at == seat.left_at
        out_at = seat.out_at or math.inf
        return cls(out_at, left_at if left_at and left_at < out_at and not may_return else None)

    @property
    def lasted(self) -> float:
        return self.left_at or self.out_at


def place_of_leaver(seats: Sequence[Seat], left_at: int) -> int:
    """Someone who left takes the last place among the seats that were live then."""
    return len([seat for seat in seats if (seat.out_at or math.inf) > left_at])


def placings(seats: Sequence[Seat], *, final: bool) -> list[int]:
    """Each seat's place: the reverse of the order in which the seats went out. Those who stayed pass those who left."""
    lasted = [_Finish.of(seat, own=False, final=final).lasted for seat in seats]

    def place(seat: Seat) -> int:
        own = _Finish.of(seat, own=True, final=final)
        if own.left_at:
            return place_of_leaver(seats, own.left_at)
        return 1 + len([other for other in lasted if other > own.out_at])

    return [place(seat) for seat in seats]


def rivals_of(seats: Sequence[Seat], number: int, unseated: Mapping[int, Person], *, final: bool) -> Rivals:
    """The seats that a rating is measured against. Those that share the seat's place are left out.

    Someone who left is behind every seat that was live then. `unseated` has those whose seats latecomers took.
    """
    own = _Finish.of(seats[number], own=True, final=final)
    ahead: list[int | None] = []
    behind: list[int | None] = []
    for seat in (*seats[:number], *seats[number + 1 :]):
        other = _Finish.of(seat, own=False, final=final)
        person = unseated.get(seat.former_left_at or 0) if seat.late or seat.carried else seat.person
        user_id = person.id if person else None
        if other.lasted > own.lasted:
            ahead.append(user_id)
        elif own.left_at and other.out_at > own.left_at:
            ahead.append(user_id if other.lasted == own.lasted else None)  # a bot had taken it over by then
        elif other.lasted < own.lasted:
            behind.append(user_id)
    return Rivals(tuple(ahead), tuple(behind))
