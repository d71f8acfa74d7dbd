"""Small pieces of wording, and the one way that a person's name enters a message."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from bot.engine import Card, Hand, best_suit

_AS_TEXT = {ord(suit): f"{suit}\ufe0e" for suit in "♠♣"}
_PUNCTUATION = re.compile(r"([!-/:-@\[-`{-~])")
_BREAKS_LAYOUT = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


@lru_cache(maxsize=2048)
def as_text(name: str) -> str:
    """A name that shows as typed: no markup, mention, link or emoji code, and no effect on the text around it."""
    text = _PUNCTUATION.sub(r"\\\1", _BREAKS_LAYOUT.sub("", name).strip()) or "Someone"
    right_to_left = any(unicodedata.bidirectional(character) in ("R", "AL", "AN") for character in text)
    return f"\u2068{text}\u2069" if right_to_left else text


def count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def ordinal(number: int) -> str:
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number:,}{ending}"


def listed(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else items[0]


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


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
