"""What anyone may see of a contest, and the rules by which results add up. There is no card or secret in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from statistics import pvariance
from typing import NamedTuple

from bot.engine import Game
from bot.model.names import namesakes

ROUNDS = 7
CHIPS = 10
DAY = 24 * 60 * 60
_THURSDAY = 3  # the weekday of 1 January 1970, counted from Monday


class Entry(NamedTuple):
    """The contest that a table is part of."""

    contest_id: int
    day: int | None  # since 1970; a tournament has none
    closes_at: int
    decks: tuple[int, ...] = ()  # each round's deck number; in a contest with none, round n has deck n


class ContestScore(NamedTuple):
    """An entrant's result. Entrants are ranked by `chips`, and then by `taken`."""

    chips: int
    taken: int  # the chips that the bots lost: the tie-break
    losses: tuple[int, ...] = ()  # the entrant's own, in each round

    @classmethod
    def of(cls, rounds: Sequence[Game]) -> "ContestScore":
        own, *bots = rounds[-1].chips
        return cls(own, CHIPS * len(bots) - sum(bots), tuple(game.losses.get(0, 0) for game in rounds))


class Finisher(NamedTuple):
    """One line of a ranking."""

    place: int
    user_id: int
    name: str
    score: ContestScore
    username: str = ""
    ambiguous: bool = False  # someone else in the ranking goes by the same name


class Split(NamedTuple):
    """The round whose outcome differed most between entrants."""

    round: int
    losers: int
    entrants: int


@dataclass(frozen=True, slots=True)
class Standings:
    """A contest on one board, for one reader or for the channel."""

    id: int
    version: int
    day: int | None  # since 1970; a tournament has none
    rules: str
    opener: str
    language: str
    channel_id: int | None
    closes_at: int
    closed: bool
    par: ContestScore | None  # the expert's result on the same decks
    entered: int  # counted only in a tournament
    finished: int
    leaders: tuple[Finisher, ...]  # the first page of those who finished
    tied_first: int = 0  # how many share first place, on that page or beyond it
    own: Finisher | None = None
    removed: bool = False  # the reader finished in time, but a moderator took the result off this board
    streak: int = 0
    split: Split | None = None
    unfinished: int = 0  # the games that closing an open tournament would cut off; a withdrawn one is not among them

    @property
    def tournament_winners(self) -> "Winners":
        named = tuple(tournament_winners(self.leaders))
        return Winners(named, self.tied_first if named else 0)


class Winners(NamedTuple):
    """Those who share first place in a ranking."""

    named: tuple[Finisher, ...] = ()  # the first page of them
    in_all: int = 0


class DailyNews(NamedTuple):
    """What a board's daily post looks back on."""

    yesterday: Winners
    last_week: Winners  # nobody, except on a Monday


class Week(NamedTuple):
    """The totals of one week's daily deals on a board, for one reader."""

    leaders: tuple[Finisher, ...] = ()
    own: Finisher | None = None


class Results(NamedTuple):
    """A contest's standings for one reader. A daily deal's come with its week and, on its own day, the day before."""

    standings: Standings
    week: Week = Week()
    yesterday: Winners = Winners()


class ContestRecord(NamedTuple):
    """The contests that one person has finished on a board."""

    dailies: int = 0
    daily_chips: int = 0  # kept in all of those
    tournaments: int = 0
    tournaments_won: int = 0
    streak: int = 0  # wherever the daily deals were played


def monday_of(day: int) -> int:
    """The first day of a day's week."""
    return day - (day + _THURSDAY) % 7


def week_ended_on(day: int) -> int | None:
    """The first day of the week that ended when this day began, if one did."""
    return monday_of(day - 1) if monday_of(day) == day else None


def month_of(day: int) -> str:
    """The name of a day's month, such as `2027-01`."""
    return datetime.fromtimestamp(day * DAY, UTC).strftime("%Y-%m")


def streak_on(day: int, last_day: int, last_streak: int) -> int:
    """The streak that a person has on a day, given their latest daily deal. It lasts until a whole day is missed."""
    return last_streak if day - last_day <= 1 else 0


def streak_on_entering(day: int, last_day: int, last_streak: int) -> int:
    """The streak once a day's deal is begun. It need not be finished, so midnight cannot break the streak."""
    return streak_on(day, last_day, last_streak) + 1


def tournament_winners(field: Sequence[Finisher]) -> list[Finisher]:
    """Those who are credited with a win: everyone in first place, if at least two entrants finished."""
    return [each for each in field if each.place == 1] if len(field) > 1 else []


def told_apart(field: Sequence[Finisher]) -> tuple[Finisher, ...]:
    """Mark each person whose name reads the same as that of someone else in the list."""
    alike = namesakes({each.user_id: each.name for each in field})
    return tuple(each._replace(ambiguous=each.user_id in alike) for each in field)


def widest_split(scores: Sequence[ContestScore]) -> Split | None:
    """The round whose losses varied most, of those that cost some entrants chips and not others."""
    rounds = [[score.losses[n] for score in scores if n < len(score.losses)] for n in range(ROUNDS)]
    divided = [(number, losses) for number, losses in enumerate(rounds, start=1) if len(set(map(bool, losses))) > 1]
    if not divided:
        return None
    number, losses = max(divided, key=lambda each: pvariance(each[1]))
    return Split(number, sum(map(bool, losses)), len(losses))
