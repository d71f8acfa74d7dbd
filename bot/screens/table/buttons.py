"""The single buttons from which a table's rows are made. One that does not apply is greyed out, never left out."""

from bot.engine import Card, Move
from bot.model.table.views import Phase, TableView
from bot.screens import emojis
from bot.screens.cards import as_label
from bot.screens.ids import ButtonId, Verb
from bot.screens.screen import Button, Style
from bot.screens.table.labels import Label

_NO_CARD = "–"


def button(
    view: TableView, label: Label | str, verb: Verb, detail: str = "", style: Style = Style.PLAIN, *, live: bool = True
) -> Button:
    """A button of this table. Its id has a version only if a press on cards that have moved since would do harm."""
    button_id = ButtonId(verb, view.id, view.since if live and verb.needs_version else 0, detail)
    return Button(str(label), button_id, style if live else Style.PLAIN, not live)


def move_button(view: TableView, label: Label | str, move: Move, style: Style = Style.MAIN) -> Button:
    return button(view, label, Verb.MOVE, str(move), style, live=move in view.legal)


def showing(card: Card, unlabelled: Button) -> Button:
    """Put a card on a button. An emoji stands alone there, since four with labels would not fit a phone."""
    emoji = emojis.card(card)
    return unlabelled._replace(emoji=emoji) if emoji else unlabelled._replace(label=as_label(card))


def filled(view: TableView, cards: list[Button], places: int, row: str) -> list[Button]:
    """A row of cards, with a grey blank for each card that is not there."""
    blanks = [button(view, _NO_CARD, Verb.PICK, f"{row}{n}", live=False) for n in range(len(cards), places)]
    return cards + blanks


def next_round(view: TableView) -> Button:
    """Next round, or Result after the last. On a private hand it is live only while the table waits for its reader."""
    if view.phase is Phase.DECIDED:
        return button(view, Label.RESULT, Verb.NEXT_ROUND, style=Style.MAIN)
    waits_for_reader = not view.shared or view.for_channel or bool(view.own and view.own.awaited)
    live = view.phase is Phase.ROUND_OVER and waits_for_reader
    return button(view, Label.NEXT_ROUND, Verb.NEXT_ROUND, style=Style.MAIN, live=live)
