"""How a round can end, and who then loses."""

from collections.abc import Mapping
from enum import Enum, auto

from bot.engine.cards import THIRTY_ONE, Score
from bot.engine.rules import THREE_ACES, Rules


class Ending(Enum):
    THIRTY_ONE = auto()  # every other live seat loses
    KNOCK = auto()
    EMPTY_DECK = auto()  # or too few cards are left for a new middle
    TURN_LIMIT = auto()
    THIRTY_ONE_SHOWDOWN = auto()  # Schwimmen's thirty-one, which only brings the showdown
    THREE_ACES = auto()  # every other live seat loses

    @property
    def is_showdown(self) -> bool:
        """Whether the lowest hand loses, rather than everyone who did not make the winning hand."""
        return self not in (Ending.THIRTY_ONE, Ending.THREE_ACES)

    @property
    def is_thirty_one(self) -> bool:
        """Whether a hand of 31 ended the round, under any rule set."""
        return self.made_score == THIRTY_ONE

    @property
    def made_score(self) -> Score | None:
        """The score of the hand that ended the round, if a hand did."""
        return _MADE_SCORES.get(self)


_MADE_SCORES = {Ending.THIRTY_ONE: THIRTY_ONE, Ending.THIRTY_ONE_SHOWDOWN: THIRTY_ONE, Ending.THREE_ACES: THREE_ACES}


def showdown_losses(scores: Mapping[int, Score], knocker: int | None, rules: Rules) -> dict[int, int]:
    """The lowest hand loses a chip. Some rule sets make that two if it is the knocker's alone."""
    low = min(scores.values())
    lowest = [seat for seat, score in scores.items() if score == low]
    if lowest == [knocker]:
        return {lowest[0]: 2 if rules.knocker_pays_double else 1}
    return {seat: 1 for seat in lowest if not (seat == knocker and rules.knocker_wins_ties)}
