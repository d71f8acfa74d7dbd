"""The words for each option."""

from collections.abc import Callable
from typing import Any

from bot.engine import Rules
from bot.model.options import Options, defaults_of
from bot.screens.language import _, later, ngettext
from bot.screens.words import dotted

CHOICES = {
    # Translators: a rule set, in which hands grow.
    "quick": later("quick"),
    # Translators: a rule set, with drawing and discarding.
    "classic": later("classic"),
    # Translators: a rule set. Use your language's own name for the game, if it has one.
    "schwimmen": later("schwimmen"),
    # Translators: how well the bots play.
    "easy": later("easy"),
    # Translators: how well the bots play.
    "normal": later("normal"),
    # Translators: how well the bots play.
    "expert": later("expert"),
}
# How an option is named under a table, when it does not have its default.
BRIEFS: dict[str, Callable[[Any], str]] = {
    # Translators: this and the next few are parts of a list of a game's options, in small print.
    "practice": lambda _on: _("practice"),
    # Translators: places for players at the table.
    "seats": lambda n: ngettext("{n} seat", "{n} seats", n),
    "chips": lambda n: ngettext("{n} starting chip", "{n} starting chips", n),
    "three_of_a_kind": lambda _on: _("three of a kind"),
    "free_ride": lambda on: _("free ride") if on else _("no free ride"),
    # Translators: "s" is for seconds.
    "clock": lambda n: _("{n} s a turn", n=n),
    # Translators: describes a game that only its player can see.
    "private": lambda _on: _("private"),
    # Translators: in a lap, every player has one turn.
    "knock_after": lambda n: ngettext("knock after {n} lap", "knock after {n} laps", n),
}


def rule_set(name: str) -> str:
    return {"quick": _("Quick rules"), "classic": _("Classic rules"), "schwimmen": _("Schwimmen")}[name]


def bot_level(level: str) -> str:
    return {"easy": _("easy bots"), "normal": _("normal bots"), "expert": _("expert bots")}[level]


def options_line(options: Options, rules: Rules | None = None, *, clocked: bool = True) -> str:
    """The rule set, the bots, and whatever differs from the rule set's defaults.

    Given a table's rules, and whether a clock runs at it, it names only what applies there.
    """
    values, usual = dict(options.values), defaults_of(options.rules.name)
    if rules:
        values |= {"seats": rules.seats, "private": options.private}
        values |= {} if options.friends and clocked else {"clock": usual["clock"]}
    unusual = [brief(values[name]) for name, brief in BRIEFS.items() if values[name] != usual[name]]
    # Translators: said of a game that does not count on the leaderboard.
    unranked = "" if options.ranked else _("unranked")
    return dotted(rule_set(options.rules.name), bot_level(options.bots), *unusual, unranked)
