"""What a table shows and says under each kind of turn. A module here has all that is particular to one kind."""

from typing import Protocol

from bot.engine import Card, Hand, Move, Rules, TurnKind
from bot.model.table.views import TableView
from bot.screens.screen import Button
from bot.screens.table.turns import growing, middle, pile
from bot.screens.table.turns.common import Note


class TurnScreens(Protocol):
    def card_rows(self, view: TableView, picked: Move | None) -> list[list[Button]]:
        """The rows of buttons above the moves. There are as many in every phase of a game."""

    def row_names(self, view: TableView) -> tuple[str, ...]:
        """What those rows are called, where they could be mistaken for each other."""

    def moves(self, view: TableView, picked: Move | None) -> list[Button]:
        """The row of moves. Each has the same place in every phase of a game."""

    def news(self, view: TableView) -> str:
        """One line about the latest turns, or nothing if they are not worth telling."""

    def prompt(self, view: TableView, picked: Move | None) -> str:
        """One line that asks the reader for their move."""

    def tip(self, view: TableView) -> Note:
        """Help for a new player who is to move.

        Each tip belongs to one moment in one lap of at most two rounds, so it is shown at most twice in a game.
        """

    def hand(self, cards: Hand, new_card: Card | None) -> Hand:
        """The order of the reader's cards, in the picture, the text and the buttons alike."""

    def open_cards(self, view: TableView) -> tuple[Hand, int]:
        """The cards that lie face up beside the deck, and how many lie there face down."""

    def open_cards_line(self, cards: str) -> str:
        """Say what those cards are called, or nothing if the rules have none."""

    def how_to_play(self, *, friends: bool) -> list[str]:
        """The rules of a turn, of the knock and of the loss, a point for each."""


_MODULES: dict[TurnKind, TurnScreens] = {TurnKind.GROWING: growing, TurnKind.PILE: pile, TurnKind.MIDDLE: middle}


def turn_screens(rules: Rules) -> TurnScreens:
    return _MODULES[rules.turn_kind]
