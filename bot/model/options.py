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
LENGTHS = (3, 4, 5)  # the starting chips of a short, a normal and a long game, which are the ranked ones
HOUSE_SWITCHES = ("three_of_a_kind", "free_ride", "knock_after")
HOUSE_MENU = "house"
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
    Option("chips", CHIPS, 5, ranked=lambda chips, _: chips in LENGTHS),
    Option("three_of_a_kind", SWITCH, False),
    Option("free_ride", SWITCH, False, ranked=eq),
    Option("clock", range(15, 301), 60),
    Option("private", SWITCH, False),
    Option("knock_after", KNOCK_AFTER, 0, ranked=lambda laps, usual: laps <= usual),
)
DEFAULTS = {option.name: option.default for option in OPTIONS}
VALUES = {option.name: option.values for option in OPTIONS}
_IN_THE_LOBBY = ("rules", "chips", "clock", *HOUSE_SWITCHES)
_WITH_FRIENDS = {"quick": {"knock_after": 1}}  # a round of quick is so short that it could end before someone's turn


class Options:
    """What a game is played with: the value of every option, and which of them somebody chose.

    A choice that the rule set has no room for is remembered, and applies again under one that has.
    """

    def __init__(self, chosen: Choices, *, people: int = 1, stored: Choices | None = None) -> None:
        """Work out every value. `stored` has those that a game was dealt with, which overrule today's defaults."""
        self.chosen = dict(chosen)
        given = self.chosen | dict(stored or {})
        if any(name not in VALUES or value not in VALUES[name] for name, value in given.items()):
            raise ValueError(f"these are not options: {given}")
        rule_set = _rule_set(given)
        most_seats = rule_set.seat_range[-1]
        if people > most_seats:
            raise RefusedError(Reason.TOO_MANY_FOR_SCHWIMMEN)
        self.defaults = DEFAULTS | rule_set.house
        if given.get("friends"):
            self.defaults |= _WITH_FRIENDS.get(rule_set.name, {})
        for_a_crowd = {"chips": CROWDS_CHIPS} if people >= CROWD else {}
        self.values: dict[str, Any] = {**self.defaults, **for_a_crowd, **given, **rule_set.fixed_house}
        self.values["seats"] = min(self.values["seats"], most_seats)
        self.rules = rule_set.with_house(self.values)
        self.bots = Level(self.values["bots"])
        self.clock: int = self.values["clock"]
        self.friends: bool = self.values["friends"]
        self.private: bool = self.values["private"] and not self.friends
        self.ranked = all(option.ranked(self.values[option.name], self.defaults[option.name]) for option in OPTIONS)
        self.most_people = self.rules.seats if "seats" in chosen else most_seats

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Options) and self.chosen == other.chosen and self.values == other.values

    def __repr__(self) -> str:
        return f"Options({self.chosen})"

    def satisfies(self, choices: Choices) -> bool:
        return all(self.values[name] == value for name, value in choices.items())

    def changed(self, choices: Choices, *, people: int = 1) -> "Options":
        """Return these options with some chosen anew, or refuse a new choice that the rule set has no room for.

        A choice of `None` gives an option its default again.
        """
        options = Options({k: v for k, v in {**self.chosen, **choices}.items() if v is not None}, people=people)
        overruled = {name for name, value in choices.items() if value not in (None, options.values[name])}
        if "three_of_a_kind" in overruled:
            always = options.rules.three_of_a_kind
            raise RefusedError(Reason.THREE_OF_A_KIND_ALWAYS if always else Reason.THREE_OF_A_KIND_IN_QUICK)
        if "seats" in overruled:
            raise RefusedError(Reason.TOO_MANY_FOR_SCHWIMMEN)
        return options


def _rule_set(choices: Choices) -> Rules:
    return RULE_SETS[choices.get("rules", DEFAULTS["rules"])]


def options_for(defaults: Choices, choices: Choices) -> Options:
    """The options of a new game, or a refusal of choices that would silently do nothing.

    A server's defaults were meant for its own rule set, so they yield where another has a default of its own.
    """
    if "clock" in choices and not choices.get("friends"):
        raise RefusedError(Reason.CLOCK_WITHOUT_FRIENDS)
    if choices.get("private") and choices.get("friends"):
        raise RefusedError(Reason.PRIVATE_WITH_FRIENDS)
    meant_for, played = _rule_set(defaults).house, _rule_set({**defaults, **choices}).house
    kept = {name: value for name, value in defaults.items() if meant_for.get(name) == played.get(name)}
    return Options(kept).changed(choices)


def picked(menu: str, text: str) -> Choices:
    """Read the choice that a menu sent. The house rules' menu names the rule too, as in `free_ride.True`."""
    name, _, text = text.partition(".") if menu == HOUSE_MENU else (menu, "", text)
    values = {"default": None} | {str(value): value for value in VALUES.get(name, ())}
    if name not in _IN_THE_LOBBY or text not in values:
        raise ValueError(f"{text!r} is no choice of {name!r}")
    return {name: values[text]}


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
_FITTED = {"quick": (22.1, 0.93, 1.12), "classic": (37.5, 0.96, 1.05), "schwimmen": (17.2, 1.06, 1.05)}


def minutes_for(rules: Rules, people: int) -> int:
    """Estimate how long a game with friends takes."""
    factor, a, b = _FITTED[rules.name]
    seconds: float = factor * people**a * rules.lives**b
    return max(1, round(seconds / 60))
