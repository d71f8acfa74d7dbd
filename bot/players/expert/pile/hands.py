"""Every hand of the classic rules as a number, with tables of what a fourth card does to it."""

from dataclasses import dataclass
from functools import cache
from itertools import combinations

import numpy as np

from bot.engine import THIRTY_ONE, Hand
from bot.engine.rules import THREE_OF_A_KIND
from bot.players.expert.arrays import CARD_NUMBERS, PACKED_VALUES, Array, half_points

HANDS = 22_100


@dataclass(frozen=True, slots=True)
class PileTables:
    """Look-up tables over all hands. Those of a card and a hand are indexed [card, hand]."""

    cards: Array  # [3, hand]
    bits: Array  # a hand's cards as a bit mask
    number: Array  # [card, card, card] -> hand, or HANDS if a card is repeated
    pairs: Array  # [3, hand] -> the other two cards, as 52 * one + other
    score: Array
    promise: Array  # the mean score after one more draw
    kept: Array  # the best three of the four cards
    thrown: Array  # the fourth
    gain: Array  # how far the card raises the score
    beats_a_draw: Array  # whether taking the card is better than an unknown one

    def of(self, hand: Hand) -> int:
        return int(self.number[tuple(CARD_NUMBERS[card] for card in hand)])


@cache
def hands(three_of_a_kind: bool) -> PileTables:
    cards = np.array(list(combinations(range(52), 3))).T.copy()
    a, b, c = cards
    every = np.arange(HANDS)
    number = np.full((52, 52, 52), HANDS, np.int16)
    for order in ((a, b, c), (a, c, b), (b, a, c), (b, c, a), (c, a, b), (c, b, a)):
        number[order] = every
    pairs = np.array([52 * b + c, 52 * a + c, 52 * a + b])
    score = half_points(PACKED_VALUES[cards].sum(axis=0))
    if three_of_a_kind:
        score[(a % 13 == b % 13) & (a % 13 == c % 13)] = 2 * THREE_OF_A_KIND

    def keep_best(worth: Array) -> tuple[Array, Array]:
        worth = np.append(worth, -1)
        kept, thrown = np.empty((52, HANDS), np.int16), np.empty((52, HANDS), np.int8)
        for card in range(52):
            options = np.vstack([every, number[card].ravel()[pairs]])
            choice = worth[options].argmax(axis=0)
            choice[(cards == card).any(axis=0)] = 0
            kept[card] = options[choice, every]
            thrown[card] = np.where(choice == 0, card, cards[choice - 1, every])
        return kept, thrown

    def after_a_draw(worth: Array, kept: Array) -> Array:
        mean: Array = (sum(worth[row] for row in kept) - 3 * worth) / 49
        return mean

    points = score.astype(np.float32)
    promise = after_a_draw(points, keep_best(points)[0])
    kept, thrown = keep_best(points + promise / 100)
    worth = (points + promise) / 2 + 10 * (score == 2 * THIRTY_ONE)
    drawing = after_a_draw(worth, kept)
    return PileTables(
        cards=cards,
        bits=(1 << cards.astype(np.int64)).sum(axis=0),
        number=number,
        pairs=pairs,
        score=score,
        promise=promise,
        kept=kept,
        thrown=thrown,
        gain=np.array([score[row] - score for row in kept]),
        beats_a_draw=np.array([worth[row] > drawing for row in kept]),
    )
