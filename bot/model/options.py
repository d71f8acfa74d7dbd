"""The options of a game. Each is declared here once; `start`, `settings`, storage and ranking follow from that."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from bot.engine import RULE_SETS, Level
from bot.engine.rules import CHIPS, KNOCK_AFTER, SEATS
from bot.model.refusals import Reason, RefusedError

Choices = Mapping[str, Any]  # by option; one that is left out takes its default
SWITCH = (False, True)


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    values: Sequence[Any]
    default: Any
    ranked: Callable[[Any], bool] = lambda _: True
    for_servers: bool = True  # `settings` can change its default


# In the order of `start`. Buttons carry choices by position, and games store only what was chosen: so add options
# and values at the end, and never change a default.
OPTIONS = (
    Option("friends", SWITCH, False, for_servers=False),
    Option("rules", ("quick", "classic"), "quick"),
    Option("bots", tuple(map(str, Level)), "normal", ranked=lambda level: level != Level.EASY),
    Option("practice", SWITCH, False, ranked=lambda on: not on, for_servers=False),
    Option("seats", SEATS, 4, ranked=lambda seats: seats >= 4),
    Option("chips", CHIPS, 5, ranked=lambda chips: chips == 5),
    Option("three_of_a_kind", SWITCH, False),
    Option("free_ride", SWITCH, False, ranked=lambda on: not on),
    Option("clock", range(15, 301), 60),
    Option("private", SWITCH, False),
    Option("knock_after", KNOCK_AFTER, 0, ranked=lambda laps: not laps),
)
DEFAULTS = {option.name: option.default for option in OPTIONS}


class Options:
    """What a game is begun with, and keeps."""

    def __init__(self, chosen: Choices) -> None:
        self.chosen = dict(chosen)
        self.values = DEFAULTS | self.chosen
        if len(self.values) > len(OPTIONS) or any(self.values[each.name] not in each.values for each in OPTIONS):
            raise ValueError(f"these are not options: {chosen}")
        if self.values["three_of_a_kind"] and not RULE_SETS[self.values["rules"]].discards:
            raise RefusedError(Reason.THREE_OF_A_KIND_IN_QUICK)
        self.rules = RULE_SETS[self.values["rules"]].with_house(self.values)
        self.bots = Level(self.values["bots"])
        self.clock: int = self.values["clock"]
        self.friends: bool = self.values["friends"]
        self.private: bool = self.values["private"] and not self.friends
        self.ranked = all(option.ranked(self.values[option.name]) for option in OPTIONS)
        self.most_people = self.rules.seats if "seats" in chosen else SEATS[-1]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Options) and self.chosen == other.chosen

    def __repr__(self) -> str:
        return f"Options({self.chosen})"

    def satisfies(self, choices: Choices) -> bool:
        return all(self.values[name] == value for name, value in choices.items())


def merged(defaults: Choices, choices: Choices) -> Choices:
    """The choices over the defaults. Three of a kind, if it is only a default, gives way to rules that lack it."""
    both = {**defaults, **choices}
    if "rules" in choices and "three_of_a_kind" not in choices and not RULE_SETS[choices["rules"]].discards:
        both.pop("three_of_a_kind", None)
    return both


def options_for(defaults: Choices, choices: Choices) -> Options:
    """The options of a new game, or a refusal of choices that would silently do nothing."""
    if "clock" in choices and not choices.get("friends"):
        raise RefusedError(Reason.CLOCK_WITHOUT_FRIENDS)
    if choices.get("private") and choices.get("friends"):
        raise RefusedError(Reason.PRIVATE_WITH_FRIENDS)
    return Options(merged(defaults, choices))


def packed(choices: Choices) -> str:
    """Choices short enough for a button's id."""
    return ".".join(str(each.values.index(choices[each.name])) if each.name in choices else "" for each in OPTIONS)


def unpacked(text: str) -> Choices:
    places = zip(OPTIONS, text.split("."), strict=False)
    try:
        return {option.name: option.values[int(place)] for option, place in places if place}
    except IndexError:
        raise ValueError(f"{text!r} names no choices") from None
