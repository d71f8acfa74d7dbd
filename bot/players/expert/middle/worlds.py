"""Imagined Schwimmen worlds: the opponents' hands, the scores at which everyone will knock, and the deck."""

from functools import cache

import numpy as np

from bot.engine import KEEP, View
from bot.players.expert.arrays import Array, fewest_clashes, pick
from bot.players.expert.habits import MARKS, PATHS, PICK_UPS, Habits, shuffled_decks
from bot.players.expert.middle.hands import CARDS, Aim, hands, offered_hand
from bot.players.expert.middle.playout import TURNS, Worlds
from bot.players.expert.middle.reading import Reading, read, seen_bits
from bot.players.expert.outcomes import places
from bot.players.expert.styles import AtMarks, BotStyle, InStyle, Knocking, Styles

_SPARES = 3  # times as many hands are drawn as are needed, since some clash with another seat's
_OUT_OF_CHARACTER = 0.01
# The expert supposes that it will itself knock on these scores in laps 1, 2 and later.
_OWN_STYLE = BotStyle(np.array([np.arange(256) >= 2 * mark for mark in (21, 25, 27)], float))


@cache
def _paths() -> Array:
    """Give the scores of hands that take the first card that raises their score, out of a few that come by."""
    table, decks = hands(), shuffled_decks(CARDS).astype(np.intp)
    hand = table.numbered(decks)
    scores = [table.score[hand]]
    for pick_up in range(PICK_UPS):
        waiting = np.ones(PATHS, bool)
        for step in range(8):
            offered = offered_hand(table.taking[Aim.SCORE, decks[3 + (8 * pick_up + step) % (CARDS - 3)], hand])
            takes = waiting & (table.score[offered] > table.score[hand]) & (offered > 0)
            hand, waiting = np.where(takes, offered, hand), waiting & ~takes
        scores.append(table.score[hand])
    return np.array(scores)


_HABITS = Habits(_paths, usual_mark=25)


def imagine(view: View, count: int, rng: np.random.Generator, styles: Styles) -> Worlds:
    table, turns, seen, seats = hands(), view.turns, seen_bits(view), places(view)
    # The turn after this one, counted from the round's first. The dealer's choice is in `turns` but is no turn.
    next_turn = len(turns) - 1 if view.must_discard else len(turns)
    held, steady_marks = [], {}
    for seat in seats[:-1]:
        if style := styles.get(seat):
            reading = read(view, turns, seat, seen, style)
            held.append(reading.hands.take(pick(_weights_by_style(reading, style), _SPARES * count, rng)))
        else:
            reading = read(view, turns, seat, seen, None)
            hand, steady_marks[seat] = _guessed(reading, _HABITS.mark_chances(view.tells[seat]), _SPARES * count, rng)
            held.append(hand)
    chosen = fewest_clashes(table.bits.take(held), count)
    styles = {**styles, view.seat: _OWN_STYLE}
    knocking: list[Knocking] = [
        InStyle(styles[seat], (next_turn + place) // len(seats), TURNS // len(seats) + 1, count, rng)
        if seat in styles
        else AtMarks(steady_marks[seat].take(chosen))
        for place, seat in enumerate(seats)
    ]
    opponents = np.array(held, np.intp).take(chosen, axis=1)
    aims = [Aim.PROMISE if seat in styles and not styles[seat].picking else Aim.SCORE for seat in seats]
    first_knock = view.rules.knock_after * len(seats) - next_turn
    return Worlds(opponents, _deck(view, seen, opponents, rng), knocking, aims, first_knock)


def _weights_by_style(reading: Reading, style: BotStyle) -> Array:
    weights = reading.weights.copy()
    for lap, scores in reading.declined:
        weights *= 1 - style.knock_chances(lap).take(scores) + _OUT_OF_CHARACTER / 10
    if reading.knocked_in is not None:
        weights *= style.knock_chances(reading.knocked_in).take(hands().score.take(reading.hands)) + 1e-4
    return weights


def _guessed(reading: Reading, chances: Array, count: int, rng: np.random.Generator) -> tuple[Array, Array]:
    """Draw hands and marks that fit each other: a mark is above every score on which the seat did not knock."""
    running = np.append(0, np.cumsum(chances))
    reached = running.take(np.searchsorted(MARKS, np.arange(MARKS[-1] + 1), side="right"))
    passed_over = np.zeros(len(reading.hands))
    for _, scores in reading.declined:
        np.maximum(passed_over, reached.take(scores), out=passed_over)
    at_most = 1 if reading.knocked_in is None else reached.take(hands().score.take(reading.hands))
    fits = np.maximum(at_most - passed_over, 0) + _OUT_OF_CHARACTER * (at_most + _OUT_OF_CHARACTER)
    picked = pick(reading.weights * fits, count, rng)
    least = passed_over.take(picked)
    marks = MARKS.take(np.searchsorted(running[1:], least + (1 - least) * rng.random(count)), mode="clip")
    return reading.hands.take(picked), marks


def _deck(view: View, seen: int, held: Array, rng: np.random.Generator) -> Array:
    """Shuffle the cards that nobody has seen or holds."""
    numbers = np.arange(CARDS)
    gone = (np.bitwise_or.reduce(hands().bits.take(held), axis=0) | seen)[:, None] >> numbers & 1
    keys = gone << 30 | rng.integers(1 << 16, size=gone.shape) << 5 | numbers
    keys.sort(axis=1)
    spare = 3 if KEEP in view.legal else 0
    deck: Array = keys[:, : view.cards_left + spare].T & 31
    return deck
