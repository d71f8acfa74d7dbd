"""The words for each option."""

from collections.abc import Callable
from typing import Any, NamedTuple

from bot.engine import Rules
from bot.model.options import DEFAULTS, Options
from bot.screens.language import _, later, ngettext
from bot.screens.words import dotted


class OptionWords(NamedTuple):
    description: str  # in the slash commands
    brief: Callable[[Any], str] = lambda _value: ""  # under a table, when it is not the default


CHOICES = {
    "quick": later("quick"),
    "classic": later("classic"),
    "easy": later("easy"),
    "normal": later("normal"),
    "expert": later("expert"),
}
OPTION_WORDS = {
    "friends": OptionWords(later("Open a lobby that others can join")),
    "rules": OptionWords(later("quick: hands grow. classic: draw and discard")),
    "bots": OptionWords(later("How well the bots play. Games against easy bots are unranked")),
    "practice": OptionWords(later("An unranked game, with hints"), lambda _on: _("practice")),
    "seats": OptionWords(
        later("Seats at the table, 4 unless changed. Fewer is unranked"), lambda n: ngettext("{n} seat", "{n} seats", n)
    ),
    "chips": OptionWords(
        later("Starting chips, 5 unless changed. Any other number is unranked"),
        lambda n: ngettext("{n} starting chip", "{n} starting chips", n),
    ),
    "three_of_a_kind": OptionWords(
        later("Classic only: three cards of one rank score 30½"), lambda _on: _("three of a kind")
    ),
    "free_ride": OptionWords(later("Play on with no chips until your next loss. Unranked"), lambda _on: _("free ride")),
    "clock": OptionWords(
        later("With friends: seconds for a turn, 60 unless changed"), lambda n: _("{n} s a turn", n=n)
    ),
    "private": OptionWords(later("Play alone in a message that only you see"), lambda _on: _("private")),
    "knock_after": OptionWords(
        later("Laps to play before anyone may knock, 0 unless changed. More is unranked"),
        lambda n: ngettext("knock after {n} lap", "knock after {n} laps", n),
    ),
}


def rule_set(name: str) -> str:
    return {"quick": _("Quick rules"), "classic": _("Classic rules")}[name]


def bot_level(level: str) -> str:
    return {"easy": _("easy bots"), "normal": _("normal bots"), "expert": _("expert bots")}[level]


def options_line(options: Options, rules: Rules | None = None) -> str:
    """The rules and the bots, and whatever else differs from the default. Given a table's rules, only what applies."""
    values = dict(options.values)
    if rules:
        values |= {"seats": rules.seats, "private": options.private}
        values |= {} if options.friends else {"clock": DEFAULTS["clock"]}
    unusual = [OPTION_WORDS[name].brief(value) for name, value in values.items() if value != DEFAULTS[name]]
    return dotted(
        rule_set(options.rules.name), bot_level(options.bots), *unusual, "" if options.ranked else _("unranked")
    )
