"""What a game came to for one person."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.model.options import Options
from bot.model.seats import Seat


class Result(NamedTuple):
    user_id: int
    finished_at: int
    rules: str
    bots: str
    seats: int
    ranked: bool
    won: bool
    banked: int
    thirty_ones: int
    knocks: int
    backfires: int
    place: int | None = None
    # As the game left them, if it was ranked. Someone with nothing in the bank has no rank.
    rank: int | None = None
    streak: int | None = None
    rating_before: float | None = None
    rating: float | None = None
    rated_games: int | None = None


class NewResult(NamedTuple):
    """A result that the leaderboard has not seen yet, with who finished ahead and behind. A bot is `None`."""

    name: str
    result: Result
    ahead: tuple[int | None, ...]
    behind: tuple[int | None, ...]


def new_result(
    seats: Sequence[Seat], places: Sequence[int], number: int, options: Options, now: int, *, won: bool
) -> NewResult:
    seat, place = seats[number], places[number]
    assert seat.user_id is not None
    result = Result(
        user_id=seat.user_id,
        finished_at=now,
        rules=options.rules.name,
        bots=options.bots.value,
        seats=len(seats),
        ranked=options.ranked,
        won=won,
        banked=seat.chips if won and options.ranked else 0,
        thirty_ones=seat.thirty_ones,
        knocks=seat.knocks,
        backfires=seat.backfires,
        place=place,
    )
    rivals = list(zip(seats, places, strict=True))
    ahead = tuple(rival.user_id for rival, theirs in rivals if theirs < place)
    return NewResult(seat.name, result, ahead, tuple(rival.user_id for rival, theirs in rivals if theirs > place))
