"""When an unknown opponent knocks, guessed from the rounds that the table has seen.

Its mark is the score from which it knocks. Its ceiling, if it has one, is the score above which it plays on for 31.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from bot.engine import Tell
from bot.players.expert.arrays import Array

MARKS = 2 * np.array([0, *range(11, 33)], np.uint8)  # in half points, from "at once" to "hardly ever"
NO_CEILING = 255
PATHS = 20_000
PICK_UPS = 24
_OUT_OF_CHARACTER = 0.03


@dataclass(frozen=True, slots=True)
class Habits:
    """How scores usually grow under one kind of turn, and where people usually knock."""

    paths: Callable[[], Array]  # [pick-ups, path]: how the scores of many plainly played hands grow
    usual_mark: int

    def mark_chances(self, tells: tuple[Tell, ...]) -> Array:
        """Give the chance of each of MARKS being the mark of the opponent with these tells, if it has no ceiling."""
        return self.chances(tells, {NO_CEILING: 1}).reshape(-1)

    def chances(self, tells: tuple[Tell, ...], ceilings: Mapping[int, float]) -> Array:
        """Give the chance of each habit as [ceiling, mark]. `ceilings` says how common each is, by half points."""
        usual = np.exp(-0.5 * ((MARKS / 2 - self.usual_mark) / 5) ** 2) + 0.05
        chances: Array = np.array([usual * share * (ceiling >= MARKS) for ceiling, share in ceilings.items()])
        for tell in tells:
            chances *= _likelihood(tell, self.paths, tuple(ceilings))
        chances /= chances.sum()
        return chances


def shuffled_decks(cards: int) -> Array:
    """Give the decks from which the paths are played, as [place in the deck, path]. They are the same every time."""
    return np.random.default_rng(31).permuted(np.tile(np.arange(cards, dtype=np.int8), (PATHS, 1)), axis=1).T


@lru_cache(maxsize=4096)
def _likelihood(tell: Tell, paths: Callable[[], Array], ceilings: tuple[int, ...]) -> Array:
    """Among the paths that end on the score that was shown, find the share that each habit would have played so."""
    grown = paths()
    alike = grown[:, grown[min(tell.picked_up, PICK_UPS)] // 2 == tell.score, None, None]

    def would_knock(picked_up: int) -> Array:
        scores = alike[min(picked_up, PICK_UPS)]
        knocks: Array = (scores >= MARKS) & (scores <= np.array(ceilings)[:, None])
        return knocks

    fits = np.ones((alike.shape[1], len(ceilings), len(MARKS)), bool)
    if tell.declined_at is not None:
        fits &= ~would_knock(tell.declined_at)
    if tell.knocked_at is not None:
        fits &= would_knock(tell.knocked_at)
    counts = fits.sum(axis=0)
    likelihood: Array = counts / max(counts.max(), 1) + _OUT_OF_CHARACTER
    return likelihood
