"""How a bot of a known level plays, in a form that can be played out in thousands of worlds at once."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from bot.engine import Level, TurnKind, View
from bot.players.expert.arrays import Array
from bot.players.simple import BEGINNER, LEAST_FOR_A_WHIM, SLIP, WHIM, character

NEVER = 255  # a mark that no score reaches

# A real expert in every world would take minutes, so it is imitated. These are the scores at which it knocks
# half of the time in laps 1, 2, 3 and later, with 2, 3 and more live seats, from `python -m benchmarks.calibration fit`.
_EXPERT_MARKS = {
    TurnKind.GROWING: ((20, 22, 24, 26), (18, 21, 24, 26), (16, 20, 23, 26)),
    TurnKind.PILE: ((20, 22, 24, 26), (18, 21, 24, 26), (16, 20, 23, 26)),
    TurnKind.MIDDLE: ((24, 27, 28, 29), (21, 26, 27, 28), (20, 25, 27, 28)),
}
# How many points above that it takes for the odds of a knock to grow by a factor of e.
_EXPERT_SPREAD = {TurnKind.GROWING: 1.0, TurnKind.PILE: 1.5, TurnKind.MIDDLE: 1.5}


@dataclass(frozen=True, slots=True)
class Style:
    marks: tuple[float, ...]  # the score at which it knocks, by lap; the last holds for all later laps
    spread: float = 0  # 0 if it always knocks at the mark and never below
    whim: float = 0  # the chance that it knocks in a turn anyway
    slip: float = 0  # the chance that it discards at random
    worth_taking: float | None = None  # the least gain for which it takes a card; None if it looks ahead instead
    first_lap: int = 0  # in which the rules let it knock

    def knock_chances(self, lap: int) -> Array:
        """[half points]: the chance that it knocks in this lap, counted from 0, if nobody has yet."""
        return _knock_chances(self, lap)

    def drawn_marks(self, lap: int, worlds: int, rng: np.random.Generator) -> Array:
        """Draw a mark for each world, in half points, so that it knocks as often as `knock_chances` says."""
        return np.minimum(np.searchsorted(self.knock_chances(lap), rng.random(worlds)), NEVER).astype(np.uint8)


Styles = Mapping[int, Style]  # by seat, for the seats that are known


def style_of(level: Level, seat: int, view: View) -> Style:
    kind, first_lap = view.rules.turn_kind, view.rules.knock_after
    if level is Level.EXPERT:
        return Style(_EXPERT_MARKS[kind][min(len(view.order), 4) - 2], _EXPERT_SPREAD[kind], first_lap=first_lap)
    if level is Level.NORMAL:
        player = character(seat)
        return Style((player.mark(kind),), worth_taking=player.worth_taking, first_lap=first_lap)
    # With a growing hand a whim can come both before and after the draw.
    whim = 1 - (1 - WHIM) ** 2 if kind is TurnKind.GROWING else WHIM
    return Style((BEGINNER.mark(kind),), 0, whim, SLIP, BEGINNER.worth_taking, first_lap)


@lru_cache(maxsize=128)
def _knock_chances(style: Style, lap: int) -> Array:
    scores = np.arange(NEVER + 1) / 2
    above = scores - style.marks[min(lap, len(style.marks) - 1)]
    meant = (1 + np.tanh(above / style.spread / 2)) / 2 if style.spread else above >= 0
    chances: Array = np.maximum(meant, style.whim * (scores >= LEAST_FOR_A_WHIM)) * (lap >= style.first_lap)
    return chances
