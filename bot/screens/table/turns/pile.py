"""Classic rules on screen: draw or take, then discard."""

from bot.engine import DRAW, KNOCK, TAKE, Card, Hand
from bot.engine.cards import without
from bot.engine.moves import DISCARDS
from bot.model.table.views import Phase, TableView
from bot.screens.cards import as_label, spread
from bot.screens.language import _
from bot.screens.screen import Button, Style
from bot.screens.table.buttons import card_button, filled, move_button, next_round
from bot.screens.table.labels import Label
from bot.screens.table.turns.common import deck_runs_out, knocker_pays_double, new_card_last, scoring

hand = new_card_last


def rows(view: TableView, picked: Card | None) -> list[list[Button]]:
    """Take comes last in its row, since its width follows the card that it names."""
    top = view.dealt.top_discard
    # Translators: button. Take this face-up card, such as 7♦, from the discard pile.
    take = _("Take {card}", card=as_label(top)) if top and view.phase is Phase.PICK_UP else Label.TAKE
    moves = [
        [move_button(view, Label.DRAW, DRAW), move_button(view, take, TAKE, Style.GOOD)],
        [move_button(view, Label.KNOCK, KNOCK, Style.RISKY), next_round(view)],
    ]
    return moves if view.shared and view.reader_id is None else [_discards(view), *moves]


def _discards(view: TableView) -> list[Button]:
    """The cards that leave the best score stand out."""
    cards = hand(view.own.cards, view.own.new_card) if view.own and view.own.cards else ()
    left = {card: view.rules.score(without(cards, card)) for card in cards if DISCARDS[card] in view.legal}
    best = [card for card in left if left[card] == max(left.values())]
    buttons = [card_button(view, card, DISCARDS[card], Style.MAIN if card in best else Style.PLAIN) for card in cards]
    return filled(view, buttons, 4, "hand")


def prompt(view: TableView, picked: Card | None) -> str:
    if view.phase is Phase.DISCARD:
        return _("**Tap a card to discard.**")
    return _("**Your turn.**") if view.dealt.knocker is None else _("**Your last turn.**")


def lesson(view: TableView) -> tuple[str, ...]:
    if view.phase is Phase.DISCARD:
        return (_("A blue card leaves you the best score."),)
    if view.dealt.number == 1 and view.reader not in view.dealt.moved:
        return scoring()
    if KNOCK not in view.legal:
        return (_("Exactly 31 costs all the others a chip."),)
    if view.dealt.number % 2:
        return _("Knock if you think you are not lowest."), _("The others then get one last turn.")
    return (knocker_pays_double(),)


def open_cards(view: TableView) -> tuple[Hand, int]:
    return ((view.dealt.top_discard,) if view.dealt.top_discard else ()), 0


def open_cards_in_words(view: TableView) -> str:
    card = view.dealt.top_discard
    # Translators: the face-up card on top of the discard pile.
    return _("Pile: {card}", card=spread(card)) if card else ""


def how_to_play(*, friends: bool) -> list[str]:
    return [
        _(
            "Each turn, {draw} from the deck or {take} from the pile. Then discard a card, but not one just taken.",
            draw=Label.DRAW.bold,
            take=Label.TAKE.bold,
        ),
        _("Or {knock} instead. Every other player then has one last turn.", knock=Label.KNOCK.bold),
        _("Everyone who has the lowest score loses 1 chip. A knocker loses 2 if alone, and none in a tie."),
        _("31 ends the round, even after a knock: every other player loses 1 chip."),
        deck_runs_out(),
    ]
