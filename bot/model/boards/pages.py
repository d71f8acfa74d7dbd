"""Leaderboards and a person's stats, as values."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from heapq import nsmallest

from bot.model.boards.rating import PROVISIONAL_GAMES, Rating, points
from bot.model.boards.results import Result
from bot.model.calendar import month_of, week_of
from bot.model.contests.standings import ContestRecord
from bot.model.names import find
from bot.model.people import Person

PAGE_SIZE = 10


class Tab(StrEnum):
    """One of the leaderboards. The values are in posted buttons, and in the hall of fame."""

    ALL = "all"
    MONTH = "month"
    WEEK = "week"
    RATING = "rating"
    DAILY = "daily"  # this month's daily deals

    def key(self, day: int) -> str:
        """Give the stored name of the period that has a date in it. Weeks start on Monday."""
        if self is Tab.WEEK:
            return week_of(day)
        return month_of(day) if self in (Tab.MONTH, Tab.DAILY) else "all"

    def places(self, line: "BoardLine") -> bool:
        """Whether a line has earned its place. A win on a free ride counts, although it banks nothing."""
        return line.games >= PROVISIONAL_GAMES if self is Tab.RATING else line.banked > 0 or line.wins > 0


PERIODS = (Tab.ALL, Tab.MONTH, Tab.WEEK)  # the tabs of banked chips


@dataclass(frozen=True, slots=True)
class BoardLine:
    """One person on a board. In the daily deal, `games` are days, `banked` chips kept, and `taken` the tie-break."""

    rank: int
    user_id: int
    name: str
    games: int
    banked: int = 0
    wins: int = 0
    rating: int = 0
    username: str = ""
    taken: int = 0


@dataclass(frozen=True, slots=True)
class Page:
    tab: Tab
    number: int  # from 0
    players: int
    lines: list[BoardLine]
    own: BoardLine | None

    @property
    def last(self) -> int:
        return last_page(self.players)


def last_page(players: int) -> int:
    return max(players - 1, 0) // PAGE_SIZE


def best_matches(people: Iterable[Person], typed: str, at_most: int) -> list[Person]:
    """Pick those whose name has the typed text, or whose username or id it is. Names that begin with it come first."""
    exact = typed.strip().removeprefix("@").lower()
    places = {each: 0 if exact in (str(each.id), each.username or None) else find(typed, each.name) for each in people}
    matching = (person for person, place in places.items() if place is not None)
    return nsmallest(at_most, matching, key=lambda person: (places[person] != 0, person.name.casefold(), person.id))


@dataclass(frozen=True, slots=True)
class Tally:
    """The sums over some of one person's games."""

    games: int
    wins: int
    by_luck: float  # the wins that an even chance at each table would give
    thirty_ones: int
    knocks: int
    backfires: int

    @classmethod
    def of(cls, results: Sequence[Result]) -> "Tally":
        return cls(
            len(results),
            len([result for result in results if result.won]),
            sum(1 / result.seats for result in results),
            sum(result.thirty_ones for result in results),
            sum(result.knocks for result in results),
            sum(result.backfires for result in results),
        )


@dataclass(frozen=True, slots=True)
class Stats:
    """One person's figures on one board. Contests count only in the field `contests`."""

    total: Tally  # ranked or not
    by_kind: dict[tuple[str, str], Tally]  # by rule set and bot level, most played first
    ranked: Tally
    streak: int
    best_streak: int
    banked: int
    ratings: tuple[int, ...]  # at the start, and after each rated game
    contests: ContestRecord
    titles: int  # in the hall of fame

    @property
    def rated_games(self) -> int:
        return len(self.ratings) - 1

    @classmethod
    def of(cls, results: Sequence[Result], contests: ContestRecord, titles: int) -> "Stats":
        """Sum up results that are given oldest first."""
        kinds: defaultdict[tuple[str, str], list[Result]] = defaultdict(list)
        for result in results:
            kinds[result.rules, result.bots].append(result)
        ranked = [result for result in results if result.ranked]
        streaks = [result.streak or 0 for result in ranked] or [0]
        ratings = [Rating().mu, *(result.rating for result in results if result.rating is not None)]
        return cls(
            total=Tally.of(results),
            by_kind={kind: Tally.of(kinds[kind]) for kind in sorted(kinds, key=lambda kind: -len(kinds[kind]))},
            ranked=Tally.of(ranked),
            streak=streaks[-1],
            best_streak=max(streaks),
            banked=sum(result.banked for result in results),
            ratings=tuple(map(points, ratings)),
            contests=contests,
            titles=titles,
        )
