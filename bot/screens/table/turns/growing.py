"""Quick rules on screen: draw, and knock."""

from bot.engine import DRAW, KNOCK, PASS, Card, Hand
from bot.model.table.views import Phase, TableView
from bot.screens.cards import arranged
from bot.screens.ids import Verb
from bot.screens.language import _
from bot.screens.screen import Button, Style
from bot.screens.table.buttons import button, move_button, next_round
from bot.screens.table.labels import Label
from bot.screens.table.turns.common import deck_runs_out, knocker_pays_double, scoring


def rows(view: TableView, picked: Card | None) -> list[list[Button]]:
    """Alone, Draw after a draw lets the bots play and draws again. With friends, Pass ends the turn."""
    draw, knock = move_button(view, Label.DRAW, DRAW), move_button(view, Label.KNOCK, KNOCK, Style.RISKY)
    if view.alone and PASS in view.legal:
        draw = button(view, Label.DRAW, Verb.DRAW_AGAIN, style=Style.MAIN)
    if not view.options.friends:
        return [[draw, knock, next_round(view)]]
    end_turn = move_button(view, Label.PASS, PASS, Style.GOOD)
    if DRAW in view.legal:
        end_turn = button(view, Label.PASS, Verb.DRAW_AND_PASS, style=Style.GOOD)
    return [[draw, end_turn, knock], [next_round(view)]]


def prompt(view: TableView, picked: Card | None) -> str:
    if view.phase is not Phase.DRAWN:
        return _("**Your turn.**")
    return _("**Draw again, or knock?**") if view.alone else _("**Pass, or knock?**")


def lesson(view: TableView) -> tuple[str, ...]:
    number = view.dealt.number
    if view.phase is Phase.DRAWN and number % 2:
        return _("Knock if you think you are not lowest."), _("Everyone then gets one last card.")
    if view.phase is Phase.DRAWN:
        return (knocker_pays_double(),)
    if number == 1:
        return scoring()
    if not view.alone:
        return (_("{button} draws a card and ends your turn.", button=Label.PASS.bold),)
    return (_("Exactly 31 costs all the others a chip."),)


def hand(cards: Hand, new_card: Card | None) -> Hand:
    return arranged(cards)


def open_cards(view: TableView) -> tuple[Hand, int]:
    return (), 0


def open_cards_in_words(view: TableView) -> str:
    return ""


def how_to_play(*, friends: bool) -> list[str]:
    return [
        _("Each turn, {draw} a card. Your hand grows, and going over 31 does no harm.", draw=Label.DRAW.bold),
        _("With friends, {button} ends your turn.", button=Label.PASS.bold) if friends else "",
        _("{knock} before or after your draw. Everyone, you too, then gets one last card.", knock=Label.KNOCK.bold),
        _("Everyone who has the lowest score loses 1 chip. A knocker who alone is lowest loses 2."),
        _("Exactly 31 before a knock ends the round: every other player loses 1 chip."),
        deck_runs_out(),
    ]
