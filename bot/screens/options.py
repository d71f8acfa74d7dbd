"""The words for each option, and the menus that choose among them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from bot.engine import Rules
from bot.model.options import HOUSE_MENU, HOUSE_SWITCHES, LENGTHS, VALUES, Options, minutes_for
from bot.screens.ids import ButtonId
from bot.screens.language import _, later, ngettext
from bot.screens.screen import Menu
from bot.screens.words import chips, dotted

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
    # Translators: in a lap, every player has one turn. "At any time" means that the first player may knock at once.
    "knock_after": lambda n: (
        ngettext("knock after {n} lap", "knock after {n} laps", n) if n else _("knock at any time")
    ),
}
HOUSE_RULE_NAMES = {
    # Translators: the name of a house rule: three cards of one rank score 30½.
    "three_of_a_kind": later("Three of a kind"),
    # Translators: the name of a house rule: with no chips, a player plays on until the next loss.
    "free_ride": later("Free ride"),
    # Translators: the name of a house rule: nobody may knock until every player has had a turn. At most 22 letters.
    "knock_after": later("No early knock"),
}
# Translators: these three are the lengths of a game. Keep each to one short word.
_LENGTHS = dict(zip(LENGTHS, (later("Short"), later("Normal"), later("Long")), strict=True))


def rule_set(name: str) -> str:
    return {"quick": _("Quick rules"), "classic": _("Classic rules"), "schwimmen": _("Schwimmen")}[name]


def bot_level(level: str) -> str:
    return {"easy": _("easy bots"), "normal": _("normal bots"), "expert": _("expert bots")}[level]


def options_line(options: Options, rules: Rules | None = None, *, clocked: bool = True) -> str:
    """The rule set, the bots, and whatever differs from the rule set's defaults.

    Given a table's rules, and whether a clock runs at it, it names only what applies there.
    """
    values, usual = dict(options.values), options.defaults
    if rules:
        values |= {"seats": rules.seats, "private": options.private}
        values |= {} if options.friends and clocked else {"clock": usual["clock"]}
    unusual = [brief(values[name]) for name, brief in BRIEFS.items() if values[name] != usual[name]]
    # Translators: said of a game that does not count on the leaderboard.
    unranked = "" if options.ranked else _("unranked")
    return dotted(rule_set(options.rules.name), bot_level(options.bots), *unusual, unranked)


def length_menu(options: Options, menu_id: ButtonId, people: int = 0) -> Menu:
    """Offer the three lengths, and any other that was chosen by its chips. For `people`, each says its minutes."""

    def label(number: int) -> str:
        minutes = minutes_for(replace(options.rules, chips=number), people)
        name = _(_LENGTHS[number]) if number in _LENGTHS else ""
        # Translators: about how many minutes a game takes.
        return dotted(name or chips(number), _("{n} min", n=minutes)) if people else dotted(name, chips(number))

    offered = tuple((str(number), label(number)) for number in sorted({*LENGTHS, options.rules.chips}))
    # Translators: a menu of how many chips each player starts with.
    return Menu(_("Length of the game"), menu_id._replace(detail="chips"), offered, (str(options.rules.chips),))


def house_rules_menu(options: Options, menu_id: ButtonId) -> Menu:
    """List the house rules that the rule set leaves open, ticked if they are on. Picking one switches it."""

    def entry(name: str) -> tuple[str, str]:
        value = options.values[name]
        off, on, *_more = VALUES[name]
        switched = off if value else on
        sent = "default" if switched == options.defaults[name] else switched
        return f"{name}.{sent}", f"{'✅' if value else '⬜'} {_(HOUSE_RULE_NAMES[name])}"

    offered = tuple(entry(name) for name in HOUSE_SWITCHES if name not in options.rules.fixed_house)
    # Translators: a menu of the rules that a table may add, such as the free ride.
    return Menu(_("House rules"), menu_id._replace(detail=HOUSE_MENU), offered)
