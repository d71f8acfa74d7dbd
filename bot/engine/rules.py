"""The rule sets and house rules, as data."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from functools import cache
from typing import Any

from bot.engine.cards import DECK, RANKS, Hand, Score, suit_totals

SEATS = range(2, 10)
CHIPS = range(1, 11)
KNOCK_AFTER = range(4)
THREE_OF_A_KIND = 30.5
THREE_ACES = 32
HOUSE_RULES = ("seats", "chips", "three_of_a_kind", "free_ride", "knock_after")


class Level(StrEnum):
    """How well the bots in the empty seats play."""

    EASY = "easy"
    NORMAL = "normal"
    EXPERT = "expert"


class TurnKind(Enum):
    """What a seat does in its turn. The engine, the bots and the screens each have one home for each kind."""

    GROWING = auto()  # draw a card and keep it
    PILE = auto()  # draw, or take the top of the pile, and discard
    MIDDLE = auto()  # exchange cards with three that lie face up


_FIXED_HOUSE: dict[TurnKind, dict[str, Any]] = {
    TurnKind.GROWING: {"three_of_a_kind": False},
    TurnKind.PILE: {},
    TurnKind.MIDDLE: {"three_of_a_kind": True},
}


@cache
def _cards_from(lowest_rank: str) -> Hand:
    return tuple(card for card in DECK if RANKS.index(card.rank) >= RANKS.index(lowest_rank))


class InputError(Exception):
    """An error in what a person gave. Its message names the cause, and is shown without a traceback."""


class RulesError(InputError, ValueError):
    """House rules that are out of range or do not go together."""


@dataclass(frozen=True, slots=True)
class Rules:
    """A rule set with its house rules. To learn what a turn is like, ask `turn_kind`."""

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
    open_middle: bool = False
    three_aces: bool = False  # score 32
    knocker_pays_double: bool = True  # for the lowest hand, if no other is as low
    lowest_rank: str = "2"
    most_seats: int = SEATS[-1]

    def __post_init__(self) -> None:
        if self.seats not in self.seat_range:
            raise RulesError(f"A table has {SEATS[0]} to {self.most_seats} seats, not {self.seats}.")
        if self.chips not in CHIPS:
            raise RulesError(f"A seat starts with {CHIPS[0]} to {CHIPS[-1]} chips, not {self.chips}.")
        if self.knock_after not in KNOCK_AFTER:
            raise RulesError(f"A knock waits for {KNOCK_AFTER[0]} to {KNOCK_AFTER[-1]} laps, not {self.knock_after}.")
        if self.three_of_a_kind != self.fixed_house.get("three_of_a_kind", self.three_of_a_kind):
            raise RulesError(
                "Three of a kind needs the classic rules, where a hand is always three cards."
                if self.three_of_a_kind
                else "Three of a kind always counts in Schwimmen."
            )

    @property
    def turn_kind(self) -> TurnKind:
        if self.open_middle:
            return TurnKind.MIDDLE
        return TurnKind.PILE if self.discards else TurnKind.GROWING

    @property
    def deck(self) -> Hand:
        """The cards that are played with, unshuffled."""
        return _cards_from(self.lowest_rank)

    @property
    def lives(self) -> int:
        """The losses that put a seat out, from the start of the game."""
        return self.chips + 1 if self.free_ride else self.chips

    @property
    def seat_range(self) -> range:
        return range(SEATS[0], self.most_seats + 1)

    @property
    def fixed_house(self) -> Mapping[str, Any]:
        """The house rules that cannot be chosen under this rule set, with the values that they must have."""
        return _FIXED_HOUSE[self.turn_kind]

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
        """A hand scores the total of its strongest single suit, unless it is three of a kind and that counts."""
        if self.three_of_a_kind and len(hand) == 3 and hand[0].rank == hand[1].rank == hand[2].rank:
            return THREE_ACES if self.three_aces and hand[0].rank == "A" else THREE_OF_A_KIND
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
SCHWIMMEN = Rules(
    "schwimmen",
    discards=True,
    knocker_draws_last=False,
    thirty_one_after_knock=True,
    knocker_wins_ties=False,
    turn_limit=200,
    chips=3,
    three_of_a_kind=True,
    free_ride=True,
    open_middle=True,
    three_aces=True,
    knocker_pays_double=False,
    lowest_rank="7",
    most_seats=8,
)
RULE_SETS = {rules.name: rules for rules in (QUICK, CLASSIC, SCHWIMMEN)}
