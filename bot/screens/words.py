"""Small pieces of wording, and the one way that a person's name enters a message."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from bot.engine import Card, Hand, Score, best_suit
from bot.model.views import Name
from bot.screens.language import _, listed, ngettext, number

_AS_TEXT = {ord(suit): f"{suit}\ufe0e" for suit in "♠♣"}
_PUNCTUATION = re.compile(r"([!-/:-@\[-`{-~])")
_BREAKS_LAYOUT = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def as_text(name: str) -> str:
    """A name that shows as typed: no markup, mention, link or emoji code, and no effect on the text around it."""
    return _escaped(name) or _("Someone")


@lru_cache(maxsize=2048)
def _escaped(name: str) -> str:
    text = _PUNCTUATION.sub(r"\\\1", _BREAKS_LAYOUT.sub("", name).strip())
    right_to_left = any(unicodedata.bidirectional(character) in ("R", "AL", "AN") for character in text)
    return f"\u2068{text}\u2069" if right_to_left else text


def named(name: Name) -> str:
    return (
        f"{as_text(name.text)} ({as_text(name.username)})" if name.ambiguous and name.username else as_text(name.text)
    )


def plainly(name: Name) -> str:
    """For labels and alt text, which take no markup."""
    text = _BREAKS_LAYOUT.sub("", name.text).strip() or _("Someone")
    return name.username if name.ambiguous and name.username else text


def all_named(names: Iterable[Name]) -> str:
    return listed([named(name) for name in names])


def chips(n: int) -> str:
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


def arranged(hand: Hand) -> Hand:
    """The scoring suit first, and high cards first in each suit."""
    scoring = best_suit(hand)
    return tuple(sorted(hand, key=lambda card: (card.suit != scoring, card.suit, -card.value, "KQJT".find(card.rank))))


def spread(*cards: Card) -> str:
    """As emoji, ♠ and ♣ vanish on a dark theme. So cards are set as code, and those two are marked as text."""
    return f"`{' '.join([card.label for card in arranged(cards)])}`".translate(_AS_TEXT)


def on_button(card: Card) -> str:
    """Every suit is marked as text, since red is hard to see on a green button too."""
    return f"{card.label}\ufe0e"


def score(value: Score) -> str:
    """A hand's score in the reader's digits. Three of a kind has a half."""
    return number(int(value)) + ("½" if value % 1 else "")
