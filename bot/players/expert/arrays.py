"""Cards and chance as NumPy arrays. The expert counts in half points, so that 30½ is a whole number."""

from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bot.engine import DECK

Array = NDArray[Any]

CARD_NUMBERS = {card: number for number, card in enumerate(DECK)}
# One byte a suit, so that adding cards adds all four totals at once.
PACKED_VALUES = np.array([card.value << 8 * card.suit for card in DECK], np.uint32)


def half_points(packed: Array) -> Array:
    """Score packed suit totals."""
    best = np.maximum(np.maximum(packed & 255, packed >> 8 & 255), np.maximum(packed >> 16 & 255, packed >> 24))
    doubled: Array = (2 * best).astype(np.uint8)
    return doubled


def generator(rng: Random) -> np.random.Generator:
    return np.random.default_rng(rng.getrandbits(64))


def pick(weights: Array, count: int, rng: np.random.Generator) -> Array:
    """Draw indices in proportion to their weights, evenly spread (which is less noisy than chance) and shuffled."""
    running = np.cumsum(weights, dtype=np.float64)
    return rng.permutation(np.searchsorted(running, (np.arange(count) + rng.random()) * (running[-1] / count)))


def fewest_clashes(bits: Array, count: int) -> Array:
    """Choose the worlds in which the fewest cards went to two seats, given each hand's bit mask as [seat, world]."""
    distinct = np.bitwise_count(np.bitwise_or.reduce(bits, axis=0))
    chosen: Array = (~distinct).argsort(kind="stable")[:count]
    return chosen
