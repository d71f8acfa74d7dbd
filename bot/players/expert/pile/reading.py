"""What an opponent holds under the classic rules, worked out from what it took, threw and left."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from bot.engine import TAKE, THIRTY_ONE, View
from bot.engine.view import Turn
from bot.players.expert.arrays import CARD_NUMBERS, Array
from bot.players.expert.habits import MARKS
from bot.players.expert.pile.hands import HANDS, hands
from bot.players.expert.styles import Picking

_REMEMBERED_TURNS = 10
_HALF_POINTS = np.arange(64)
_NEXT_TO_NEVER = 0.001


class _Acts(NamedTuple):
    """How likely each act is, by the half points at stake."""

    leaves: Array  # the top of the pile
    throws: Array  # other than the best card
    takes: Array


@cache
def _acts(picking: Picking | None) -> _Acts:
    """Give the likelihoods for a rule of thumb, or for anyone. No act is ruled out, since people do odd things."""
    if picking is None:
        leaves = np.interp(_HALF_POINTS, [0, 2, 4, 6, 12], [1, 0.8, 0.7, 0.1, 0.02])
        throws = np.interp(_HALF_POINTS, [0, 2, 6], [0.08, 0.02, 0.003])
        takes = np.interp(_HALF_POINTS, [0, 2, 4, 6], [0.03, 0.25, 0.35, 1])
    else:
        takes = np.where(2 * picking.worth_taking <= _HALF_POINTS, 1, _NEXT_TO_NEVER)
        leaves = 1 + _NEXT_TO_NEVER - takes
        throws = np.where(_HALF_POINTS, _NEXT_TO_NEVER, 0.08) + picking.slip / 4
    return _Acts(*(each.astype(np.float32) for each in (leaves, throws, takes)))


def knock_chances(mark_chances: Array, lap: int) -> Array:
    """Give the chance, by half points, that an opponent with a guessed mark knocks. It is the same in every lap."""
    reached: Array = (MARKS[:, None] <= _HALF_POINTS).T @ mark_chances
    return reached


def hand_weights(
    view: View, turns: list[Turn], knock_chances_in: Callable[[int], Array], picking: Picking | None
) -> Array:
    """Weigh each three-card hand, given one opponent's turns in this round and how likely it is to knock in a lap."""
    table = hands(view.rules.three_of_a_kind)

    def knocks(lap: int) -> Array:
        chances: Array = np.minimum(knock_chances_in(lap), 0.995).astype(np.float32) + 0.001
        return chances.take(table.score)

    knocked = bool(turns) and turns[-1].knocked
    exchanges = turns[:-1] if knocked else turns
    played = tuple(exchanges[-_REMEMBERED_TURNS:])
    weights = _after(played[:-1], view.rules.three_of_a_kind, picking)
    if played:
        # Scores only rise, so the last chance to knock that it let go says all that the earlier ones do.
        knock_came_first = view.knocker is not None and not knocked and _played_since_knock(view, played[-1].seat)
        declined = weights if knock_came_first else weights * (1 - knocks(len(exchanges) - 1))
        weights = _step(declined, played[-1], view.rules.three_of_a_kind, picking)
    return weights * knocks(len(turns) - 1) if knocked else weights


def _played_since_knock(view: View, seat: int) -> bool:
    movers = [mover for mover, _ in reversed(view.history)]
    return view.knocker is not None and movers.index(seat) < movers.index(view.knocker)


@lru_cache(maxsize=16)
def _after(turns: tuple[Turn, ...], three_of_a_kind: bool, picking: Picking | None) -> Array:
    if turns:
        return _step(_after(turns[:-1], three_of_a_kind, picking), turns[-1], three_of_a_kind, picking)
    dealt: Array = (hands(three_of_a_kind).score != 2 * THIRTY_ONE).astype(np.float32)
    return dealt


def _step(before: Array, turn: Turn, three_of_a_kind: bool, picking: Picking | None) -> Array:
    """Carry the weights through a turn. The four cards held in mid-turn were the new hand and the card thrown."""
    assert turn.offered and turn.threw
    table, offered, threw = hands(three_of_a_kind), CARD_NUMBERS[turn.offered], CARD_NUMBERS[turn.threw]
    acts, with_thrown = _acts(picking), table.number[threw].reshape(-1)
    if turn.pick_up == TAKE:
        with_taken = table.number[offered].reshape(-1)
        both = (with_thrown < HANDS) & (with_taken < HANDS)
        old = with_thrown[both]
        after = np.zeros(HANDS, np.float32)
        after[with_taken[both]] = before[old] * acts.takes.take(table.gain[offered, old])
    else:
        left = before * acts.leaves.take(table.gain[offered])
        by_pair = np.append(left, np.float32(0)).take(with_thrown)
        after = left + by_pair.take(table.pairs).sum(axis=0)
    after *= np.maximum(acts.throws.take(table.gain[threw]), table.thrown[threw] == threw)
    after[with_thrown[with_thrown < HANDS]] = 0
    after[table.score == 2 * THIRTY_ONE] = 0
    after /= max(after.sum(), 1e-30)
    return after
