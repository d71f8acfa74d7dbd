"""What anyone may see of a contest, and the rules by which results add up. There is no card or secret in it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import pvariance
from typing import NamedTuple

from bot.engine import Game
from bot.model.names import namesakes

ROUNDS = 7
CHIPS = 10


class Entry(NamedTuple):
    """The contest that a table is part of."""

    contest_id: int
    day: int | None  # since 1970; a tournament has none
    closes_at: int  # for a daily deal, when its date ends where it is being played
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
    closes_at: int  # for a daily deal, when its date ends on this board
    closed: bool
    par: ContestScore | None  # the expert's result on the same decks
    entered: int  # counted only in a tournament
    finished: int
    leaders: tuple[Finisher, ...]  # one page of those who finished
    tied_first: int = 0  # how many share first place, on that page or beyond it
    own: Finisher | None = None
    removed: bool = False  # the reader finished in time, but a moderator took the result off this board
    streak: int = 0
    split: Split | None = None
    unfinished: int = 0  # the games that closing an open tournament would cut off; a withdrawn one is not among them
    page: int = 0  # of the leaders, from 0; only a tournament has more than one
    weekend: int | None = None  # the Friday of a server's weekend tournament

    def at(self, now: int) -> "Standings":
        """Return the standings as of a time. A daily deal is closed once its date is over on this board."""
        return replace(self, closed=True) if self.day and self.closes_at <= now else self

    @property
    def tournament_winners(self) -> "Winners":
        named = tuple(tournament_winners(self.leaders))
        return Winners(named, self.tied_first if named else 0)


class Winners(NamedTuple):
    """Those who share first place in a ranking."""

    named: tuple[Finisher, ...] = ()  # the first page of them
    in_all: int = 0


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
    streak: int = 0  # days in a row, in any server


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
    return Split(number, len([loss for loss in losses if loss]), len(losses))
