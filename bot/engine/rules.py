"""The rule sets and house rules, as data."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from bot.engine.cards import Hand, Score, suit_totals
from bot.engine.errors import InputError

SEATS = range(2, 10)
CHIPS = range(1, 11)
KNOCK_AFTER = range(4)
THREE_OF_A_KIND = 30.5
HOUSE_RULES = ("seats", "chips", "three_of_a_kind", "free_ride", "knock_after")


class Level(StrEnum):
    """How well the bots in the empty seats play."""

    EASY = "easy"
    NORMAL = "normal"
    EXPERT = "expert"


class RulesError(InputError, ValueError):
    """House rules that are out of range or do not go together."""


@dataclass(frozen=True, slots=True)
class Rules:
    name: str
    discards: bool
    knocker_draws_last: bool
    thirty_one_after_knock: bool
    knocker_wins_ties: bool
    turn_limit: int | None
    seats: int = 4
    chips: int = 5
    three_of_a_kind: bool = False
    free_ride: bool = False
    knock_after: int = 0  # laps

    def __post_init__(self) -> None:
        if self.seats not in SEATS:
            raise RulesError(f"A table has {SEATS[0]} to {SEATS[-1]} seats, not {self.seats}.")
        if self.chips not in CHIPS:
            raise RulesError(f"A seat starts with {CHIPS[0]} to {CHIPS[-1]} chips, not {self.chips}.")
        if self.knock_after not in KNOCK_AFTER:
            raise RulesError(f"A knock waits for {KNOCK_AFTER[0]} to {KNOCK_AFTER[-1]} laps, not {self.knock_after}.")
        if self.three_of_a_kind and not self.discards:
            raise RulesError("Three of a kind needs the classic rules, where a hand is always three cards.")

    @property
    def house(self) -> dict[str, Any]:
        """The house rules by name, as `with_house` takes them."""
        return {name: getattr(self, name) for name in HOUSE_RULES}

    def with_house(self, house: Mapping[str, Any]) -> "Rules":
        return replace(self, **{name: house[name] for name in HOUSE_RULES if name in house})

    def allows_knock(self, turns: int, live_seats: int) -> bool:
        """Whether enough laps have been played, in each of which every live seat has had a turn."""
        return turns >= self.knock_after * live_seats

    def score(self, hand: Hand) -> Score:
        """A hand scores the total of its strongest single suit."""
        if self.three_of_a_kind and len(hand) == 3 and hand[0].rank == hand[1].rank == hand[2].rank:
            return THREE_OF_A_KIND
        return max(suit_totals(hand))


QUICK = Rules(
    "quick",
    discards=False,
    knocker_draws_last=True,
    thirty_one_after_knock=False,
    knocker_wins_ties=False,
    turn_limit=None,
)
CLASSIC = Rules(
    "classic",
    discards=True,
    knocker_draws_last=False,
    thirty_one_after_knock=True,
    knocker_wins_ties=True,
    turn_limit=200,
)
RULE_SETS = {rules.name: rules for rules in (QUICK, CLASSIC)}
