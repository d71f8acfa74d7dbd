"""Classic rules on screen: draw or take, then discard."""

# Room: about 36 letters, or 42 in a tip, to fit one line of a phone. The points of "How to play" may wrap.

from bot.engine import DRAW, KNOCK, TAKE, Card, Hand, Move
from bot.engine.cards import without
from bot.engine.moves import DISCARDS
from bot.model.table.views import Phase, TableView
from bot.screens import emojis
from bot.screens.cards import as_label, spread
from bot.screens.language import _
from bot.screens.screen import Button, Style
from bot.screens.table.buttons import Label, filled, move_button, showing
from bot.screens.table.turns import common
from bot.screens.table.turns.common import Note
from bot.screens.words import briefly

hand = common.new_card_last


def card_rows(view: TableView, picked: Move | None) -> list[list[Button]]:
    if view.for_channel:
        return []
    cards, spare = hand(view.own.cards, view.own.new_card) if view.own and view.own.cards else (), _spare_card(view)
    discards = [
        showing(card, move_button(view, "", DISCARDS[card], Style.MAIN if card == spare else Style.PLAIN))
        for card in cards
    ]
    return [filled(view, discards, 4, "hand")]


def _spare_card(view: TableView) -> Card | None:
    """The discard that leaves the best score, and of several the lowest. None unless the reader is to discard."""
    cards = view.own.cards if view.own else ()
    legal = [card for card in cards if DISCARDS[card] in view.legal]
    return max(legal, key=lambda card: (view.rules.score(without(cards, card)), -card.value), default=None)


def row_names(view: TableView) -> tuple[str, ...]:
    return ()


def moves(view: TableView, picked: Move | None) -> list[Button]:
    """Take shows the top of the pile even while it is grey, so that Knock stays where it is."""
    top, take = view.dealt.top_discard, move_button(view, Label.TAKE, TAKE, Style.GOOD)
    if emoji := emojis.card(top) if top else emojis.back():
        take = take._replace(emoji=emoji)
    elif top:
        # Translators: button, between Draw and Knock: be short. Take {card}, such as 7♦, from the discard pile.
        take = take._replace(label=_("Take {card}", card=as_label(top)))
    return [move_button(view, Label.DRAW, DRAW), take, move_button(view, Label.KNOCK, KNOCK, Style.RISKY)]


def news(view: TableView) -> str:
    if not view.dealt.recent:
        return ""
    told = view.dealt.recent[-1]
    name, taken, thrown = briefly(common.mover(view, told)), told.turn.took, told.turn.threw
    if taken and thrown:
        return common.took_one(name, taken, thrown)
    # Translators: the player {name} put {card}, such as 7♦, on the discard pile.
    return _("{name} discarded {card}.", name=name, card=spread(thrown)) if thrown else ""


def prompt(view: TableView, picked: Move | None) -> str:
    if spare := _spare_card(view):
        # Translators: suggests the card whose discard leaves the best score.
        return _("**Discard a card.** Try {card}.", card=spread(spare))
    return common.your_turn(view)


def tip(view: TableView) -> Note:
    if not view.teaching or view.phase is Phase.DISCARD:
        return ()
    tips: dict[int, Note] = {}
    if view.dealt.lap == 0:
        tips |= {1: common.scoring(), 3: (common.exactly_thirty_one(),)}
    if view.dealt.lap == view.rules.knock_after + 1 and KNOCK in view.legal:
        knocking = common.when_to_knock(), _("The others then get one last turn.")
        tips |= {1: knocking, 2: knocking, 3: (common.knocker_pays_double(),)}
    return tips.get(view.dealt.number, ())


def open_cards(view: TableView) -> tuple[Hand, int]:
    return ((view.dealt.top_discard,) if view.dealt.top_discard else ()), 0


def open_cards_line(cards: str) -> str:
    # Translators: {card} lies face up on the discard pile. The deck's count shares this line: be short.
    return _("Pile: {card}", card=cards)


def how_to_play(*, friends: bool) -> list[str]:
    return [
        _(
            "Each turn, press {draw} for a card from the deck, or {take} for the top card of the pile. "
            "Then discard a card, but not the one from the pile.",
            draw=Label.DRAW.bold,
            take=Label.TAKE.bold,
        ),
        _("Or press {knock} instead. Every other player then has one last turn.", knock=Label.KNOCK.bold),
        _("Everyone who has the lowest score loses 1 chip. A knocker who is lowest loses 2, but is safe in a tie."),
        _("31 ends the round, even after a knock: every other player loses 1 chip."),
        common.deck_runs_out(),
    ]
