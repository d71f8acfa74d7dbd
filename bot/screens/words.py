"""Small pieces of wording, and the functions through which every name enters a message."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

from bot.art import COURTS
from bot.engine import Score
from bot.model.names import cleaned, shortened
from bot.model.table.views import Name, TableView
from bot.screens.language import _, listed, ngettext, number, pgettext, spoken

_PUNCTUATION = re.compile(r"([!-/:-@\[-`{-~])")
BLANK = "\u200b"  # holds a line open, where Discord would drop an empty one
_BRIEF = 12  # characters
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def as_text(name: str) -> str:
    """A name that shows as typed: no markup, mention, link or emoji code, and no effect on the text around it."""
    # Translators: stands in for the name of a person who has had their data deleted.
    return _escaped(name) or _("Someone")


@lru_cache(maxsize=2048)
def _escaped(name: str) -> str:
    text = _PUNCTUATION.sub(r"\\\1", cleaned(name))
    right_to_left = any(unicodedata.bidirectional(character) in ("R", "AL", "AN") for character in text)
    return f"\u2068{text}\u2069" if right_to_left else text


def named(name: Name) -> str:
    """A name in full, with the username if someone else goes by that name too."""
    text = cleaned(name.text) or name.username
    needs_username = name.ambiguous and name.username not in ("", text)
    return f"{as_text(text)} ({as_text(name.username)})" if needs_username else as_text(text)


def plainly(name: Name) -> str:
    """A name with no escaping, for labels and alt text, which take no markup."""
    text = cleaned(name.text) or name.username or _("Someone")
    return name.username if name.ambiguous and name.username else text


def briefly(name: Name, length: int = _BRIEF) -> str:
    """A name cut short, for the lines of a table, which must not wrap on a phone."""
    return as_text(shortened(plainly(name), length))


def all_named(names: Iterable[Name]) -> str:
    return listed([named(name) for name in names])


def few(names: list[Name]) -> str:
    """One or two short names, or else how many there are."""
    if len(names) > 2:
        # Translators: stands in for more than two names, as the subject of a sentence.
        return ngettext("{n} player", "{n} players", len(names))
    return listed([briefly(name) for name in names])


def whose(view: TableView) -> str:
    """What a table is called."""
    if view.entry:
        # Translators: a table's title: the day's contest, or a tournament. It shares one line of a phone with the
        # round.
        return _("Daily deal") if view.entry.day else _("Tournament")
    owner = next((seat.owner for seat in view.seats if seat.owner.bot is None and not seat.left), None)
    if owner:
        # Translators: a card table, and {name} is its player. It shares one line of a phone with the round's number.
        return _("{name}'s table", name=briefly(owner))
    # Translators: the name of the card game, as the title of a table that nobody owns.
    return _("Thirty-One")


def kind_of(view: TableView) -> str:
    """Name the kind of a table, to tell it from its reader's other tables."""
    if view.entry:
        return whose(view)
    # Translators: a kind of table, in a list and on a button. A solo one has one person, and bots.
    return _("With friends") if view.options.friends else _("Solo")


def chips(n: int) -> str:
    # Translators: the counters that players lose, as in poker. It stands alone in lists, and inside sentences.
    return ngettext("{n} chip", "{n} chips", n)


def medal(place: int) -> str:
    return _MEDALS.get(place, f"`{place}`")


def when(time: int | None) -> str:
    """Discord writes it as "in 5 minutes", in the reader's language, and counts it down."""
    return f"<t:{time}:R>"


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def small(text: str) -> str:
    return "\n".join(f"-# {line}" for line in text.splitlines())


def court_letters() -> tuple[str, ...]:
    """What the reader's cards call the jack, queen, king and ace."""
    return _court_letters(spoken())


@cache  # every card on a screen asks
def _court_letters(_language: str) -> tuple[str, ...]:
    # Translators: the letters on the jack, queen, king and ace in your language's packs, such as "B D K A".
    letters = tuple(pgettext("the letters of the jack, queen, king and ace", "J Q K A").split())
    return letters if len(letters) == len(COURTS) else COURTS


def score(value: Score) -> str:
    """A hand's score in the reader's digits. Three of a kind has a half."""
    return number(int(value)) + ("½" if value % 1 else "")
