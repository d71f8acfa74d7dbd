"""Quick rules on screen: draw, and knock."""

# Room: about 36 letters, or 42 in a tip, to fit one line of a phone. The points of "How to play" may wrap.

from bot.engine import DRAW, KNOCK, PASS, THIRTY_ONE, Card, Hand, Move
from bot.model.table.views import Phase, TableView
from bot.screens.cards import arranged
from bot.screens.ids import Verb
from bot.screens.language import _
from bot.screens.screen import Button, Style
from bot.screens.table.buttons import Label, button, move_button
from bot.screens.table.turns import common
from bot.screens.table.turns.common import Note
from bot.screens.words import briefly

_DEALT = 3  # cards


def card_rows(view: TableView, picked: Move | None) -> list[list[Button]]:
    return []


def row_names(view: TableView) -> tuple[str, ...]:
    return ()


def moves(view: TableView, picked: Move | None) -> list[Button]:
    """Alone, Draw after a draw lets the bots play and draws again, so there is no End turn."""
    draw, knock = move_button(view, Label.DRAW, DRAW), move_button(view, Label.KNOCK, KNOCK, Style.RISKY)
    if view.alone and PASS in view.legal:
        draw = button(view, Label.DRAW, Verb.DRAW_AGAIN, style=Style.MAIN)
    return [draw, move_button(view, Label.END_TURN, PASS, Style.GOOD), knock] if view.options.friends else [draw, knock]


def news(view: TableView) -> str:
    """The reader's latest card, since their turn may have ended with the draw."""
    if view.own and view.own.held > _DEALT:
        return common.you_got(view.own.cards[-1])
    if view.options.friends and view.dealt.recent:
        # Translators: took an unseen card from the deck.
        return _("{name} drew a card.", name=briefly(common.mover(view, view.dealt.recent[-1])))
    return ""


def prompt(view: TableView, picked: Move | None) -> str:
    if view.phase is not Phase.DRAWN:
        return common.your_turn(view)
    return _("**Draw again, or knock?**") if view.alone else _("**End your turn, or knock?**")


def tip(view: TableView) -> Note:
    number, is_drawn = view.dealt.number, view.phase is Phase.DRAWN
    # Translators: unlike in blackjack, a score above 31 does not lose.
    over_thirty_one = (_("Over 31 is simply a high score."),)
    if is_drawn and number == 1 and _has_just_passed_thirty_one(view):
        return over_thirty_one
    if not view.teaching or view.dealt.lap != (view.rules.knock_after if is_drawn else 0):
        return ()
    scoring, double = common.scoring(), (common.knocker_pays_double(),)
    knocking = common.when_to_knock(), _("Everyone then gets one last card.")
    before_the_draw: dict[int, Note] = {1: scoring, 2: (common.exactly_thirty_one(),), 3: over_thirty_one, 4: scoring}
    after_the_draw: dict[int, Note] = {1: knocking, 2: double, 3: knocking, 4: double}
    return (after_the_draw if is_drawn else before_the_draw).get(number, ())


def _has_just_passed_thirty_one(view: TableView) -> bool:
    cards = view.own.cards if view.own else ()
    return view.rules.score(cards[:-1]) < THIRTY_ONE < view.rules.score(cards)


def hand(cards: Hand, new_card: Card | None) -> Hand:
    return arranged(cards)


def open_cards(view: TableView) -> tuple[Hand, int]:
    return (), 0


def open_cards_line(cards: str) -> str:
    return ""


def how_to_play(*, friends: bool) -> list[str]:
    return [
        _(
            "Each turn, press {draw} for one more card. Your hand grows, and going over 31 does no harm.",
            draw=Label.DRAW.bold,
        ),
        _("After your draw, press {button} or wait a few seconds.", button=Label.END_TURN.bold) if friends else "",
        _(
            "You may press {knock} before or after your draw. Everyone, you too, then gets one last card.",
            knock=Label.KNOCK.bold,
        ),
        _("Everyone who has the lowest score loses 1 chip. A knocker who alone is lowest loses 2."),
        _("Exactly 31 before a knock ends the round: every other player loses 1 chip."),
        common.deck_runs_out(),
    ]
