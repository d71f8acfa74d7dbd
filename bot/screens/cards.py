"""Cards in a message's text and on its buttons: the application's emojis, or `7♦` while those are missing."""

from bot.art import rank_of
from bot.engine import Card, Hand, best_suit
from bot.screens import emojis
from bot.screens.words import court_letters

_AS_TEXT = {ord(suit): f"{suit}\ufe0e" for suit in "♠♣"}


def arranged(hand: Hand) -> Hand:
    """Sort a hand: the scoring suit first, and high cards first in each suit."""
    scoring = best_suit(hand)
    return tuple(sorted(hand, key=lambda card: (card.suit != scoring, card.suit, -card.value, "KQJT".find(card.rank))))


def card_name(card: Card) -> str:
    """A card as the reader's language writes it, such as `10♥`."""
    return rank_of(card, court_letters()) + card.label[-1]


def spread(*cards: Card) -> str:
    """Cards for a message's text, with the scoring suit first."""
    return in_a_row(arranged(cards))


def in_a_row(cards: Hand) -> str:
    """Cards for a message's text, in the given order."""
    if emojis.back():
        return "".join([str(emojis.card(card)) for card in cards])
    # Discord would draw a bare ♠ or ♣ as an emoji that vanishes on a dark theme.
    return f"`{' '.join(map(card_name, cards))}`".translate(_AS_TEXT) if cards else ""


def as_label(card: Card) -> str:
    """A card for a button that has no emoji. Every suit is marked as text, since red is hard to see on green."""
    return f"{card_name(card)}\ufe0e"
