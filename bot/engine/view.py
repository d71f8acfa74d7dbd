"""What one seat can see."""

from typing import NamedTuple

from bot.engine.cards import Card, Hand, Score, without
from bot.engine.moves import KEEP, KNOCK, PASS, SWAP, SWITCH, TAKE, Action, Move
from bot.engine.rules import Rules, TurnKind

History = tuple[tuple[int, Move], ...]

_PICKS_UP = {Action.DRAW, Action.TAKE, Action.SWAP}
_ENDS_A_TURN = {Action.PASS, Action.KNOCK, Action.DISCARD, Action.SWAP}
_INSTEAD_OF_A_KNOCK = {
    TurnKind.GROWING: {Action.PASS},
    TurnKind.PILE: {Action.DRAW, Action.TAKE},
    TurnKind.MIDDLE: {Action.PASS, Action.TAKE, Action.SWAP},
}


class Tell(NamedTuple):
    """What the table saw of one seat's knocking in a round. Time is counted in the seat's own pick-ups."""

    declined_at: int | None
    knocked_at: int | None
    picked_up: int
    score: int
    early: bool = False  # in quick, its first turn came while another seat had had none

    @property
    def knocked_early(self) -> bool:
        """Whether it knocked at its first chance, without waiting for the seats after it."""
        return self.early and self.knocked_at is not None and self.declined_at is None


class Turn(NamedTuple):
    """One turn as everyone saw it. The dealer's choice in Schwimmen is told as a turn too."""

    seat: int
    offered: Card | None  # the top of the pile when the turn began
    pick_up: Move | None = None  # the move that brought cards into the hand: a draw, a take, a swap or a switch
    threw: Card | None = None
    knocked: bool = False
    kept: bool = False  # the dealer kept the hand that was dealt
    middle: Hand = ()  # as the turn found it
    middle_after: Hand = ()  # as the turn left it

    @property
    def took(self) -> Card | None:
        """The one card that was taken from the pile or the middle."""
        return self.offered if self.pick_up == TAKE else self.pick_up.card if self.pick_up else None

    @property
    def swapped(self) -> bool:
        """Whether the whole hand was exchanged for the middle."""
        return self.pick_up == SWAP

    @property
    def switched(self) -> bool:
        """Whether the dealer chose the spare hand."""
        return self.pick_up == SWITCH

    @property
    def passed(self) -> bool:
        """Whether the whole turn was a pass."""
        return not (self.pick_up or self.knocked or self.kept)

    @property
    def renewed(self) -> bool:
        """Whether this pass was the last of a lap of passes, and brought a new middle."""
        return self.passed and self.middle_after != self.middle


class View(NamedTuple):
    """Everything that a seat may know, and nothing else."""

    seat: int
    hand: Hand
    legal: tuple[Move, ...]
    chips: tuple[int, ...]
    knocker: int | None
    history: History
    rules: Rules
    lives: tuple[int, ...]  # the losses that would put each seat out: its chips, plus a free ride
    order: tuple[int, ...]  # the live seats, clockwise from the leader
    upcard: Card | None  # the card that started the pile
    pile: Hand
    cards_left: int
    tells: tuple[tuple[Tell, ...], ...]  # for each seat, its last few finished rounds
    middles: tuple[Hand, ...] = ()  # the middle after each move of the history, under rules that have one

    @property
    def middle(self) -> Hand:
        """The cards face up in the middle: none until the dealer has chosen, and two while a discard is due."""
        return self.middles[-1] if self.middles else ()

    @property
    def turns(self) -> list[Turn]:
        return turns_of(self.history, self.upcard, self.middles)

    @property
    def everyone_has_played(self) -> bool:
        """Whether every live seat, this one included, has made a move in this round."""
        return len({seat for seat, _ in self.history}) == len(self.order)

    @property
    def must_discard(self) -> bool:
        return bool(self.legal) and self.legal[0].action is Action.DISCARD

    @property
    def top_discard(self) -> Card | None:
        return self.pile[-1] if self.pile else None

    @property
    def score(self) -> Score:
        """The hand's score; while a discard is due, the best that it can leave."""
        if self.must_discard:
            return max(map(self.score_after, self.legal))
        return self.rules.score(self.hand)

    def score_after(self, discard: Move) -> Score:
        return self.rules.score(without(self.hand, discard.card))


def turns_of(history: History, upcard: Card | None, middles: tuple[Hand, ...] = ()) -> list[Turn]:
    """Group a round's moves into turns; the last may be unfinished."""
    turns: list[Turn] = []
    top = upcard
    for place, (seat, move) in enumerate(history):
        if not turns or turns[-1].seat != seat:
            turns.append(Turn(seat, top, middle=turns[-1].middle_after if turns else ()))
        turn = turns[-1]._replace(middle_after=middles[place]) if middles else turns[-1]
        if move.action is Action.DISCARD:
            top = move.card if upcard else None
            turn = turn._replace(threw=move.card)
        elif move == KNOCK:
            turn = turn._replace(knocked=True)
        elif move == KEEP:
            turn = turn._replace(kept=True)
        elif move != PASS:
            turn = turn._replace(pick_up=move)
        turns[-1] = turn
    return turns


def tells_of(history: History, scores: dict[int, Score], rules: Rules) -> dict[int, Tell]:
    """Sum up, for each seat with a score, when it last let a knock go by and when it knocked.

    The scores are given clockwise from the leader.
    """
    declining = _INSTEAD_OF_A_KNOCK[rules.turn_kind]
    picked_up = dict.fromkeys(scores, 0)
    declined: dict[int, int] = {}
    knocked: dict[int, int] = {}
    turns = 0
    for seat, (action, _) in history:
        if action is Action.KNOCK:
            knocked[seat] = picked_up[seat]
        elif action in declining and not knocked and rules.allows_knock(turns, len(scores)):
            declined[seat] = picked_up[seat]
        if action in _ENDS_A_TURN:
            turns += 1
        if action in _PICKS_UP:
            picked_up[seat] += 1
    early = list(scores)[:-1] if rules.turn_kind is TurnKind.GROWING else []
    return {
        seat: Tell(declined.get(seat), knocked.get(seat), picked_up[seat], int(score), seat in early)
        for seat, score in scores.items()
    }
