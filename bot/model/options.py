"""The options of a game. Each is declared here once; `start`, `settings`, storage and ranking follow from that."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from operator import eq
from typing import Any

from bot.engine import RULE_SETS, Level, Rules
from bot.engine.rules import CHIPS, KNOCK_AFTER, SEATS
from bot.model.refusals import Reason, RefusedError

Choices = Mapping[str, Any]  # by option; one that is left out takes its default
SWITCH = (False, True)
RANKED_CHIPS = range(3, 6)
CROWD, CROWDS_CHIPS = 5, 3  # from so many people on, a game is shorter unless its chips were chosen


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    values: Sequence[Any]
    default: Any  # unless the rule set has its own
    ranked: Callable[[Any, Any], bool] = lambda _value, _default: True
    for_servers: bool = True  # `settings` can change its default


# In the order of `start`. Buttons carry choices by position, so add options and values at the end.
OPTIONS = (
    Option("friends", SWITCH, False, for_servers=False),
    Option("rules", ("quick", "classic", "schwimmen"), "quick"),
    Option("bots", tuple(map(str, Level)), "normal", ranked=lambda level, _: level != Level.EASY),
    Option("practice", SWITCH, False, ranked=eq, for_servers=False),
    Option("seats", SEATS, 4, ranked=lambda seats, _: seats >= 4),
    Option("chips", CHIPS, 5, ranked=lambda chips, _: chips in RANKED_CHIPS),
    Option("three_of_a_kind", SWITCH, False),
    Option("free_ride", SWITCH, False, ranked=eq),
    Option("clock", range(15, 301), 60),
    Option("private", SWITCH, False),
    Option("knock_after", KNOCK_AFTER, 0, ranked=eq),
)
DEFAULTS = {option.name: option.default for option in OPTIONS}
VALUES = {option.name: option.values for option in OPTIONS}
_IN_THE_LOBBY = ("rules", "chips", "clock")


def defaults_of(rule_set: str) -> dict[str, Any]:
    """Each option's default under a rule set."""
    return DEFAULTS | RULE_SETS[rule_set].house


class Options:
    """What a game is played with: the value of every option, and which of them somebody chose."""

    def __init__(self, chosen: Choices, *, people: int = 1, stored: Choices | None = None) -> None:
        """A stored game has the values that it was dealt with, whatever has become of the defaults."""
        self.chosen = dict(chosen)
        given = self.chosen | dict(stored or {})
        if any(name not in VALUES or value not in VALUES[name] for name, value in given.items()):
            raise ValueError(f"these are not options: {given}")
        rule_set = RULE_SETS[given.get("rules", DEFAULTS["rules"])]
        defaults = defaults_of(rule_set.name)
        self.values: dict[str, Any] = defaults | ({"chips": CROWDS_CHIPS} if people >= CROWD else {}) | given
        if any(self.values[name] != value for name, value in rule_set.fixed_house.items()):
            always = defaults["three_of_a_kind"]
            raise RefusedError(Reason.THREE_OF_A_KIND_ALWAYS if always else Reason.THREE_OF_A_KIND_IN_QUICK)
        if max(self.values["seats"], people) not in rule_set.seat_range:
            raise RefusedError(Reason.TOO_MANY_FOR_SCHWIMMEN)
        self.rules = rule_set.with_house(self.values)
        self.bots = Level(self.values["bots"])
        self.clock: int = self.values["clock"]
        self.friends: bool = self.values["friends"]
        self.private: bool = self.values["private"] and not self.friends
        self.ranked = all(option.ranked(self.values[option.name], defaults[option.name]) for option in OPTIONS)
        self.most_people = self.rules.seats if "seats" in chosen else rule_set.seat_range[-1]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Options) and self.chosen == other.chosen and self.values == other.values

    def __repr__(self) -> str:
        return f"Options({self.chosen})"

    def satisfies(self, choices: Choices) -> bool:
        return all(self.values[name] == value for name, value in choices.items())

    def changed(self, choices: Choices, *, people: int) -> "Options":
        """A lobby's options after these choices, for so many people. A length that was chosen outlasts the rule set."""
        length = {"chips": self.chosen["chips"]} if "chips" in self.chosen else {}
        return Options(merged(self.chosen, {**length, **choices}), people=people)


def merged(defaults: Choices, choices: Choices) -> Choices:
    """The choices over the defaults.

    Defaults give way to another rule set where it has a default of its own or cannot be played with them.
    """
    kept, before = dict(defaults), RULE_SETS[defaults.get("rules", DEFAULTS["rules"])]
    after = RULE_SETS[choices.get("rules", before.name)]
    if after is not before:
        for name, usual in after.house.items():
            if usual != before.house[name] or name in after.fixed_house:
                kept.pop(name, None)
        if "seats" in kept:
            kept["seats"] = min(kept["seats"], after.seat_range[-1])
    return kept | dict(choices)


def options_for(defaults: Choices, choices: Choices) -> Options:
    """The options of a new game, or a refusal of choices that would silently do nothing."""
    if "clock" in choices and not choices.get("friends"):
        raise RefusedError(Reason.CLOCK_WITHOUT_FRIENDS)
    if choices.get("private") and choices.get("friends"):
        raise RefusedError(Reason.PRIVATE_WITH_FRIENDS)
    return Options(merged(defaults, choices))


def picked(option_name: str, text: str) -> Choices:
    """The choice that a lobby's menu stands for."""
    found = [value for value in VALUES[option_name] if str(value) == text] if option_name in _IN_THE_LOBBY else []
    if not found:
        raise ValueError(f"{text!r} is no choice of {option_name!r}")
    return {option_name: found[0]}


def packed(choices: Choices) -> str:
    """Spell choices in few enough characters for a button's id."""
    return ".".join(str(each.values.index(choices[each.name])) if each.name in choices else "" for each in OPTIONS)


def unpacked(text: str) -> Choices:
    places = zip(OPTIONS, text.split("."), strict=False)
    try:
        return {option.name: option.values[int(place)] for option, place in places if place}
    except IndexError:
        raise ValueError(f"{text!r} names no choices") from None


# Seconds = factor × people ** a × the losses that a seat can take ** b. `python -m benchmarks.length --fit` finds
# these from games of simulated people who think for 1 to 3 seconds a press.
_FITTED = {"quick": (27.0, 0.90, 1.10), "classic": (37.5, 0.96, 1.05), "schwimmen": (14.6, 1.13, 1.09)}


def minutes_for(rules: Rules, people: int) -> int:
    factor, a, b = _FITTED[rules.name]
    seconds: float = factor * people**a * (rules.chips + rules.free_ride) ** b
    return max(1, round(seconds / 60))
