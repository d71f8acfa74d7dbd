"""Ratings from placings, by openskill's Bradley-Terry model."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from bot.model.boards.results import NewResult

PROVISIONAL_GAMES = 10
# In this unit a normal bot is 100, and luck moves a rating by about 3 points after 200 games.
_SCALE = 4
_BOT_SIGMA = 0.01
# From `python -m benchmarks.league fit quick classic schwimmen`.
BOTS = {
    ("quick", "easy"): 22.3,
    ("quick", "normal"): 25.0,
    ("quick", "expert"): 26.5,
    ("classic", "easy"): 13.7,
    ("classic", "normal"): 25.0,
    ("classic", "expert"): 28.4,
    ("schwimmen", "easy"): 21.0,
    ("schwimmen", "normal"): 25.0,
    ("schwimmen", "expert"): 28.5,
}
# Luck is most of one game, so a newcomer starts nearer the mean than by default, and every game is remembered well.
MODEL = BradleyTerryFull(sigma=4.0, tau=0.05, gamma=lambda *_: 0.6)


class Rating(NamedTuple):
    """A person's estimated skill, how unsure that estimate is, and the games behind it."""

    mu: float = MODEL.mu
    sigma: float = MODEL.sigma
    games: int = 0

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


class Rival(NamedTuple):
    """An opponent as they were rated then. It names nobody, so a rating outlives their being forgotten."""

    mu: float
    sigma: float
    ahead: bool


def points(mu: float) -> int:
    """Scale a rating to the number that people see: the estimate itself, not a bound that rises with more games."""
    return round(mu * _SCALE)


def rivals_in(new: NewResult, ratings: Mapping[int, Rating]) -> list[Rival]:
    """List the opponents who finished ahead of or behind a person.

    Seats that share the person's place are left out: openskill would share the change among them, fixed bots included.
    """

    def rival(user_id: int | None, ahead: bool) -> Rival:
        if user_id is None:
            return Rival(BOTS[new.result.rules, new.result.bots], _BOT_SIGMA, ahead)
        rating = ratings.get(user_id, Rating())
        return Rival(rating.mu, rating.sigma, ahead)

    return [rival(each, True) for each in new.ahead] + [rival(each, False) for each in new.behind]


def rated(before: Rating, rivals: Sequence[Rival]) -> Rating:
    """Give the rating after one more game against these rivals."""
    if not rivals:
        return before._replace(games=before.games + 1)
    teams = [[MODEL.rating(mu, sigma)] for mu, sigma, _ in (before, *rivals)]
    [after], *_ = MODEL.rate(teams, ranks=[2, *(1 if rival.ahead else 3 for rival in rivals)])
    return Rating(after.mu, after.sigma, before.games + 1)
