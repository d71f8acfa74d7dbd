"""What ranked results do to a board: totals, winning streaks and ratings."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.model.boards.pages import PERIODS, BoardLine, Tab
from bot.model.boards.rating import Rating, Rival, rated, rivals_in
from bot.model.boards.results import NewResult, Result


class Totals(NamedTuple):
    """One person's sums over one period."""

    banked: int = 0
    wins: int = 0
    games: int = 0

    def plus(self, other: "Totals") -> "Totals":
        return Totals(self.banked + other.banked, self.wins + other.wins, self.games + other.games)


class Booking(NamedTuple):
    """A result as a board stores it. A rated one has its rivals' ratings at the time, and the person's new rating."""

    result: Result
    rivals: list[Rival] | None = None
    rating: Rating | None = None


def totals_in(result: Result) -> dict[str, Totals]:
    """Give what a result adds to each period that it falls in. An unranked result adds nothing."""
    added = Totals(result.banked, 1 if result.won else 0, 1)
    return {period.key(result.day): added for period in PERIODS if result.ranked}


def people_compared(new: Sequence[NewResult]) -> set[int]:
    """Name everyone whose present rating `book` needs."""
    ranked = (each for each in new if each.result.ranked)
    return {user for each in ranked for user in (each.result.user_id, *each.ahead, *each.behind) if user is not None}


def book(new: NewResult, ratings: Mapping[int, Rating], streak: int) -> Booking:
    """Apply a result to the ratings from before its game, and to the person's winning streak.

    A streak is the ranked games won in a row. An unranked game neither lengthens nor ends it.
    """
    result = new.result
    if not result.ranked:
        return Booking(result)
    result = result._replace(streak=streak + 1 if result.won else 0)
    return _rate(result, ratings.get(result.user_id, Rating()), rivals_in(new, ratings))


def with_rank(result: Result, line: BoardLine | None) -> Result:
    """Add the person's all-time rank to a result, if they have earned a place."""
    return result._replace(rank=line.rank if line and Tab.ALL.places(line) else None)


class Replay:
    """A board's totals and ratings, worked out again from its results."""

    def __init__(self) -> None:
        self.totals: defaultdict[tuple[int, str], Totals] = defaultdict(Totals)  # by person and period
        self.ratings: dict[int, Rating] = {}

    def add(self, result: Result, rivals: list[Rival] | None) -> Result:
        """Count the next result, and return it with the rating that it now leaves. One without rivals is not rated."""
        user_id = result.user_id
        for period, added in totals_in(result).items():
            self.totals[user_id, period] = self.totals[user_id, period].plus(added)
        if rivals is None:
            return result
        booking = _rate(result, self.ratings.get(user_id, Rating()), rivals)
        assert booking.rating
        self.ratings[user_id] = booking.rating
        return booking.result


def _rate(result: Result, before: Rating, rivals: list[Rival]) -> Booking:
    after = rated(before, rivals)
    return Booking(result._replace(rating_before=before.mu, rating=after.mu, rated_games=after.games), rivals, after)
