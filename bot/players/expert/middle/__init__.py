"""The expert in Schwimmen. It weighs whole turns: a take together with its discard, and so what it leaves behind."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from bot.engine import KEEP, KNOCK, PASS, SWAP, SWITCH, THIRTY_ONE, Action, Hand, Move, View
from bot.engine.cards import without
from bot.engine.moves import DISCARDS
from bot.engine.rules import THREE_ACES
from bot.players.expert.arrays import Array, generator
from bot.players.expert.middle.hands import NUMBERS, POINT, Aim, hands
from bot.players.expert.middle.playout import NO_KNOCK, Positions, Worlds, play_out
from bot.players.expert.middle.worlds import imagine
from bot.players.expert.outcomes import Outlook, places, settled
from bot.players.expert.styles import Styles

WORLDS = 300
_MOST_EXCHANGES = 4
_HOPELESS_EXCHANGE = 4 * POINT  # below the best
_HOPELESS_KNOCK = 16


class _Plan(NamedTuple):
    """The moves that finish this turn, with the hand and the middle that it leaves."""

    move: Move
    then: Move | None
    hand: Hand
    middle: Hand


def choose(view: View, rng: Random) -> Move:
    plans = _worth_weighing(view)
    if len({plan.move for plan in plans}) == 1:
        return plans[0].move
    return max(_outlooks(view, plans, generator(rng), WORLDS, {}), key=lambda each: each.win_chance).move


def weigh(view: View, moves: Sequence[Move], rng: np.random.Generator, effort: int, styles: Styles) -> list[Outlook]:
    """Give an outlook for each move, and for a take, one for each discard that may follow."""
    return _outlooks(view, _plans(view, moves), rng, WORLDS * effort, styles)


def _plans(view: View, moves: Sequence[Move]) -> list[_Plan]:
    plans = []
    for move in moves:
        if move.card is None:
            hand, middle = (view.middle, view.hand) if move == SWAP else (view.hand, view.middle)
            plans.append(_Plan(move, None, hand, middle))
        elif move.action is Action.DISCARD:
            plans.append(_Plan(move, None, without(view.hand, move.card), (*view.middle, move.card)))
        else:
            left = without(view.middle, move.card)
            plans += [
                _Plan(move, DISCARDS[card], (*without(view.hand, card), move.card), (*left, card)) for card in view.hand
            ]
    return plans


def _worth_weighing(view: View) -> list[_Plan]:
    """List the plans that are not plainly bad, the most promising first."""
    plans = _plans(view, view.legal)
    if KEEP in view.legal:
        return plans
    table, aim = hands(), Aim.PROMISE if view.knocker is None else Aim.SCORE
    worth = {plan: int(table.worth[aim, table.of(plan.hand)]) for plan in plans if plan.move != KNOCK}
    ranked = sorted(worth, key=lambda plan: -worth[plan])
    if view.rules.score(ranked[0].hand) >= THIRTY_ONE:
        return ranked[:1]
    good = [plan for plan in ranked[:_MOST_EXCHANGES] if worth[plan] >= worth[ranked[0]] - _HOPELESS_EXCHANGE]
    return good + [plan for plan in plans if plan.move == KNOCK and view.score >= _HOPELESS_KNOCK]


def _outlooks(view: View, plans: list[_Plan], rng: np.random.Generator, count: int, styles: Styles) -> list[Outlook]:
    worlds = imagine(view, count, rng, styles)
    scores = play_out(_positions(view, plans, worlds), worlds)
    aces = scores == 2 * THREE_ACES
    losing = np.where(aces.any(axis=0), ~aces, scores == scores.min(axis=0))
    lives = np.array([[view.lives[seat]] for seat in places(view)], np.int8)
    wins, losses = (each.reshape(len(plans), count) for each in settled(losing.view(np.int8), lives))
    return [Outlook(plan.move, wins[row], losses[row], plan.then) for row, plan in enumerate(plans)]


def _positions(view: View, plans: list[_Plan], worlds: Worlds) -> Positions:
    """Set up each plan in each world, as things stand once this turn is over."""
    table, seats, count = hands(), places(view), worlds.held.shape[1]

    def by_plan(values: Sequence[object]) -> Array:
        return np.repeat(np.array(values, np.intp).T, count, axis=-1)

    own = by_plan([[NUMBERS[card] for card in plan.hand] for plan in plans])
    if choosing := KEEP in view.legal:
        spare, switches = np.tile(worlds.deck[:3], len(plans)), by_plan([plan.move == SWITCH for plan in plans])
        own, middle = np.where(switches, spare, own), np.where(switches, own, spare)
    else:
        middle = by_plan([[NUMBERS[card] for card in plan.middle] for plan in plans])
    passes = _passes(view) + 1 if view.knocker is None else 0
    ends_at = NO_KNOCK if view.knocker is None else seats.index(view.knocker)
    return Positions(
        number=np.arange(len(plans) * count),
        world=np.tile(np.arange(count), len(plans)),
        held=np.vstack([np.tile(worlds.held, len(plans)), table.numbered(own)]),
        middle=middle,
        passes=by_plan([passes if plan.move == PASS else 0 for plan in plans]),
        dealt=np.full(len(plans) * count, 3 if choosing else 0),
        ends_at=by_plan([len(seats) - 1 if plan.move == KNOCK else ends_at for plan in plans]),
    )


def _passes(view: View) -> int:
    """Count the passes in a row on this middle."""
    in_a_row = next((back for back, (_, move) in enumerate(reversed(view.history)) if move != PASS), 0)
    return in_a_row % len(view.order)
