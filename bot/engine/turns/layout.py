"""Where the cards of a round lie and whose turn it is: what every kind of turn works on."""

from collections.abc import Sequence
from typing import Protocol

from bot.engine.cards import THIRTY_ONE, Card, Hand
from bot.engine.endings import Ending
from bot.engine.moves import KNOCK, Move
from bot.engine.rules import Rules

Step = tuple[Move, ...]  # the moves that the same seat must choose from next; none if it is done


class Layout:
    """The hands, the deck, the pile or the middle, and whose turn it is."""

    def __init__(self, rules: Rules, deck: Hand, order: Sequence[int]) -> None:
        dealt = 3 * len(order)
        self.rules = rules
        self.deck = deck
        self.order = tuple(order)
        self.hands = {seat: deck[place : dealt : len(order)] for place, seat in enumerate(order)}
        self.scores = {seat: rules.score(hand) for seat, hand in self.hands.items()}
        self.cards_left = len(deck) - dealt
        self.turn = self.order[0]
        self.turns = 0  # how many have ended
        self.picked_up: Card | None = None  # in the turn that is going on
        self.knocker: int | None = None
        self.upcard: Card | None = None  # the card that started the pile
        self.pile: Hand = ()
        self.spare: Hand = ()  # face down, until the dealer has chosen
        self.middle: Hand = ()
        self.gap = 0  # the place in the middle of the card that was taken last
        self.passes = 0  # in a row, on this middle

    @property
    def dealer(self) -> int:
        """The live seat before the leader."""
        return self.order[-1]

    @property
    def hand(self) -> Hand:
        """The hand of the seat whose turn it is."""
        return self.hands[self.turn]

    def knock_if_allowed(self) -> tuple[Move, ...]:
        return (KNOCK,) if self.knocker is None and self.rules.allows_knock(self.turns, len(self.order)) else ()

    def thirty_one_ends_it(self) -> bool:
        """Whether a hand scores 31 at a time when that ends the round."""
        return THIRTY_ONE in self.scores.values() and (self.knocker is None or self.rules.thirty_one_after_knock)

    def deal(self, count: int) -> Hand:
        """Take cards off the top of the deck."""
        top = len(self.deck) - self.cards_left
        self.cards_left -= count
        return self.deck[top : top + count]

    def pick_up(self, card: Card) -> None:
        """Add a card to the hand without scoring it yet."""
        self.picked_up = card
        self.hands[self.turn] += (card,)

    def hold(self, hand: Hand) -> None:
        """Make this the hand of the seat whose turn it is, and score it."""
        self.hands[self.turn] = hand
        self.scores[self.turn] = self.rules.score(hand)

    def end_turn(self) -> Step:
        self.turns += 1
        self.picked_up = None
        return ()


class TurnRules(Protocol):
    """The functions in the module of a kind of turn."""

    def set_up(self, layout: Layout) -> Step:
        """Lay out what is needed besides the hands, and return any choice that comes before the first turn."""

    def opening_moves(self, layout: Layout) -> tuple[Move, ...]:
        """List the moves with which a turn may begin."""

    def play(self, layout: Layout, move: Move) -> Step:
        """Make a legal move other than a knock."""

    def ending_by_a_hand(self, layout: Layout) -> Ending | None:
        """Say, between turns, whether somebody's hand ends the round."""

    def out_of_cards(self, layout: Layout) -> bool:
        """Say, between turns, whether the deck is too short to go on."""
