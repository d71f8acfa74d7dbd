"""The rule of thumb for a turn with a middle."""

from bot.engine import KEEP, KNOCK, PASS, SWAP, SWITCH, THIRTY_ONE, Move, Score, View
from bot.engine.cards import without
from bot.engine.moves import TAKES
from bot.players.simple.pile import best_discard

WORTH_KEEPING = 17  # a dealer's score; an unseen hand scores a little under this on average


def move(view: View, mark: int) -> Move:
    """Make the exchange that scores most, or pass if none gains. At the mark, knock unless an exchange makes 31."""
    if view.must_discard:
        return best_discard(view)
    if KEEP in view.legal:
        return KEEP if view.score >= WORTH_KEEPING else SWITCH
    score = view.rules.score
    reached: dict[Move, Score] = {PASS: view.score}
    for card in view.middle:
        reached[TAKES[card]] = max(score((*without(view.hand, thrown), card)) for thrown in view.hand)
    reached[SWAP] = score(view.middle)
    best = max(reached, key=reached.__getitem__)
    return KNOCK if KNOCK in view.legal and view.score >= mark and reached[best] < THIRTY_ONE else best
