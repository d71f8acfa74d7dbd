"""What a table shows and says under each kind of turn. A module here has all that is particular to one kind."""

from typing import Protocol

from bot.engine import Card, Hand, Rules, TurnKind
from bot.model.table.views import TableView
from bot.screens.screen import Button
from bot.screens.table.turns import growing, middle, pile


class TurnScreens(Protocol):
    def rows(self, view: TableView, picked: Card | None) -> list[list[Button]]:
        """The buttons that play. They have the same places in every phase of a game."""

    def prompt(self, view: TableView, picked: Card | None) -> str:
        """One line that asks the reader for their move."""

    def lesson(self, view: TableView) -> tuple[str, ...]:
        """One or two short lines for a new player, about the choice in front of them."""

    def hand(self, cards: Hand, new_card: Card | None) -> Hand:
        """The order of the reader's cards, in the picture, the text and the buttons alike."""

    def open_cards(self, view: TableView) -> tuple[Hand, int]:
        """The cards that lie face up beside the deck, and how many lie there face down."""

    def open_cards_in_words(self, view: TableView) -> str: ...

    def how_to_play(self, *, friends: bool) -> list[str]:
        """The rules of a turn, of the knock and of the loss, a point for each."""


_MODULES: dict[TurnKind, TurnScreens] = {TurnKind.GROWING: growing, TurnKind.PILE: pile, TurnKind.MIDDLE: middle}


def turn_screens(rules: Rules) -> TurnScreens:
    return _MODULES[rules.turn_kind]
