"""How a bot of a known level plays, in a form that can be played out in thousands of worlds at once."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from bot.engine import Level, TurnKind, View
from bot.players.expert.arrays import Array
from bot.players.simple import BEGINNER, LEAST_FOR_A_WHIM, SLIP, WHIM, character

_SCORES = np.arange(256) / 2
BANDS = 12

# How often the expert knocks, from `python -m benchmarks.calibration fit`. The coach imitates it from these tables,
# since a real expert in each world would take minutes. Each kind of turn has one table for two live seats, and then one
# for more. A table has a row for each of laps 1, 2, 3 and later, and in it a percentage for each band of scores:
# under 12, 12 and 13, 14 and 15, and so on up to 32 and over.
EXPERT_KNOCKS = {
    TurnKind.GROWING: (
        (
            (4, 4, 2, 8, 12, 16, 38, 13, 36, 40, 20, 67),
            (0, 1, 3, 2, 7, 19, 30, 30, 22, 12, 2, 24),
            (0, 0, 0, 0, 1, 4, 11, 6, 10, 8, 10, 8),
            (0, 0, 0, 0, 0, 0, 1, 1, 2, 3, 5, 10),
        ),
        (
            (11, 10, 23, 76, 92, 86, 47, 20, 14, 0, 22, 0),
            (11, 14, 24, 81, 92, 73, 56, 38, 20, 9, 21, 19),
            (3, 3, 2, 33, 46, 61, 47, 39, 46, 18, 11, 9),
            (3, 3, 1, 22, 9, 10, 7, 20, 11, 24, 11, 55),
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


class Picking(NamedTuple):
    """The rule of thumb by which a simple bot exchanges cards."""

    worth_taking: float  # the least gain for which it takes the pile
    slip: float = 0  # the chance that it discards at random


@dataclass(frozen=True, slots=True)
class BotStyle:
    """When a bot knocks, and how it exchanges cards."""

    knocks: Array  # [lap, half points] -> the chance that it knocks; the last row holds for all later laps
    picking: Picking | None = None  # None if it looks ahead instead

    def knock_chances(self, lap: int) -> Array:
        """Give the chance, by half points, that it knocks in this lap, counted from 0, if nobody has yet."""
        chances: Array = self.knocks[min(lap, len(self.knocks) - 1)]
        return chances


Styles = Mapping[int, BotStyle]  # by seat, for the seats that are known


def style_of(level: Level, seat: int, view: View) -> BotStyle:
    kind = view.rules.turn_kind
    first_lap = _first_lap_to_knock(seat, view)
    if level is Level.EXPERT:
        at_two_seats, at_more = EXPERT_KNOCKS[kind]
        percent = np.array(at_more if len(view.order) > 2 else at_two_seats)
        return BotStyle(_once_allowed(percent[:, band_of(_SCORES)] / 100, first_lap))
    if level is Level.NORMAL:
        player = character(seat)
        knocks = np.array([player.mark(kind) <= _SCORES], float)
        return BotStyle(_once_allowed(knocks, first_lap), Picking(player.worth_taking))
    # With a growing hand a whim can come both before and after the draw.
    whim = 1 - (1 - WHIM) ** 2 if kind is TurnKind.GROWING else WHIM
    knocks = np.maximum(BEGINNER.mark(kind) <= _SCORES, whim * (_SCORES >= LEAST_FOR_A_WHIM))
    return BotStyle(_once_allowed(knocks[None], first_lap), Picking(BEGINNER.worth_taking, SLIP))


def _first_lap_to_knock(seat: int, view: View) -> int:
    """Give the lap, counted from 0, from which the house rules and its manners let a built-in bot knock."""
    waits_for_others = view.rules.turn_kind is TurnKind.GROWING and seat != view.order[-1]
    return max(view.rules.knock_after, 1) if waits_for_others else view.rules.knock_after


def _once_allowed(knocks: Array, first_lap: int) -> Array:
    """Take the knocks out of the laps before the first in which one may come."""
    laps = np.arange(max(len(knocks), first_lap + 1))
    allowed: Array = knocks.take(laps, axis=0, mode="clip") * (laps >= first_lap)[:, None]
    return allowed


class Knocking(Protocol):
    """When one seat knocks, in each of the imagined worlds."""

    def knocks(self, ahead: int, scores: Array, worlds: Array | slice = slice(None)) -> Array:
        """Say whether it knocks on these scores in these worlds, `ahead` turns of its own after its next."""


@dataclass(frozen=True, slots=True)
class AtMarks:
    """Knocking as soon as the score reaches a mark, which differs from world to world."""

    marks: Array
    ceilings: Array | None = None  # the scores above which it plays on instead

    def knocks(self, ahead: int, scores: Array, worlds: Array | slice = slice(None)) -> Array:
        reached = scores >= self.marks[worlds]
        return reached if self.ceilings is None else reached & (scores <= self.ceilings[worlds])


class InStyle:
    """Knocking by a style's chances. The dice are thrown once, so that all moves are compared on the same luck."""

    def __init__(self, style: BotStyle, next_lap: int, laps: int, worlds: int, rng: np.random.Generator) -> None:
        self._chances = [style.knock_chances(next_lap + ahead) for ahead in range(laps)]
        self._dice = rng.random((laps, worlds), np.float32)

    def knocks(self, ahead: int, scores: Array, worlds: Array | slice = slice(None)) -> Array:
        knocks: Array = self._chances[ahead].take(scores) > self._dice[ahead][worlds]
        return knocks
