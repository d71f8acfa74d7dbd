"""How a game ended, and the result that each person takes from it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.model.boards.results import NewResult, Result
from bot.model.contests.standings import ContestScore, Standings
from bot.model.options import Options
from bot.model.table.eligibility import Unranked
from bot.model.table.placings import placings, rivals_of
from bot.model.table.seats import Seats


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
