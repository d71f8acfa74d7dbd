"""Imagined worlds under the classic rules: hands that fit the play so far, a deck, and the pile passed round."""

from collections.abc import Sequence

import numpy as np

from bot.engine import DRAW, KNOCK, TAKE, THIRTY_ONE, Hand, Move, View
from bot.engine.cards import without
from bot.engine.view import turns_of
from bot.players.expert.habits import MARKS, WORTH_TAKING, mark_chances, pick
from bot.players.expert.hands import CARD_NUMBERS, HANDS, Array, Hands, hands
from bot.players.expert.outcomes import LAPS, Judge, Outlook, places
from bot.players.expert.reading import hand_weights

WORLDS = 600
_HOPELESS_KNOCK = 14


def worth_weighing(view: View) -> list[Move]:
    """The legal moves, less those that are plainly bad."""
    table = hands(view.rules.three_of_a_kind)
    if view.legal[0].card:
        kept = {move: table.of(without(view.hand, move.card)) for move in view.legal}
        best = max(kept, key=lambda move: (table.score[kept[move]], table.promise[kept[move]]))
        if table.score[kept[best]] == 2 * THIRTY_ONE:
            return [best]
        return [move for move, hand in kept.items() if table.promise[hand] >= table.promise[kept[best]] - 2]
    hand, top = table.of(view.hand), CARD_NUMBERS[view.pile[-1]]
    moves = [DRAW]
    if table.gain[top, hand] or table.beats_a_draw[top, hand]:
        moves.append(TAKE)
    if KNOCK in view.legal and view.score >= _HOPELESS_KNOCK:
        moves.append(KNOCK)
    return moves


def weigh(view: View, moves: Sequence[Move], rng: np.random.Generator, effort: int) -> list[Outlook]:
    table, worlds = hands(view.rules.three_of_a_kind), WORLDS * effort
    held, marks = _opponents(view, table, worlds, rng)
    deck = _deck(view, table, held, rng)
    judge, outlooks = Judge(view), []
    for move in moves:
        hand, top = _own_turn(view, table, move, deck[0])
        laps = LAPS + 1 if move != KNOCK and view.knocker is None else 1
        track = _track(table, [*held, np.broadcast_to(hand, worlds)], np.broadcast_to(top, worlds), deck, laps)
        outlooks.append(judge.knock(move, track) if move == KNOCK else judge.play_on(move, track, marks))
    return outlooks


def _bits(cards: Hand) -> int:
    return sum(1 << CARD_NUMBERS[card] for card in cards)


def _opponents(view: View, table: Hands, worlds: int, rng: np.random.Generator) -> tuple[Array, Array]:
    """A hand and a knocking mark for each opponent in each world."""
    turns = turns_of(view.history, view.upcard)
    possible = table.bits & _bits(view.hand + view.pile) == 0
    held, marks = [], []
    for seat in places(view)[:-1]:
        chances = mark_chances(view.tells[seat], True)
        weights = hand_weights(view, [turn for turn in turns if turn.seat == seat], chances)
        held.append(pick((weights + np.float32(1e-20)) * possible, 2 * worlds, rng))
        marks.append(MARKS.take(pick(chances, worlds, rng)))
    # Hands are picked one by one, so some worlds give a card to two seats. Keep those that do so least.
    distinct = np.bitwise_count(np.bitwise_or.reduce(table.bits.take(held), axis=0))
    return np.array(held)[:, (~distinct).argsort(kind="stable")[:worlds]], np.array(marks)


def _deck(view: View, table: Hands, held: Array, rng: np.random.Generator) -> Array:
    """[place in the deck, world]: the cards that nobody holds, shuffled."""
    worlds, seen = held.shape[1], _bits(view.hand + view.pile)
    keys = rng.integers(1 << 16, size=(worlds, 52), dtype=np.int32) << 6 | np.arange(52, dtype=np.int32)
    keys[:, [card for card in range(52) if seen >> card & 1]] |= 1 << 30
    keys[np.arange(worlds), table.cards[:, held]] |= 1 << 30
    keys.sort(axis=1)
    return (keys[:, : max(view.cards_left, 1)].T & 63).astype(np.intp)


def _own_turn(view: View, table: Hands, move: Move, drawn: Array) -> tuple[Array | int, Array | int]:
    """The expert's hand and the top of the pile once this turn is over."""
    if move.card:
        return table.of(without(view.hand, move.card)), CARD_NUMBERS[move.card]
    hand, top = table.of(view.hand), view.pile[-1]
    if move == DRAW:
        return table.kept[drawn, hand], table.thrown[drawn, hand]
    if move == KNOCK:
        return hand, CARD_NUMBERS[top]
    swaps = [(table.of((*without(view.hand, card), top)), CARD_NUMBERS[card]) for card in view.hand]
    return max(swaps, key=lambda swap: (table.score[swap[0]], table.promise[swap[0]]))


def _track(table: Hands, held: list[Array], top: Array, deck: Array, laps: int) -> Array:
    """Play on without a knock. Opponents take a good gain; the expert, what beats a draw."""
    track = np.empty((laps + 1, len(held), len(top)), np.uint8)
    track[0] = table.score.take(held)
    top = top.astype(np.intp)
    for turn in range(laps * len(held)):
        lap, place = divmod(turn, len(held))
        offer = top * HANDS + held[place]
        wants = table.beats_a_draw.take(offer) if place == len(held) - 1 else table.gain.take(offer) >= WORTH_TAKING
        # Each turn has a card of the deck set aside for it, so that all moves are compared on the same luck.
        card = np.where(wants, top, deck[(turn + 1) % len(deck)])
        four = card * HANDS + held[place]
        held[place], top = table.kept.take(four), table.thrown.take(four).astype(np.intp)
        track[lap + 1, place] = table.score.take(held[place])
    return track
