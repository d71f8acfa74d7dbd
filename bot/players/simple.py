"""Players that follow rules of thumb: the easy bot, the normal characters and the threshold player."""

from dataclasses import dataclass
from random import Random

from bot.engine import DRAW, KEEP, KNOCK, PASS, SWAP, SWITCH, TAKE, THIRTY_ONE, Card, Move, Score, TurnKind, View
from bot.engine.cards import suit_totals, without
from bot.engine.moves import TAKES

WHIM = 0.1  # the chance that an easy bot knocks for no reason
LEAST_FOR_A_WHIM = 10
SLIP = 0.15  # the chance that it discards at random
WORTH_KEEPING = 17  # a dealer's score in Schwimmen; an unseen hand scores a little under this on average


@dataclass(frozen=True, slots=True)
class Threshold:
    """A player that raises its score as fast as it can, and knocks once the score reaches its mark for the rule set."""

    quick: int
    classic: int
    schwimmen: int
    worth_taking: float = 0.5  # the least gain for which it takes the pile

    def mark(self, kind: TurnKind) -> int:
        return {TurnKind.GROWING: self.quick, TurnKind.PILE: self.classic, TurnKind.MIDDLE: self.schwimmen}[kind]

    def __call__(self, view: View, rng: Random) -> Move:
        if view.must_discard:
            return _best_discard(view)
        match view.rules.turn_kind:
            case TurnKind.GROWING:
                return self._with_a_growing_hand(view)
            case TurnKind.PILE:
                return self._with_a_pile(view)
            case TurnKind.MIDDLE:
                return self._with_a_middle(view)

    def _with_a_growing_hand(self, view: View) -> Move:
        """Draw, and then knock if the score has reached the mark."""
        if DRAW in view.legal:
            return DRAW
        return KNOCK if KNOCK in view.legal and view.score >= self.quick else PASS

    def _with_a_pile(self, view: View) -> Move:
        """Knock at the mark. Below it, take the pile when that gains enough, and draw otherwise."""
        if KNOCK in view.legal and view.score >= self.classic:
            return KNOCK
        return TAKE if _score_with(view, view.pile[-1]) - view.score >= self.worth_taking else DRAW

    def _with_a_middle(self, view: View) -> Move:
        """Make the exchange that scores most, or pass if none gains. At the mark, knock unless an exchange makes 31."""
        if KEEP in view.legal:
            return KEEP if view.score >= WORTH_KEEPING else SWITCH
        reached = {PASS: view.score} | {TAKES[card]: _score_with(view, card) for card in view.middle}
        reached[SWAP] = view.rules.score(view.middle)
        best = max(reached, key=reached.__getitem__)
        return KNOCK if KNOCK in view.legal and view.score >= self.schwimmen and reached[best] < THIRTY_ONE else best


HASTY = Threshold(quick=21, classic=22, schwimmen=21, worth_taking=3)
STEADY = Threshold(quick=24, classic=25, schwimmen=26, worth_taking=3)
CHASER = Threshold(quick=28, classic=29, schwimmen=29, worth_taking=1)
BEGINNER = Threshold(quick=29, classic=28, schwimmen=29)


def character(seat: int) -> Threshold:
    """Give the normal bot of a seat. Seats 1, 2 and 3 are hasty, steady and a chaser, and so on round the table."""
    return (CHASER, HASTY, STEADY)[seat % 3]


def easy(view: View, rng: Random) -> Move:
    """Play like a beginner, who knocks on a whim or far too late, and now and then throws the wrong card."""
    if KNOCK in view.legal and view.score >= LEAST_FOR_A_WHIM and rng.random() < WHIM:
        return KNOCK
    if view.must_discard and rng.random() < SLIP:
        return rng.choice(view.legal)
    return BEGINNER(view, rng)


def _best_discard(view: View) -> Move:
    """Keep the highest score, and of equal scores the strongest second suit."""

    def kept(discard: Move) -> tuple[float, list[int]]:
        return view.score_after(discard), sorted(suit_totals(without(view.hand, discard.card)), reverse=True)

    return max(view.legal, key=kept)


def _score_with(view: View, card: Card) -> Score:
    """Give the best score that exchanging one card of the hand for this card can reach."""
    return max(view.rules.score((*without(view.hand, thrown), card)) for thrown in view.hand)
