"""One round, from the deal to thirty-one or the showdown."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto

from bot.engine.cards import THIRTY_ONE, Card, Hand, Score, without
from bot.engine.moves import DISCARDS, DRAW, KNOCK, PASS, TAKE, Move
from bot.engine.rules import Rules


class IllegalMoveError(ValueError):
    """A move that the rules do not allow now."""


class Ending(Enum):
    THIRTY_ONE = auto()
    KNOCK = auto()
    EMPTY_DECK = auto()
    TURN_LIMIT = auto()


def showdown_losses(scores: Mapping[int, Score], knocker: int | None, rules: Rules) -> dict[int, int]:
    """The lowest hand loses a chip, or two if it is the knocker's alone."""
    low = min(scores.values())
    lowest = [seat for seat, score in scores.items() if score == low]
    if lowest == [knocker]:
        return {lowest[0]: 2}
    return {seat: 1 for seat in lowest if not (seat == knocker and rules.knocker_wins_ties)}


class Round:
    """The whole truth of a round, hidden cards included. Only `play` changes it."""

    def __init__(self, rules: Rules, deck: Hand, order: Sequence[int]) -> None:
        """Deal to the live seats, given clockwise from the leader."""
        dealt = 3 * len(order)
        self.rules = rules
        self.deck = deck
        self.order = tuple(order)
        self.hands = {seat: deck[place : dealt : len(order)] for place, seat in enumerate(order)}
        self.scores = {seat: rules.score(hand) for seat, hand in self.hands.items()}
        self.upcard = deck[dealt] if rules.discards else None
        self.pile: Hand = (self.upcard,) if self.upcard else ()
        self.cards_left = len(deck) - dealt - len(self.pile)
        self.history: tuple[tuple[int, Move], ...] = ()
        self.turns = 0
        self.turn = self.order[0]
        self.picked_up: Card | None = None
        self.knocker: int | None = None
        self.ending: Ending | None = None
        self.legal: tuple[Move, ...] = self._opening_moves()
        self._last_turn: int | None = None
        if THIRTY_ONE in self.scores.values():
            self._end(Ending.THIRTY_ONE)

    def check(self, move: Move) -> None:
        if move not in self.legal:
            allowed = f"the legal moves are {', '.join(map(str, self.legal))}" if self.legal else "the round is over"
            raise IllegalMoveError(f"{move} is not legal: {allowed}")

    def play(self, move: Move) -> None:
        """Make a move for the seat whose turn it is."""
        self.check(move)
        self.history += ((self.turn, move),)
        if move == DRAW:
            self._draw()
        elif move == PASS:
            self._end_turn()
        elif move == KNOCK:
            self.knocker = self.turn
            self._last_turn = self.turns + len(self.order) - (not self.rules.knocker_draws_last)
            self._end_turn()
        elif move.card:
            self.pile += (move.card,)
            self._hold(without(self.hands[self.turn], move.card))
            self._end_turn()
        else:
            self._take()

    def losses(self) -> dict[int, int]:
        """What the ended round costs each seat that loses, whatever chips it has."""
        if self.ending is Ending.THIRTY_ONE:
            return {seat: 1 for seat, score in self.scores.items() if score != THIRTY_ONE}
        return showdown_losses(self.scores, self.knocker, self.rules)

    def _opening_moves(self) -> tuple[Move, ...]:
        pick_ups = (DRAW, TAKE) if self.rules.discards else (DRAW,)
        return (*pick_ups, *self._knock())

    def _knock(self) -> tuple[Move, ...]:
        return (KNOCK,) if self.knocker is None and self.rules.allows_knock(self.turns, len(self.order)) else ()

    def _draw(self) -> None:
        self.picked_up = self.deck[-self.cards_left]
        self.cards_left -= 1
        hand = (*self.hands[self.turn], self.picked_up)
        if self.rules.discards:
            self.hands[self.turn] = hand
            self.legal = tuple(DISCARDS[card] for card in hand)
            return
        self._hold(hand)
        if self.knocker is not None or not self.cards_left or self.scores[self.turn] == THIRTY_ONE:
            self._end_turn()
        else:
            self.legal = (PASS, *self._knock())

    def _take(self) -> None:
        self.legal = tuple(DISCARDS[card] for card in self.hands[self.turn])
        self.picked_up, self.pile = self.pile[-1], self.pile[:-1]
        self.hands[self.turn] += (self.picked_up,)

    def _hold(self, hand: Hand) -> None:
        self.hands[self.turn] = hand
        self.scores[self.turn] = self.rules.score(hand)

    def _end_turn(self) -> None:
        was_last = self.turns == self._last_turn
        self.turns += 1
        self.picked_up = None
        if self.scores[self.turn] == THIRTY_ONE and (self.knocker is None or self.rules.thirty_one_after_knock):
            self._end(Ending.THIRTY_ONE)
        elif was_last:
            self._end(Ending.KNOCK)
        elif not self.cards_left:
            self._end(Ending.EMPTY_DECK)
        elif self.turns == self.rules.turn_limit:
            self._end(Ending.TURN_LIMIT)
        else:
            self.turn = self.order[self.turns % len(self.order)]
            self.legal = self._opening_moves()

    def _end(self, ending: Ending) -> None:
        self.ending = ending
        self.legal = ()
