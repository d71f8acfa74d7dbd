"""What one seat can see."""

from typing import NamedTuple

from bot.engine.cards import Card, Hand, Score, without
from bot.engine.moves import DRAW, KNOCK, PASS, TAKE, Action, Move
from bot.engine.rules import Rules

History = tuple[tuple[int, Move], ...]


class Tell(NamedTuple):
    """What the table saw of one seat's knocking in a round. Time is counted in cards that it had picked up."""

    declined_at: int | None
    knocked_at: int | None
    picked_up: int
    score: int


class Turn(NamedTuple):
    """One turn as everyone saw it. `offered` was the top of the pile when it began."""

    seat: int
    offered: Card | None
    pick_up: Move | None = None
    threw: Card | None = None
    knocked: bool = False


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

    @property
    def top_discard(self) -> Card | None:
        return self.pile[-1] if self.pile else None

    @property
    def score(self) -> Score:
        """The hand's score; while a discard is due, the best that it can leave."""
        if self.legal and self.legal[0].card:
            return max(map(self.score_after, self.legal))
        return self.rules.score(self.hand)

    def score_after(self, discard: Move) -> Score:
        return self.rules.score(without(self.hand, discard.card))


def turns_of(history: History, upcard: Card | None) -> list[Turn]:
    """Group a round's moves into turns; the last may be unfinished."""
    turns: list[Turn] = []
    top = upcard
    for seat, move in history:
        if not turns or turns[-1].seat != seat:
            turns.append(Turn(seat, top))
        if move.action is Action.DISCARD:
            top = move.card
            turns[-1] = turns[-1]._replace(threw=top)
        elif move == KNOCK:
            turns[-1] = turns[-1]._replace(knocked=True)
        elif move != PASS:
            turns[-1] = turns[-1]._replace(pick_up=move)
    return turns


def tells_of(history: History, scores: dict[int, Score], rules: Rules) -> dict[int, Tell]:
    """Sum up, for each seat with a score, when it last let a knock go by and when it knocked."""
    picked_up = dict.fromkeys(scores, 0)
    declined: dict[int, int] = {}
    knocked: dict[int, int] = {}
    turns = 0
    for seat, move in history:
        could_knock = not knocked and rules.allows_knock(turns, len(scores))
        if move == KNOCK:
            knocked[seat] = picked_up[seat]
        elif could_knock and (move == PASS or (rules.discards and not move.card)):
            declined[seat] = picked_up[seat]
        turns += move not in (DRAW, TAKE)
        if move in (DRAW, TAKE):
            picked_up[seat] += 1
    return {seat: Tell(declined.get(seat), knocked.get(seat), picked_up[seat], int(scores[seat])) for seat in scores}
