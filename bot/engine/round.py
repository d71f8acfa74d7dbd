"""One round, from the deal to its ending. What happens inside a turn is left to the rule set's kind of turn."""

from collections.abc import Sequence

from bot.engine.cards import Hand
from bot.engine.endings import Ending, showdown_losses
from bot.engine.moves import KNOCK, Move
from bot.engine.rules import Rules, TurnKind
from bot.engine.turns import growing, middle, pile
from bot.engine.turns.layout import Layout, Step, TurnRules

_TURN_RULES: dict[TurnKind, TurnRules] = {TurnKind.GROWING: growing, TurnKind.PILE: pile, TurnKind.MIDDLE: middle}


class IllegalMoveError(ValueError):
    """A move that the rules do not allow now."""


class Round(Layout):
    """The full state of a round, hidden cards included. Only `play` changes it."""

    def __init__(self, rules: Rules, deck: Hand, order: Sequence[int]) -> None:
        """Deal to the live seats, given clockwise from the leader."""
        super().__init__(rules, deck, order)
        self.history: tuple[tuple[int, Move], ...] = ()
        self.middles: tuple[Hand, ...] = ()  # the middle after each move, under rules that have one
        self.ending: Ending | None = None
        self.legal: tuple[Move, ...] = ()
        self._turns_in_all: int | None = None  # known once someone has knocked
        self._follow(self._kind.set_up(self))

    @property
    def makers(self) -> tuple[int, ...]:
        """The seats whose thirty-one or three aces ended the round."""
        made = self.ending.made_score if self.ending else None
        return tuple(seat for seat in self.order if self.scores[seat] == made)

    def check(self, move: Move) -> None:
        if move not in self.legal:
            allowed = f"the legal moves are {', '.join(map(str, self.legal))}" if self.legal else "the round is over"
            raise IllegalMoveError(f"{move} is not legal: {allowed}")

    def play(self, move: Move) -> None:
        """Make a move for the seat whose turn it is."""
        self.check(move)
        self.history += ((self.turn, move),)
        self._follow(self._knock() if move == KNOCK else self._kind.play(self, move))
        if self.middle:
            self.middles += (self.middle,)

    def losses(self) -> dict[int, int]:
        """What the ended round costs each seat that loses, whatever chips it has."""
        if self.ending and not self.ending.is_showdown:
            return {seat: 1 for seat, score in self.scores.items() if score != self.ending.made_score}
        return showdown_losses(self.scores, self.knocker, self.rules)

    @property
    def _kind(self) -> TurnRules:
        # Looked up rather than stored: a round that held a module could not be copied.
        return _TURN_RULES[self.rules.turn_kind]

    def _knock(self) -> Step:
        self.knocker = self.turn
        last_turns = len(self.order) if self.rules.knocker_draws_last else len(self.order) - 1
        self._turns_in_all = self.turns + 1 + last_turns
        return self.end_turn()

    def _follow(self, next_moves: Step) -> None:
        """Go on with the same seat if it has moves left. Otherwise end the round, or begin the next turn."""
        if next_moves:
            self.legal = next_moves
        elif ending := self._ending():
            self.ending, self.legal = ending, ()
        else:
            self.turn = self.order[self.turns % len(self.order)]
            self.legal = self._kind.opening_moves(self)

    def _ending(self) -> Ending | None:
        if made := self._kind.ending_by_a_hand(self):
            return made
        if self.turns == self._turns_in_all:
            return Ending.KNOCK
        if self._kind.out_of_cards(self):
            return Ending.EMPTY_DECK
        return Ending.TURN_LIMIT if self.turns == self.rules.turn_limit else None
