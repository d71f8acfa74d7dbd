"""Imagined worlds under the quick rules, where all that is known of a hand is its size and that it has not knocked."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from bot.engine import DECK, DRAW, KNOCK, THIRTY_ONE, Move, View
from bot.engine.view import tells_of
from bot.players.expert.habits import MARKS, PICK_UPS, mark_chances, paths, pick
from bot.players.expert.hands import CARD_NUMBERS, PACKED_VALUES, Array, half_points
from bot.players.expert.outcomes import LAPS, Judge, Outlook, places

WORLDS = 6000


def weigh(view: View, moves: Sequence[Move], rng: np.random.Generator, effort: int) -> list[Outlook]:
    seats, worlds = places(view), WORLDS * effort
    seen = tells_of(view.history, dict.fromkeys(seats, 0), view.rules)
    track = np.empty((LAPS + 2, len(seats), worlds), np.uint8)
    marks = np.empty((len(seats) - 1, worlds), np.uint8)
    for place, seat in enumerate(seats[:-1]):
        order, below = _ranked(min(seen[seat].picked_up, PICK_UPS))
        if seen[seat].declined_at is None:
            below = np.full_like(below, below[-1])
        mark = pick(mark_chances(view.tells[seat], False) * (below + 1e-6), worlds, rng)
        path = order.take((rng.random(worlds) * below.take(mark)).astype(np.intp))
        laps = np.minimum(seen[seat].picked_up + np.arange(LAPS + 2), PICK_UPS)
        track[:, place] = paths(False)[laps].take(path, axis=1)
        marks[place] = MARKS.take(mark)
    mine = _own_scores(view, worlds, rng)
    judge, outlooks = Judge(view), []
    for move in moves:
        track[:, -1] = mine[1:] if move == DRAW else mine[:-1]
        outlooks.append(judge.knock(move, track) if move == KNOCK else judge.play_on(move, track, marks))
    return outlooks


@cache
def _ranked(picked_up: int) -> tuple[Array, Array]:
    """The paths that have not made thirty-one, lowest score first, and how many of them lie below each mark."""
    grown = paths(False)
    order = np.flatnonzero((grown[: picked_up + 1] != 2 * THIRTY_ONE).all(axis=0))
    order = order[grown[picked_up, order].argsort(kind="stable")].astype(np.int16)
    below = np.searchsorted(grown[picked_up, order], MARKS)
    below[-1] = len(order)
    return order, below


def _own_scores(view: View, worlds: int, rng: np.random.Generator) -> Array:
    """[cards drawn from now, world]. Every unseen card comes next in the same number of worlds."""
    unseen = PACKED_VALUES[[CARD_NUMBERS[card] for card in DECK if card not in view.hand]]
    rings = rng.permuted(np.tile(unseen, (-(-worlds // len(unseen)), 1)), axis=1)
    totals = np.empty((LAPS + 3, worlds), np.uint32)
    totals[0] = PACKED_VALUES[[CARD_NUMBERS[card] for card in view.hand]].sum()
    for drawn in range(LAPS + 2):
        totals[drawn + 1] = totals[drawn] + np.roll(rings, drawn, axis=1).reshape(-1)[:worlds]
    return half_points(totals)
