"""What anyone may see of a contest: no card, and no secret."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import pvariance
from typing import NamedTuple

from bot.engine import Game

ROUNDS = 7
CHIPS = 10
DAY = 24 * 60 * 60


class Entry(NamedTuple):
    """The contest that a table is part of."""

    contest_id: int
    day: int | None  # since 1970; a tournament has none
    closes_at: int


class ContestScore(NamedTuple):
    """What an entrant made of a contest. The first two rank them: taking the most leaves the bots the fewest."""

    chips: int
    taken: int  # the chips that the bots lost
    losses: tuple[int, ...] = ()  # their own, in each round

    @classmethod
    def of(cls, rounds: Sequence[Game]) -> "ContestScore":
        own, *bots = rounds[-1].chips
        return cls(own, CHIPS * len(bots) - sum(bots), tuple(game.losses.get(0, 0) for game in rounds))


class Finisher(NamedTuple):
    place: int
    user_id: int
    name: str
    score: ContestScore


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
    fingerprint: str
    closes_at: int
    closed: bool
    par: ContestScore | None
    entered: int  # in a tournament
    finished: int
    leaders: tuple[Finisher, ...]
    own: Finisher | None = None
    streak: int = 0
    split: Split | None = None


class DailyNews(NamedTuple):
    """A server's look back from one day."""

    winners: tuple[Finisher, ...]  # of the day before
    week: tuple[Finisher, ...]  # by the chips kept on all its days


def widest_split(scores: Sequence[ContestScore]) -> Split | None:
    rounds = [[score.losses[n] for score in scores if n < len(score.losses)] for n in range(ROUNDS)]
    divided = [(number, losses) for number, losses in enumerate(rounds, start=1) if len(set(map(bool, losses))) > 1]
    if not divided:
        return None
    number, losses = max(divided, key=lambda each: pvariance(each[1]))
    return Split(number, sum(map(bool, losses)), len(losses))
