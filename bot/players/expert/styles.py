"""How a bot of a known level plays, in a form that can be played out in thousands of worlds at once."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from bot.engine import Level, TurnKind, View
from bot.players.expert.arrays import Array
from bot.players.expert.imitation import EXPERT_KNOCKS, band_of
from bot.players.simple import BEGINNER, LEAST_FOR_A_WHIM, SLIP, WHIM, character

_SCORES = np.arange(256) / 2


class Picking(NamedTuple):
    """The rule of thumb by which a simple bot exchanges cards."""

    worth_taking: float  # the least gain for which it takes the pile
    slip: float = 0  # the chance that it discards at random


@dataclass(frozen=True, slots=True)
class Style:
    knocks: Array  # [lap, half points] -> the chance that it knocks; the last row holds for all later laps
    picking: Picking | None = None  # None if it looks ahead instead

    def knock_chances(self, lap: int) -> Array:
        """[half points]: the chance that it knocks in this lap, counted from 0, if nobody has yet."""
        chances: Array = self.knocks[min(lap, len(self.knocks) - 1)]
        return chances


Styles = Mapping[int, Style]  # by seat, for the seats that are known


def style_of(level: Level, seat: int, view: View) -> Style:
    kind = view.rules.turn_kind
    first_lap = _first_lap_to_knock(seat, view)
    if level is Level.EXPERT:
        percent = np.array(EXPERT_KNOCKS[kind][len(view.order) > 2])
        return Style(_once_allowed(percent[:, band_of(_SCORES)] / 100, first_lap))
    if level is Level.NORMAL:
        player = character(seat)
        knocks = np.array([player.mark(kind) <= _SCORES], float)
        return Style(_once_allowed(knocks, first_lap), Picking(player.worth_taking))
    # With a growing hand a whim can come both before and after the draw.
    whim = 1 - (1 - WHIM) ** 2 if kind is TurnKind.GROWING else WHIM
    knocks = np.maximum(BEGINNER.mark(kind) <= _SCORES, whim * (_SCORES >= LEAST_FOR_A_WHIM))
    return Style(_once_allowed(knocks[None], first_lap), Picking(BEGINNER.worth_taking, SLIP))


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

    def knocks(self, ahead: int, scores: Array, worlds: Array | slice = slice(None)) -> Array:
        return scores >= self.marks[worlds]


class InStyle:
    """Knocking by a style's chances. The dice are thrown once, so that all moves are compared on the same luck."""

    def __init__(self, style: Style, next_lap: int, laps: int, worlds: int, rng: np.random.Generator) -> None:
        self._chances = [style.knock_chances(next_lap + ahead) for ahead in range(laps)]
        self._dice = rng.random((laps, worlds), np.float32)

    def knocks(self, ahead: int, scores: Array, worlds: Array | slice = slice(None)) -> Array:
        knocks: Array = self._chances[ahead].take(scores) > self._dice[ahead][worlds]
        return knocks
