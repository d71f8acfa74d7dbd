"""How often the expert knocks. The coach imitates it from these tables, since a real one in each world takes minutes.

They are the output of `python -m benchmarks.calibration fit`. A table has a row for each of laps 1, 2, 3 and later,
and in it a percentage for each band of scores: under 12, 12 and 13, 14 and 15, and so on up to 32 and over.
Each kind of turn has one table for two live seats, and then one for more.
"""

import numpy as np

from bot.engine import TurnKind
from bot.players.expert.arrays import Array

BANDS = 12

EXPERT_KNOCKS = {
    TurnKind.GROWING: (
        (
            (4, 3, 6, 12, 17, 68, 45, 41, 0, 11, 0, 50),
            (0, 0, 0, 1, 18, 43, 31, 44, 15, 14, 0, 17),
            (0, 0, 0, 0, 1, 18, 44, 33, 6, 1, 0, 3),
            (0, 0, 9, 0, 2, 3, 5, 15, 13, 8, 1, 0),
        ),
        (
            (18, 52, 88, 95, 87, 52, 42, 22, 31, 17, 15, 0),
            (2, 14, 74, 91, 98, 50, 26, 11, 12, 4, 10, 14),
            (1, 32, 37, 91, 65, 80, 31, 41, 42, 3, 10, 46),
            (1, 32, 37, 91, 65, 80, 31, 41, 42, 3, 10, 46),
        ),
    ),
    TurnKind.PILE: (
        (
            (0, 0, 0, 0, 0, 6, 33, 17, 0, 50, 33, 0),
            (0, 0, 0, 0, 0, 5, 10, 35, 21, 41, 24, 0),
            (0, 0, 0, 0, 0, 0, 10, 15, 17, 26, 18, 0),
            (0, 0, 0, 0, 0, 0, 2, 5, 3, 7, 15, 0),
        ),
        (
            (0, 0, 3, 14, 38, 25, 67, 41, 12, 0, 0, 0),
            (0, 0, 0, 1, 13, 17, 43, 33, 3, 6, 11, 0),
            (0, 0, 0, 0, 1, 9, 25, 16, 23, 2, 1, 0),
            (0, 0, 0, 0, 0, 3, 8, 10, 8, 5, 1, 0),
        ),
    ),
    TurnKind.MIDDLE: (
        (
            (0, 0, 0, 1, 1, 8, 0, 0, 47, 39, 57, 0),
            (0, 0, 0, 0, 5, 19, 0, 20, 59, 47, 76, 0),
            (0, 0, 0, 0, 10, 17, 0, 23, 40, 59, 74, 0),
            (0, 0, 0, 0, 0, 0, 0, 12, 3, 3, 6, 0),
        ),
        (
            (0, 0, 0, 0, 0, 6, 0, 60, 61, 65, 64, 0),
            (0, 0, 0, 0, 1, 7, 0, 48, 31, 48, 57, 0),
            (0, 0, 0, 0, 0, 10, 0, 30, 40, 44, 47, 0),
            (0, 0, 0, 0, 0, 3, 0, 32, 7, 12, 8, 0),
        ),
    ),
}


def band_of(scores: Array) -> Array:
    bands: Array = np.clip(scores // 2 - 5, 0, BANDS - 1).astype(np.intp)
    return bands
