"""Turns imagined scores into chips lost and chances of winning the game.

Under the quick and classic rules the input is a track: `track[lap, place, world]` is a score in half points.
Places run clockwise from the expert's left, so its own is the last. Lap 0 is now, with its own turn made;
lap 1 is after everyone's next turn.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bot.engine import DRAW, THIRTY_ONE, Move, View
from bot.players.expert.arrays import Array
from bot.players.expert.styles import Knocking, Styles

_LAPS = 4
_LAPS_AGAINST_KNOWN_BOTS = 10
_THIRTY_ONE = 2 * THIRTY_ONE
_NOBODY = -1
# A seat's chance of winning the game is close to its share of these weights, by the losses it can still take.
WEIGHTS = (np.arange(12) ** 1.3 * np.exp(0.2 * np.arange(12))).astype(np.float32)


@dataclass(frozen=True, slots=True)
class Outlook:
    """How one move turns out in each world."""

    move: Move
    wins: Array  # the chance of then winning the game
    losses: Array  # own chips lost in this round
    then: Move | None = None  # the discard that goes with a take from the middle

    @property
    def win_chance(self) -> float:
        return float(self.wins.mean())

    @property
    def chips_lost(self) -> float:
        return float(self.losses.mean())

    @property
    def risk(self) -> float:
        """The chance of losing anything in this round."""
        return float((self.losses > 0).mean())


def laps_ahead(styles: Styles) -> int:
    """Say how far to look. A track has two laps more: lap 0, and the last turns after a late knock.

    A guessed habit says little about a distant lap, while known bots, experts above all, may hold out that long.
    """
    return _LAPS_AGAINST_KNOWN_BOTS if styles else _LAPS


def places(view: View) -> tuple[int, ...]:
    """The live seats in the order of a track."""
    after = view.order.index(view.seat) + 1
    return view.order[after:] + view.order[:after]


def settled(losses: Array, lives: Array) -> tuple[Array, Array]:
    """Turn losses[place, world] into the last place's chance of winning the game and the chips that it pays."""
    losses = np.minimum(losses, lives)
    losses *= (losses < lives).any(axis=0)  # nobody loses if everyone would be out
    weights = WEIGHTS.take(lives - losses)
    return weights[-1] / weights.sum(axis=0), losses[-1]


class Judge:
    """Scores the tracks of one decision, under the quick or the classic rules."""

    def __init__(self, view: View, *, knock_is_the_turn: bool) -> None:
        """`knock_is_the_turn` says that a knock comes instead of a pick-up, and not after one."""
        seats = places(view)
        self._rules = view.rules
        self._knock_is_the_turn = knock_is_the_turn
        self._knock_lag = 1 if knock_is_the_turn else 0  # such a knock is made on the score of the lap before
        self._cards_left = view.cards_left
        self._me = len(seats) - 1
        self._places = np.arange(len(seats))[:, None]
        self._lives = np.array([[view.lives[seat]] for seat in seats], np.int8)
        self._knocker = None if view.knocker is None else seats.index(view.knocker)

    def knock(self, move: Move, track: Array) -> Outlook:
        """Judge a knock by the expert now."""
        return Outlook(move, *self._after_knock(self._frozen(track), 0, self._me))

    def play_on(self, move: Move, track: Array, knocking: Sequence[Knocking]) -> Outlook:
        """Judge any other move. Opponents knock as `knocking[place]` says, and the expert when it pays."""
        track = self._frozen(track)
        if self._knocker is not None:
            return Outlook(move, *self._last_turns(track, self._knocker))
        end, wins, losses = self._without_my_knock(track, knocking)
        size = len(self._places)
        for lap in range(len(track) - 3, -1 if move == DRAW and not self._knock_is_the_turn else 0, -1):
            score = track[lap - self._knock_lag, self._me]
            may_knock = end > lap * size + self._me - self._knock_lag
            knock_wins, knock_losses = self._after_knock(track, lap, self._me)
            gains = np.bincount(score, (knock_wins - wins) * may_knock, minlength=256)
            knocks = may_knock & (score > 254 - np.cumsum(gains[::-1]).argmax())
            wins, losses = np.where(knocks, knock_wins, wins), np.where(knocks, knock_losses, losses)
        return Outlook(move, wins, losses)

    def _frozen(self, track: Array) -> Array:
        """Keep every score as it is from the turn on which the deck runs out."""
        size = len(self._places)
        turns = track.reshape(-1, track.shape[2])
        for turn in range(size + self._cards_left, len(turns)):
            turns[turn] = turns[turn - size]
        return turns.reshape(track.shape)

    def _without_my_knock(self, track: Array, knocking: Sequence[Knocking]) -> tuple[Array, Array, Array]:
        """Find the turn on which each world's round ends if the expert never knocks, and how."""
        size, worlds = track.shape[1:]
        made = track[:-1] == _THIRTY_ONE
        knocks = np.zeros_like(made)
        for lap, scores in enumerate(track[:-2] if self._knock_is_the_turn else track[1:-1]):
            for place, opponent in enumerate(knocking):
                knocks[lap + 1, place] = opponent.knocks(lap, scores[place])
        made[0, :-1] = False
        if self._knock_is_the_turn:
            made &= ~knocks
        else:
            knocks &= ~made
        last = min(size * len(made), size + self._cards_left) - 1
        stops = (made | knocks).reshape(-1, worlds)[: last + 1]
        stops[last] = True
        end = stops.argmax(axis=0)
        lap, place = np.divmod(end, size)
        knocked = knocks.reshape(-1).take(end * worlds + np.arange(worlds))
        laps = np.where(knocked, self._showdown_laps(lap, place), lap - (self._places > place))
        scores = track.reshape(-1).take((laps * size + self._places) * worlds + np.arange(worlds))
        return end, *self._pay(scores, np.where(knocked, place, _NOBODY), ~knocked | self._rules.thirty_one_after_knock)

    def _showdown_laps(self, lap: Array | int, knocker: Array | int) -> Array:
        """For each place, the lap of its last turn after a knock."""
        laps: Array = lap + (self._places <= knocker)
        return laps if self._rules.knocker_draws_last else laps - 2 * (self._places == knocker)

    def _after_knock(self, track: Array, lap: int, knocker: int) -> tuple[Array, Array]:
        laps = np.maximum(self._showdown_laps(lap, knocker), 0)
        return self._pay(track[laps[:, 0], self._places[:, 0]], knocker, self._rules.thirty_one_after_knock)

    def _last_turns(self, track: Array, knocker: int) -> tuple[Array, Array]:
        still_to_play = self._places <= knocker if self._rules.knocker_draws_last else self._places < knocker
        if knocker == self._me:
            still_to_play[:] = False
        return self._pay(np.where(still_to_play, track[1], track[0]), knocker, self._rules.thirty_one_after_knock)

    def _pay(self, scores: Array, knocker: Array | int, thirty_one_counts: Array | bool) -> tuple[Array, Array]:
        lowest = scores == scores.min(axis=0)
        lowest_knocker = lowest & (self._places == knocker)
        alone = lowest.sum(axis=0, dtype=np.int8) == 1
        losses = lowest.view(np.int8) + (lowest_knocker & alone)
        if self._rules.knocker_wins_ties:
            losses -= lowest_knocker & ~alone
        made = scores == _THIRTY_ONE
        return settled(np.where(made.any(axis=0) & thirty_one_counts, ~made, losses), self._lives)
