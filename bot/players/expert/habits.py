"""The score at which an opponent knocks, guessed from the rounds that the table has seen."""

from functools import cache, lru_cache

import numpy as np

from bot.engine import Tell
from bot.players.expert.hands import PACKED_VALUES, Array, half_points, hands

MARKS = 2 * np.array([0, *range(11, 33)], np.uint8)  # in half points, from "at once" to "hardly ever"
PATHS = 20_000
PICK_UPS = 24
WORTH_TAKING = 6  # half points: most opponents leave a smaller gain on the pile, and draw

_PRIOR = {
    discards: np.exp(-0.5 * ((MARKS / 2 - usual) / 5) ** 2) + 0.05 for discards, usual in ((False, 21), (True, 24))
}
_OUT_OF_CHARACTER = 0.03


@cache
def paths(discards: bool) -> Array:
    """[cards picked up, path]: how the scores of many plainly played hands grow."""
    rng = np.random.default_rng(31)
    decks = rng.permuted(np.tile(np.arange(52, dtype=np.int8), (PATHS, 1)), axis=1).T
    if not discards:
        totals, scores = PACKED_VALUES[decks[0]] + PACKED_VALUES[decks[1]], []
        for card in decks[2 : PICK_UPS + 3]:
            totals += PACKED_VALUES[card]
            scores.append(half_points(totals))
        return np.array(scores)
    table = hands(False)
    hand = table.number[decks[0], decks[1], decks[2]]
    scores = [table.score[hand]]
    for offered, drawn in zip(decks[3::2], decks[4::2], strict=False):
        hand = table.kept[np.where(table.gain[offered, hand] >= WORTH_TAKING, offered, drawn), hand]
        scores.append(table.score[hand])
    return np.array(scores)


def mark_chances(tells: tuple[Tell, ...], discards: bool) -> Array:
    """The chance of each of MARKS being this opponent's."""
    chances = _PRIOR[discards].copy()
    for tell in tells:
        chances *= _likelihood(tell, discards)
    chances /= chances.sum()
    return chances


@lru_cache(maxsize=4096)
def _likelihood(tell: Tell, discards: bool) -> Array:
    """Among the paths that end on the score that was shown, the share that each mark would have played this way."""
    grown = paths(discards)
    alike = grown[:, grown[min(tell.picked_up, PICK_UPS)] == 2 * tell.score, None]
    fits = np.ones((alike.shape[1], len(MARKS)), bool)
    if tell.declined_at is not None:
        fits &= alike[min(tell.declined_at, PICK_UPS)] < MARKS
    if tell.knocked_at is not None:
        fits &= alike[min(tell.knocked_at, PICK_UPS)] >= MARKS
    counts = fits.sum(axis=0)
    likelihood: Array = counts / max(counts.max(), 1) + _OUT_OF_CHARACTER
    return likelihood


def pick(weights: Array, count: int, rng: np.random.Generator) -> Array:
    """Indices in proportion to their weights, evenly spread (which is less noisy than chance) and then shuffled."""
    running = np.cumsum(weights, dtype=np.float64)
    return rng.permutation(np.searchsorted(running, (np.arange(count) + rng.random()) * (running[-1] / count)))
