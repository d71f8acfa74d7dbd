"""The expert under the classic rules. It imagines hands that fit the play so far, a deck, and the pile passed round."""

from collections.abc import Sequence
from functools import cache, partial
from random import Random

import numpy as np

from bot.engine import DECK, DRAW, KNOCK, TAKE, THIRTY_ONE, Hand, Move, View
from bot.engine.cards import without
from bot.players.expert.arrays import CARD_NUMBERS, Array, fewest_clashes, generator, pick
from bot.players.expert.habits import MARKS, PICK_UPS, Habits, shuffled_decks
from bot.players.expert.outcomes import Judge, Outlook, laps_ahead, places
from bot.players.expert.pile.hands import HANDS, PileTables, hands
from bot.players.expert.pile.reading import hand_weights, knock_chances
from bot.players.expert.styles import AtMarks, InStyle, Knocking, Picking, Styles

WORLDS = 600
_HOPELESS_KNOCK = 14
_USUAL = Picking(worth_taking=3)  # most opponents leave a smaller gain on the pile, and draw


@cache
def _paths() -> Array:
    table, decks = hands(False), shuffled_decks(len(DECK))
    hand = table.number[decks[0], decks[1], decks[2]]
    scores = [table.score[hand]]
    for offered, drawn in zip(decks[3::2][:PICK_UPS], decks[4::2], strict=False):
        takes = _takes(table, _USUAL, offered.astype(np.intp) * HANDS + hand)
        hand = table.kept[np.where(takes, offered, drawn), hand]
        scores.append(table.score[hand])
    return np.array(scores)


_HABITS = Habits(_paths, usual_mark=24)


def choose(view: View, rng: Random) -> Move:
    moves = _worth_weighing(view)
    if len(moves) == 1:
        return moves[0]
    return max(weigh(view, moves, generator(rng), 1, {}), key=lambda each: each.win_chance).move


def _worth_weighing(view: View) -> list[Move]:
    """List the legal moves, less those that are plainly bad."""
    table = hands(view.rules.three_of_a_kind)
    if view.must_discard:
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


def weigh(view: View, moves: Sequence[Move], rng: np.random.Generator, effort: int, styles: Styles) -> list[Outlook]:
    table, worlds = hands(view.rules.three_of_a_kind), WORLDS * effort
    held, knocking = _opponents(view, table, worlds, rng, styles)
    deck = _deck(view, table, held, rng)
    judge, outlooks = Judge(view, knock_is_the_turn=True), []
    known = {seat: style.picking for seat, style in styles.items()} | {view.seat: None}
    by_place = [known.get(seat, _USUAL) for seat in places(view)]
    luck = int(rng.integers(1 << 62))
    for move in moves:
        hand, top = _own_turn(view, table, move, deck[0])
        laps = laps_ahead(styles) + 1 if move != KNOCK and view.knocker is None else 1
        start = [*held, np.broadcast_to(hand, worlds)]
        track = _track(table, start, np.broadcast_to(top, worlds), deck, laps, by_place, luck)
        outlooks.append(judge.knock(move, track) if move == KNOCK else judge.play_on(move, track, knocking))
    return outlooks


def _bits(cards: Hand) -> int:
    return sum(1 << CARD_NUMBERS[card] for card in cards)


def _opponents(
    view: View, table: PileTables, worlds: int, rng: np.random.Generator, styles: Styles
) -> tuple[Array, list[Knocking]]:
    """Draw the opponents' hands as [place, world], and when each will knock."""
    seats, turns = places(view)[:-1], view.turns
    possible = table.bits & _bits(view.hand + view.pile) == 0
    held, knocking = [], list[Knocking]()
    for seat in seats:
        own = [turn for turn in turns if turn.seat == seat]
        if style := styles.get(seat):
            weights = hand_weights(view, own, style.knock_chances, style.picking)
            held.append(pick((weights + np.float32(1e-20)) * possible, 2 * worlds, rng))
            knocking.append(InStyle(style, len(own), laps_ahead(styles), worlds, rng))
        else:
            chances = _HABITS.mark_chances(view.tells[seat])
            weights = hand_weights(view, own, partial(knock_chances, chances), None)
            held.append(pick((weights + np.float32(1e-20)) * possible, 2 * worlds, rng))
            knocking.append(AtMarks(MARKS.take(pick(chances, worlds, rng))))
    return np.array(held)[:, fewest_clashes(table.bits.take(held), worlds)], knocking


def _deck(view: View, table: PileTables, held: Array, rng: np.random.Generator) -> Array:
    """Shuffle the cards that nobody holds, as [place in the deck, world]."""
    worlds, seen = held.shape[1], _bits(view.hand + view.pile)
    keys = rng.integers(1 << 16, size=(worlds, 52), dtype=np.int32) << 6 | np.arange(52, dtype=np.int32)
    keys[:, [card for card in range(52) if seen >> card & 1]] |= 1 << 30
    keys[np.arange(worlds), table.cards[:, held]] |= 1 << 30
    keys.sort(axis=1)
    return (keys[:, : max(view.cards_left, 1)].T & 63).astype(np.intp)


def _own_turn(view: View, table: PileTables, move: Move, drawn: Array) -> tuple[Array | int, Array | int]:
    """Give the expert's hand and the top of the pile once this turn is over."""
    if move.card:
        return table.of(without(view.hand, move.card)), CARD_NUMBERS[move.card]
    hand, top = table.of(view.hand), view.pile[-1]
    if move == DRAW:
        return table.kept[drawn, hand], table.thrown[drawn, hand]
    if move == KNOCK:
        return hand, CARD_NUMBERS[top]
    swaps = [(table.of((*without(view.hand, card), top)), CARD_NUMBERS[card]) for card in view.hand]
    return max(swaps, key=lambda swap: (table.score[swap[0]], table.promise[swap[0]]))


def _takes(table: PileTables, picking: Picking | None, offer: Array) -> Array:
    """Say whether a seat takes the pile, given the top card and its hand as card * HANDS + hand."""
    if picking is None:
        return table.beats_a_draw.take(offer)
    return table.gain.take(offer) >= 2 * picking.worth_taking


def _track(
    table: PileTables, held: list[Array], top: Array, deck: Array, laps: int, pickings: list[Picking | None], luck: int
) -> Array:
    """Play on without a knock. `luck` seeds the slips, so that all moves are compared on the same ones."""
    track = np.empty((laps + 1, len(held), len(top)), np.uint8)
    track[0] = table.score.take(held)
    top = top.astype(np.intp)
    for turn in range(laps * len(held)):
        lap, place = divmod(turn, len(held))
        hand, picking = held[place], pickings[place]
        # Each turn has its own card of the deck, so that all moves are compared on the same cards.
        card = np.where(_takes(table, picking, top * HANDS + hand), top, deck[(turn + 1) % len(deck)])
        four = card * HANDS + hand
        held[place], top = table.kept.take(four), table.thrown.take(four).astype(np.intp)
        if picking and picking.slip:
            # A random discard is one of the three old cards three times in four.
            slot = (np.random.default_rng([luck, turn]).random(len(top)) * 4 / picking.slip).astype(np.intp)
            kept = table.number.take(card * 52 * 52 + table.pairs[slot % 3, hand])
            slips = (slot < 3) & (kept < HANDS)
            held[place], top = np.where(slips, kept, held[place]), np.where(slips, table.cards[slot % 3, hand], top)
        track[lap + 1, place] = table.score.take(held[place])
    return track
