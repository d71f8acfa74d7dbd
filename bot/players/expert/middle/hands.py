"""Every Schwimmen hand as a number, with tables of its best exchanges."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from itertools import combinations, permutations
from math import comb

import numpy as np

from bot.engine import SCHWIMMEN, THIRTY_ONE, Hand
from bot.players.expert.arrays import Array

CARDS = 32
HANDS = comb(CARDS, 3)
NUMBERS = {card: number for number, card in enumerate(SCHWIMMEN.deck)}
POINT = 32  # in the unit of a hand's worth


class Aim(IntEnum):
    """What a seat makes as high as it can."""

    SCORE = 0
    PROMISE = 1  # halfway between the score and what the next middle is likely to make of it


@dataclass(frozen=True, slots=True)
class MiddleTables:
    """Look-up tables over all hands.

    An offer is one possible turn, packed into a number so that the best of several is their maximum. From the top
    bit down it holds the worth of the hand that results, which kind of move wins a tie, that hand, and the card thrown.
    """

    cards: Array  # [3, hand]
    bits: Array  # a hand's cards as a bit mask
    number: Array  # [card, card, card] -> hand
    score: Array  # in half points
    worth: Array  # [aim, hand]
    passing: Array  # [aim, hand] -> offer
    swapping: Array  # [aim, the middle as a hand] -> offer
    taking: Array  # [aim, card, hand] -> the offer with the best discard

    def of(self, hand: Hand) -> int:
        return int(self.number[tuple(NUMBERS[card] for card in hand)])

    def numbered(self, cards: Array) -> Array:
        """Turn [3, world] cards into hands."""
        numbers: Array = self.number.take((cards[0] * CARDS + cards[1]) * CARDS + cards[2])
        return numbers


def offered_worth(offer: Array) -> Array:
    return offer >> 20


def offered_hand(offer: Array) -> Array:
    return offer >> 5 & 8191


def offered_discard(offer: Array) -> Array:
    return offer & 31


@cache
def hands() -> MiddleTables:
    cards = np.array(list(combinations(range(CARDS), 3))).T.copy()
    every = np.arange(HANDS, dtype=np.int32)
    score = np.array([2 * SCHWIMMEN.score(hand) for hand in combinations(SCHWIMMEN.deck, 3)], np.uint8)
    # Three cards of which two are the same count as the weakest hand.
    number = np.full((CARDS,) * 3, score.argmin(), np.int16)
    for order in permutations(cards):
        number[order] = every
    held = (cards[:, None] == np.arange(CARDS)[:, None]).any(axis=0)

    def offers(worth: Array) -> Array:
        best = np.zeros((CARDS, HANDS), np.int32)
        for thrown in range(3):
            kept = number[:, cards[thrown - 1], cards[thrown - 2]].astype(np.int32)
            np.maximum(best, _offer(worth[kept], 1, kept) | cards[thrown].astype(np.int32), out=best)
        best[held] = 0
        return best

    plain = score.astype(np.int32) * POINT // 2
    after = np.sort(np.maximum(offered_worth(offers(plain)), plain) * ~held, axis=0)[3:]
    # The chance that each of the 29 other cards, from worst to best, is the best of three in a middle.
    best_of_three = np.array([comb(place, 2) for place in range(CARDS - 3)]) / comb(CARDS - 3, 3)
    promise = (plain + (best_of_three[:, None] * after).sum(axis=0)) / 2 + 4 * POINT * (score >= 2 * THIRTY_ONE)
    worth = np.array([plain, promise], np.int32)
    return MiddleTables(
        cards=cards,
        bits=(1 << cards.astype(np.int64)).sum(axis=0),
        number=number,
        score=score,
        worth=worth,
        passing=_offer(worth, 2, every),
        swapping=_offer(worth, 0, every),
        taking=np.array([offers(row) for row in worth]),
    )


def _offer(worth: Array, precedence: int, hand: Array) -> Array:
    packed: Array = worth << 20 | precedence << 18 | hand << 5
    return packed
