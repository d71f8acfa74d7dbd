"""What an opponent holds in Schwimmen, worked out from what it took, threw and left.

Every card that has lain in the middle can be followed, so only the dealt cards that a seat still holds are unknown.
Each guess at those gives the seat's hand in all its earlier turns too, and is weighed by how well it explains them.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from bot.engine import THIRTY_ONE, Card, Hand, View
from bot.engine.view import Turn
from bot.players.expert.arrays import Array
from bot.players.expert.middle.hands import NUMBERS, POINT, Aim, hands, offered_worth
from bot.players.expert.styles import BotStyle
from bot.players.simple import WORTH_KEEPING

_REMEMBERED_TURNS = 6
_VALUES = np.array([card.value for card in NUMBERS])
# How likely a move is, by the half points that it falls short of the best. None is ruled out: people do odd things.
_SHORT_BY = np.interp(np.arange(128), [0, 1, 2, 6, 12], [1, 0.3, 0.12, 0.02, 0.004])
_KEEPS = np.interp(np.arange(128) / 2, [WORTH_KEEPING - 6, WORTH_KEEPING + 1], [0.1, 1])
_NEXT_TO_NEVER = 1e-6
_TO_SPOIL = 0.3  # how readily an expert makes an exchange that only spoils the middle for the next seat
_KEEPS_BY_RULE = np.where(np.arange(128) / 2 >= WORTH_KEEPING, 1, _NEXT_TO_NEVER)


@dataclass(frozen=True, slots=True)
class Reading:
    """The hands that one opponent may hold."""

    hands: Array
    weights: Array  # by its exchanges alone
    declined: list[tuple[int, Array]]  # each lap in which it could have knocked and did not, with the scores then
    knocked_in: int | None  # the lap


def bits_of(cards: Iterable[Card]) -> int:
    return sum(1 << NUMBERS[card] for card in set(cards))


def seen_bits(view: View) -> int:
    """Mask the cards whose place this seat knows."""
    return bits_of(view.hand) | bits_of(card for middle in view.middles for card in middle)


def read(view: View, turns: Sequence[Turn], seat: int, seen: int, style: BotStyle | None) -> Reading:
    """Weigh the hands that a seat may hold. It has a `style` if it is known to be a bot."""
    table = hands()
    own = [(place, turn) for place, turn in enumerate(turns) if turn.seat == seat]
    possible = np.flatnonzero(table.bits & seen == bits_of(_known_cards(turn for _, turn in own)))
    weights = np.ones(len(possible))
    if turns:
        weights[table.score.take(possible) >= 2 * THIRTY_ONE] = 1e-9
    knock = next((place for place, turn in enumerate(turns) if turn.knocked), len(turns))
    after, declined, knocked_in = possible, [], None
    for place, turn in reversed(own[-_REMEMBERED_TURNS:]):
        lap = (place - 1) // len(view.order)  # the dealer's choice comes first, and is no turn
        if turn.kept:
            weights *= (_KEEPS_BY_RULE if style and style.picking else _KEEPS).take(table.score.take(after))
        elif turn.knocked:
            knocked_in = lap
        elif not turn.switched:
            before = _hands_before(turn, after)
            weights *= _fit(before, after, turn, style)
            if place < knock and lap >= view.rules.knock_after:
                declined.append((lap, table.score.take(before)))
            if turn.swapped:
                break  # its hands up to then were laid open, and say nothing about this one
            after = before
    return Reading(possible, weights, declined, knocked_in)


def _known_cards(turns: Iterable[Turn]) -> set[Card]:
    known: set[Card] = set()
    for turn in turns:
        if turn.swapped:
            known = set(turn.middle)
        elif turn.took:
            known = {card for card in (*known, turn.took) if card != turn.threw}
    return known


def _hands_before(turn: Turn, after: Array) -> Array:
    table = hands()
    if turn.swapped:
        return np.full_like(after, table.of(turn.middle_after))
    if turn.took and turn.threw:
        cards = table.cards.take(after, axis=1)
        return table.numbered(np.where(cards == NUMBERS[turn.took], NUMBERS[turn.threw], cards))
    return after


def _fit(before: Array, after: Array, turn: Turn, style: BotStyle | None) -> Array:
    """Give the likelihood of going from each hand to the next in this turn."""
    if style and style.picking:
        slip = style.picking.slip / 3 if turn.took else 0
        return np.where(_breaks_rule_of_thumb(before, after, turn), slip + _NEXT_TO_NEVER, 1)
    aims = [Aim.PROMISE] if style else list(Aim)
    fit: Array = np.sum([_SHORT_BY.take(_shortfall(before, after, turn.middle, aim), mode="clip") for aim in aims], 0)
    if style:  # an expert, who may throw any card that it can spare
        fit *= np.where(_gained_nothing(before, after, Aim.PROMISE), _TO_SPOIL, 1)
        fit /= 1 + _could_have_thrown(after, turn).sum(axis=0)
    return fit


def _breaks_rule_of_thumb(before: Array, after: Array, turn: Turn) -> Array:
    """Say which exchanges a simple bot would not have made.

    It makes the exchange that scores most, only if that gains, and throws its lowest spare card.
    """
    breaks: Array = _gained_nothing(before, after, Aim.SCORE) | (_shortfall(before, after, turn.middle, Aim.SCORE) > 0)
    if turn.threw:
        is_lower = _VALUES.take(hands().cards.take(after, axis=1)) < turn.threw.value
        breaks |= (is_lower & _could_have_thrown(after, turn)).any(axis=0)
    return breaks


def _gained_nothing(before: Array, after: Array, aim: Aim) -> Array:
    worth = hands().worth[aim]
    in_vain: Array = (before != after) & (worth.take(after) <= worth.take(before))
    return in_vain


def _could_have_thrown(after: Array, turn: Turn) -> Array:
    """Say, as [card of the hand, hand], whether discarding that card instead would have left the same score."""
    table = hands()
    cards = table.cards.take(after, axis=1)
    if not (turn.took and turn.threw):
        return np.zeros_like(cards, bool)
    others = [table.numbered(np.where(cards == card, NUMBERS[turn.threw], cards)) for card in cards]
    same: Array = (cards != NUMBERS[turn.took]) & (table.score.take(others) == table.score.take(after))
    return same


def _shortfall(before: Array, after: Array, middle: Hand, aim: Aim) -> Array:
    """Count the half points by which each exchange fell short of the best one."""
    table = hands()
    best = np.maximum(table.passing[aim].take(before), table.swapping[aim, table.of(middle)])
    for card in middle:
        np.maximum(best, table.taking[aim, NUMBERS[card]].take(before), out=best)
    shortfall: Array = (offered_worth(best) - table.worth[aim].take(after)) // (POINT // 2)
    return shortfall
