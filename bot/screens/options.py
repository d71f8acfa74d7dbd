"""The words for each option."""

from collections.abc import Callable
from typing import Any

from bot.engine import Rules
from bot.model.options import DEFAULTS, Options
from bot.screens.language import _, later, ngettext
from bot.screens.words import dotted

CHOICES = {
    "quick": later("quick"),
    "classic": later("classic"),
    "schwimmen": later("schwimmen"),
    "easy": later("easy"),
    "normal": later("normal"),
    "expert": later("expert"),
}
# How an option is named under a table, when it does not have its default.
BRIEFS: dict[str, Callable[[Any], str]] = {
    "practice": lambda _on: _("practice"),
    "seats": lambda n: ngettext("{n} seat", "{n} seats", n),
    "chips": lambda n: ngettext("{n} starting chip", "{n} starting chips", n),
    "three_of_a_kind": lambda _on: _("three of a kind"),
    "free_ride": lambda _on: _("free ride"),
    "clock": lambda n: _("{n} s a turn", n=n),
    "private": lambda _on: _("private"),
    "knock_after": lambda n: ngettext("knock after {n} lap", "knock after {n} laps", n),
}


def rule_set(name: str) -> str:
    return {"quick": _("Quick rules"), "classic": _("Classic rules"), "schwimmen": _("Schwimmen")}[name]


def bot_level(level: str) -> str:
    return {"easy": _("easy bots"), "normal": _("normal bots"), "expert": _("expert bots")}[level]


def options_line(options: Options, rules: Rules | None = None) -> str:
    """The rules and the bots, and whatever else differs from the default. Given a table's rules, only what applies."""
    values = dict(options.values)
    if rules:
        values |= {"seats": rules.seats, "private": options.private}
        values |= {} if options.friends else {"clock": DEFAULTS["clock"]}
    unusual = [brief(values[name]) for name, brief in BRIEFS.items() if values[name] != DEFAULTS[name]]
    return dotted(
        rule_set(options.rules.name), bot_level(options.bots), *unusual, "" if options.ranked else _("unranked")
    )
