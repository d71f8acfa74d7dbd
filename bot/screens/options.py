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
    # Translators: a choice in a command: the rule set in which hands grow.
    "quick": later("quick"),
    # Translators: a choice in a command: the rule set with drawing and discarding.
    "classic": later("classic"),
    # Translators: a choice in a command: a rule set. Use your language's own name for the game, if it has one.
    "schwimmen": later("schwimmen"),
    # Translators: a choice in a command: the bots play badly.
    "easy": later("easy"),
    # Translators: a choice in a command: the bots play fairly well.
    "normal": later("normal"),
    # Translators: a choice in a command: the bots play their best.
    "expert": later("expert"),
}
# How an option is named under a table, when it does not have its default.
BRIEFS: dict[str, Callable[[Any], str]] = {
    # Translators: in the list of options under a table: an unranked game, with hints.
    "practice": lambda _on: _("practice"),
    # Translators: in the list of options under a table: places for players.
    "seats": lambda n: ngettext("{n} seat", "{n} seats", n),
    # Translators: in the list of options under a table: the chips that each player begins with.
    "chips": lambda n: ngettext("{n} starting chip", "{n} starting chips", n),
    # Translators: in the list of options under a table: three cards of one rank score 30½.
    "three_of_a_kind": lambda _on: _("three of a kind"),
    # Translators: in the list of options under a table: whether a player with no chips plays on until the next loss.
    "free_ride": lambda on: _("free ride") if on else _("no free ride"),
    # Translators: in a menu and under a table: the time for one turn. "s" is for seconds. At most 22 letters.
    "clock": lambda n: _("{n} s a turn", n=n),
    # Translators: in the list of options under a table: only its player can see the game.
    "private": lambda _on: _("private"),
    "knock_after": lambda n: (
        # Translators: in the list of options under a table: nobody may knock until every player has had so many turns.
        ngettext("knock after {n} turn per player", "knock after {n} turns per player", n)
        if n
        # Translators: in the list of options under a table: even the first player may knock at once.
        else _("knock at any time")
    ),
}
HOUSE_RULE_NAMES = {
    # Translators: a house rule in a menu: three cards of one rank score 30½. At most 19 letters.
    "three_of_a_kind": later("Three of a kind"),
    # Translators: a house rule in a menu: with no chips, a player plays on until the next loss. At most 19 letters.
    "free_ride": later("Free ride"),
    # Translators: a house rule in a menu: nobody may knock until every player has had a turn. At most 19 letters.
    "knock_after": later("No early knock"),
}
# Translators: a length of game in a menu, as in "Short · 3 chips". All of that has 22 letters at most.
_LENGTHS = dict(zip(LENGTHS, (later("Short"), later("Normal"), later("Long")), strict=True))


def rule_set(name: str) -> str:
    # Translators: the name of a rule set, in menus and titles. Schwimmen is a German card game. At most 22 letters.
    return {"quick": _("Quick rules"), "classic": _("Classic rules"), "schwimmen": _("Schwimmen")}[name]


def bot_level(level: str) -> str:
    # Translators: how well the computer players play, under a table and in a menu. At most 22 letters.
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
    # Translators: in the list of options under a table: the game does not count on the leaderboard.
    unranked = "" if options.ranked else _("unranked")
    return dotted(rule_set(options.rules.name), bot_level(options.bots), *unusual, unranked)


def length_menu(options: Options, menu_id: ButtonId, people: int = 0) -> Menu:
    """Offer the three lengths, and any other that was chosen by its chips. For `people`, each says its minutes."""

    def label(number: int) -> str:
        minutes = minutes_for(replace(options.rules, chips=number), people)
        name = _(_LENGTHS[number]) if number in _LENGTHS else ""
        # Translators: about how many minutes a game takes, in a menu, as in "Short · 5 min". Abbreviate it.
        return dotted(name or chips(number), _("{n} min", n=minutes)) if people else dotted(name, chips(number))

    offered = tuple((str(number), label(number)) for number in sorted({*LENGTHS, options.rules.chips}))
    # Translators: a menu of how many chips each player starts with. At most 22 letters.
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
    # Translators: a menu of the rules that a table may add, such as the free ride. At most 22 letters.
    return Menu(_("House rules"), menu_id._replace(detail=HOUSE_MENU), offered)
