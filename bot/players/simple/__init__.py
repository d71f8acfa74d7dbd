"""Players that follow rules of thumb: the easy bot, the normal characters and the threshold player."""

from dataclasses import dataclass
from random import Random

from bot.engine import KNOCK, Move, TurnKind, View
from bot.players.simple import growing, middle, pile

WHIM = 0.1  # the chance that an easy bot knocks for no reason
LEAST_FOR_A_WHIM = 10
SLIP = 0.15  # the chance that it discards at random


@dataclass(frozen=True, slots=True)
class Threshold:
    """Knocks once its score reaches its mark for the rule set, and until then raises its score as fast as it can."""

    quick: int
    classic: int
    schwimmen: int
    worth_taking: float = 0.5  # the least gain for which it takes the pile

    def mark(self, kind: TurnKind) -> int:
        return {TurnKind.GROWING: self.quick, TurnKind.PILE: self.classic, TurnKind.MIDDLE: self.schwimmen}[kind]

    def __call__(self, view: View, rng: Random) -> Move:
        match view.rules.turn_kind:
            case TurnKind.GROWING:
                return growing.move(view, self.quick)
            case TurnKind.PILE:
                return pile.move(view, self.classic, self.worth_taking)
            case TurnKind.MIDDLE:
                return middle.move(view, self.schwimmen)


HASTY = Threshold(quick=21, classic=22, schwimmen=21, worth_taking=3)
STEADY = Threshold(quick=24, classic=25, schwimmen=26, worth_taking=3)
CHASER = Threshold(quick=28, classic=29, schwimmen=29, worth_taking=1)
BEGINNER = Threshold(quick=29, classic=28, schwimmen=29)


def character(seat: int) -> Threshold:
    """Give the normal bot of a seat. Seats 1, 2 and 3 are hasty, steady and a chaser, and so on round the table."""
    return (CHASER, HASTY, STEADY)[seat % 3]


def easy(view: View, rng: Random) -> Move:
    """A beginner: knocks on a whim or not at all, forgets the free draw, and now and then throws the wrong card."""
    if KNOCK in view.legal and view.score >= LEAST_FOR_A_WHIM and rng.random() < WHIM:
        return KNOCK
    if view.must_discard and rng.random() < SLIP:
        return rng.choice(view.legal)
    return BEGINNER(view, rng)
