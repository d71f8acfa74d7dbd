"""The expert under the quick rules, where all that is known of a hand is its size and that it has not knocked."""

from collections.abc import Sequence
from functools import cache
from random import Random

import numpy as np

from bot.engine import DECK, DRAW, KNOCK, THIRTY_ONE, Move, Tell, View
from bot.engine.view import tells_of
from bot.players.expert.arrays import CARD_NUMBERS, PACKED_VALUES, Array, generator, half_points, pick
from bot.players.expert.habits import MARKS, NO_CEILING, PICK_UPS, Habits, shuffled_decks
from bot.players.expert.outcomes import Judge, Outlook, laps_ahead, places
from bot.players.expert.styles import AtMarks, BotStyle, InStyle, Knocking, Styles

WORLDS = 6000


@cache
def _paths() -> Array:
    decks = shuffled_decks(len(DECK))
    totals, scores = PACKED_VALUES[decks[0]] + PACKED_VALUES[decks[1]], []
    for card in decks[2 : PICK_UPS + 3]:
        totals += PACKED_VALUES[card]
        scores.append(half_points(totals))
    return np.array(scores)


_HABITS = Habits(_paths, usual_mark=21)
_CEILINGS = {NO_CEILING: 1, 2 * 20: 0.4, 2 * 24: 0.3}  # in half points, with how common each is


def choose(view: View, rng: Random) -> Move:
    if DRAW in view.legal or len(view.legal) == 1:
        return view.legal[0]  # a card never lowers a score, so it always draws first
    return max(weigh(view, view.legal, generator(rng), 1, {}), key=lambda each: each.win_chance).move


def weigh(view: View, moves: Sequence[Move], rng: np.random.Generator, effort: int, styles: Styles) -> list[Outlook]:
    seats, worlds, laps = places(view), WORLDS * effort, laps_ahead(styles)
    this_round = tells_of(view.history, dict.fromkeys(view.order, 0), view.rules)
    track = np.empty((laps + 2, len(seats), worlds), np.uint8)
    knocking: list[Knocking] = []
    for place, seat in enumerate(seats[:-1]):
        drawn = this_round[seat].picked_up
        if seat in styles:
            path = _paths_in_style(styles[seat], drawn, worlds, rng)
            knocking.append(InStyle(styles[seat], drawn, laps, worlds, rng))
        else:
            path, habits = _guessed(view.tells[seat], this_round[seat], worlds, rng)
            knocking.append(habits)
        track[:, place] = _paths()[np.minimum(drawn + np.arange(laps + 2), PICK_UPS)].take(path, axis=1)
    mine = _own_scores(view, laps, worlds, rng)
    judge, outlooks = Judge(view, knock_is_the_turn=False), []
    for move in moves:
        track[:, -1] = mine[1:] if move == DRAW else mine[:-1]
        outlooks.append(judge.knock(move, track) if move == KNOCK else judge.play_on(move, track, knocking))
    return outlooks


def _guessed(tells: tuple[Tell, ...], this_round: Tell, worlds: int, rng: np.random.Generator) -> tuple[Array, AtMarks]:
    """Draw a steady habit for each world, and a path on which that habit would not have knocked."""
    if not any(tell.knocked_early for tell in tells):
        tells, this_round = tuple(map(_allowing_for_manners, tells)), _allowing_for_manners(this_round)
    order, scores = _ranked(min(this_round.picked_up, PICK_UPS))
    ceilings, marks = np.array(list(_CEILINGS), np.uint8).repeat(len(MARKS)), np.tile(MARKS, len(_CEILINGS))
    below = np.searchsorted(scores, marks)
    ruled_out = np.maximum(np.searchsorted(scores, ceilings, side="right") - below, 0)
    if this_round.declined_at is None:
        ruled_out[:] = 0
    # The paths that a habit rules out lie together in `order`, so a rank among the others steps over them.
    left = len(order) - ruled_out
    habit = pick(_HABITS.chances(tells, _CEILINGS).reshape(-1) * (left + 1e-6), worlds, rng)
    rank = (rng.random(worlds) * left.take(habit)).astype(np.intp)
    rank += (rank >= below.take(habit)) * ruled_out.take(habit)
    return order.take(rank, mode="clip"), AtMarks(marks.take(habit), ceilings.take(habit))


def _allowing_for_manners(tell: Tell) -> Tell:
    """Ignore a pass that a built-in bot would have made on any hand, because another seat had had no turn."""
    return tell._replace(declined_at=None) if tell.early and tell.declined_at == 1 else tell


def _paths_in_style(style: BotStyle, drawn: int, worlds: int, rng: np.random.Generator) -> Array:
    """Draw paths on which a bot of this style would not have knocked yet."""
    so_far = _paths()[: min(drawn, PICK_UPS) + 1]
    weights = (so_far != 2 * THIRTY_ONE).all(axis=0).astype(float)
    for lap, scores in enumerate(so_far[1:]):
        weights *= 1 - style.knock_chances(lap).take(scores) + 1e-6
    return pick(weights, worlds, rng)


@cache
def _ranked(picked_up: int) -> tuple[Array, Array]:
    """List the paths that have not made thirty-one, lowest score first, and their scores."""
    grown = _paths()
    order = np.flatnonzero((grown[: picked_up + 1] != 2 * THIRTY_ONE).all(axis=0))
    order = order[grown[picked_up, order].argsort(kind="stable")].astype(np.int16)
    return order, grown[picked_up, order]


def _own_scores(view: View, laps: int, worlds: int, rng: np.random.Generator) -> Array:
    """Give its own scores as [cards drawn from now, world]. Every unseen card comes next equally often."""
    unseen = PACKED_VALUES[[CARD_NUMBERS[card] for card in DECK if card not in view.hand]]
    rings = rng.permuted(np.tile(unseen, (-(-worlds // len(unseen)), 1)), axis=1)
    totals = np.empty((laps + 3, worlds), np.uint32)
    totals[0] = PACKED_VALUES[[CARD_NUMBERS[card] for card in view.hand]].sum()
    for drawn in range(laps + 2):
        totals[drawn + 1] = totals[drawn] + np.roll(rings, drawn, axis=1).reshape(-1)[:worlds]
    return half_points(totals)
