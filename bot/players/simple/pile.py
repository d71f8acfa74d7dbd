"""The rule of thumb for a turn with a pile."""

from bot.engine import DRAW, KNOCK, TAKE, Move, View
from bot.engine.cards import suit_totals, without


def move(view: View, mark: int, worth_taking: float) -> Move:
    """Knock at the mark. Below it, take the pile when that gains enough, and draw otherwise."""
    if view.must_discard:
        return best_discard(view)
    if KNOCK in view.legal and view.score >= mark:
        return KNOCK
    return TAKE if _pile_gain(view) >= worth_taking else DRAW


def best_discard(view: View) -> Move:
    """Keep the highest score, and of equal scores the strongest second suit."""

    def kept(discard: Move) -> tuple[float, list[int]]:
        return view.score_after(discard), sorted(suit_totals(without(view.hand, discard.card)), reverse=True)

    return max(view.legal, key=kept)


def _pile_gain(view: View) -> float:
    """How much taking the top of the pile would raise the score."""
    hand = (*view.hand, view.pile[-1])
    return max(view.rules.score(without(hand, card)) for card in view.hand) - view.score
