"""What more than one kind of turn says or does in the same way."""

from bot.engine import Card, Hand
from bot.engine.cards import without
from bot.screens.cards import arranged
from bot.screens.language import _


def scoring() -> tuple[str, str]:
    return _("Your score is the total of your best suit."), _("The lowest score loses a chip.")


def knocker_pays_double() -> str:
    return _("A knocker who loses alone pays double.")


def deck_runs_out() -> str:
    return _("When the deck runs out, the scores are compared at once.")


def new_card_last(cards: Hand, new_card: Card | None) -> Hand:
    """Order a hand so that picking a card up moves none of the others."""
    return (*arranged(without(cards, new_card)), new_card) if new_card else arranged(cards)
