"""The sentences and the order of cards that several kinds of turn share."""

# Room: one line of a phone: about 36 letters with the placeholders filled, or 42 in small print.

from bot.engine import Card, Hand
from bot.engine.cards import without
from bot.model.table.events import Kind
from bot.model.table.round_view import ToldTurn
from bot.model.table.views import Name, TableView
from bot.screens.cards import arranged, spread
from bot.screens.language import _

Note = tuple[str, ...]  # lines of small print that belong together


def mover(view: TableView, told: ToldTurn) -> Name:
    """Whose turn it was: the bot's, or the person's even if the clock or a stand-in played it."""
    seat = view.seats[told.turn.seat]
    return seat.name if told.by is Kind.BOT_PLAYED else seat.owner


def you_got(card: Card) -> str:
    # Translators: {card}, such as 7♦, is what the reader has just drawn or taken.
    return _("You got {card}.", card=spread(card))


def took_one(name: str, taken: Card, given: Card) -> str:
    # Translators: the player took the first card, and gave up the second for it.
    return _("{name} took {taken} for {card}.", name=name, taken=spread(taken), card=spread(given))


def your_turn(view: TableView) -> str:
    # Translators: asks the reader for their move. The last turn is the one after a knock.
    return _("**Your turn.**") if view.dealt.knocker is None else _("**Your last turn.**")


def scoring() -> tuple[str, str]:
    return _("Your score is the total of your best suit."), _("The lowest score loses a chip.")


def when_to_knock() -> str:
    # Translators: a tip: knock on the table if you think that another player's score is lower than yours.
    return _("Knock if you think you are not lowest.")


def knocker_pays_double() -> str:
    # Translators: "alone" means that nobody ties with the knocker for the lowest hand.
    return _("A knocker who loses alone pays double.")


def exactly_thirty_one() -> str:
    return _("Exactly 31 costs all the others a chip.")


def deck_runs_out() -> str:
    return _("When the deck runs out, the scores are compared at once.")


def new_card_last(cards: Hand, new_card: Card | None) -> Hand:
    """Order a hand so that picking a card up moves none of the others."""
    return (*arranged(without(cards, new_card)), new_card) if new_card else arranged(cards)
