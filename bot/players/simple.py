"""Players that follow rules of thumb: the easy bot, the normal characters and the threshold player."""

from dataclasses import dataclass
from random import Random

from bot.engine import DRAW, KNOCK, PASS, TAKE, Move, View
from bot.engine.cards import suit_totals, without


def best_discard(view: View) -> Move:
    """Keep the highest score, and of equal scores the strongest second suit."""

    def kept(move: Move) -> tuple[float, list[int]]:
        return view.score_after(move), sorted(suit_totals(without(view.hand, move.card)), reverse=True)

    return max(view.legal, key=kept)


def pile_gain(view: View) -> float:
    """How much taking the top of the pile would raise the score."""
    hand = (*view.hand, view.pile[-1])
    return max(view.rules.score(without(hand, card)) for card in view.hand) - view.score


@dataclass(frozen=True, slots=True)
class Threshold:
    """Knocks once its score reaches a mark, and takes the pile when that gains enough."""

    quick: int
    classic: int
    worth_taking: float = 0.5

    def __call__(self, view: View, rng: Random) -> Move:
        first = view.legal[0]
        if first.card:
            return best_discard(view)
        if first == PASS:
            return KNOCK if KNOCK in view.legal and view.score >= self.quick else PASS
        if not view.rules.discards:
            return DRAW
        if KNOCK in view.legal and view.score >= self.classic:
            return KNOCK
        return TAKE if pile_gain(view) >= self.worth_taking else DRAW


HASTY = Threshold(quick=21, classic=22, worth_taking=3)
STEADY = Threshold(quick=24, classic=25, worth_taking=3)
CHASER = Threshold(quick=28, classic=29, worth_taking=1)


def easy(view: View, rng: Random) -> Move:
    """A beginner: knocks on a whim or not at all, forgets the free draw, and now and then throws the wrong card."""
    if KNOCK in view.legal and view.score >= 10 and rng.random() < 0.1:
        return KNOCK
    if view.legal[0].card and rng.random() < 0.15:
        return rng.choice(view.legal)
    return Threshold(quick=29, classic=28)(view, rng)
