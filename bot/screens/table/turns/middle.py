"""Schwimmen on screen: the middle and the hand are rows of cards, and a swap is a tap on each."""

from bot.engine import KEEP, KNOCK, PASS, SWAP, SWITCH, Card, Hand
from bot.engine.moves import DISCARDS, TAKES
from bot.model.table.views import Phase, TableView
from bot.screens.cards import as_label, in_a_row, spread
from bot.screens.ids import Verb
from bot.screens.language import _
from bot.screens.screen import Button, Style
from bot.screens.table.buttons import button, card_button, filled, move_button, next_round
from bot.screens.table.labels import Label
from bot.screens.table.turns.common import new_card_last, scoring

hand = new_card_last


def rows(view: TableView, picked: Card | None) -> list[list[Button]]:
    swap_all = SWITCH if view.phase is Phase.DEALERS_CHOICE else SWAP
    moves = [
        [
            move_button(view, Label.SWAP_ALL, swap_all),
            move_button(view, Label.PASS, PASS),
            move_button(view, Label.KNOCK, KNOCK, Style.RISKY),
        ],
        [move_button(view, Label.KEEP, KEEP), next_round(view)],
    ]
    return moves if view.shared and view.reader_id is None else [_middle(view, picked), _hand(view, picked), *moves]


def _middle(view: TableView, picked: Card | None) -> list[Button]:
    """A tap here only marks the card, so the reader can still change their mind."""
    buttons = [
        button(
            view,
            as_label(card),
            Verb.PICK,
            str(card),
            Style.GOOD if picked in (None, card) else Style.PLAIN,
            live=TAKES[card] in view.legal,
        )
        for card in view.dealt.middle
    ]
    return filled(view, buttons, 3, "middle")


def _hand(view: TableView, picked: Card | None) -> list[Button]:
    def give(card: Card) -> Button:
        if picked:
            return button(view, as_label(card), Verb.MOVE, f"{TAKES[picked]}.{DISCARDS[card]}", Style.MAIN)
        return card_button(view, card, DISCARDS[card])

    cards = hand(view.own.cards, view.own.new_card)[:3] if view.own and view.own.cards else ()
    return filled(view, [give(card) for card in cards], 3, "hand")


def prompt(view: TableView, picked: Card | None) -> str:
    if view.phase is Phase.DEALERS_CHOICE:
        return _("**You deal.** Keep these cards?")
    if taken := picked or (view.own and view.own.new_card):
        return _("**Give which card for** {card}**?**", card=spread(taken))
    return _("**Your turn.**") if view.dealt.knocker is None else _("**Your last turn.**")


def lesson(view: TableView) -> tuple[str, ...]:
    if view.phase is Phase.DEALERS_CHOICE:
        return (
            _("{button} gets you three unseen cards.", button=Label.SWAP_ALL.bold),
            _("The other three become the middle."),
        )
    if view.dealt.number == 1 and view.reader not in view.dealt.moved:
        return scoring()[0], _("To swap: tap a green card, then yours.")
    if view.dealt.knocker is not None:
        return (scoring()[1],)
    if view.dealt.number % 2 and KNOCK in view.legal:
        return _("Knock if you think you are not lowest."), _("The others then get one last turn.")
    # Translators: each must fit one line of a phone.
    return _("Three cards of one rank score 30½."), _("Three aces cost all the others a chip.")


def open_cards(view: TableView) -> tuple[Hand, int]:
    return view.dealt.middle, 0 if view.dealt.middle else 3


def open_cards_in_words(view: TableView) -> str:
    # Translators: in Schwimmen, the three face-up cards in the middle of the table.
    return _("Middle: {cards}", cards=in_a_row(view.dealt.middle)) if view.dealt.middle else ""


def how_to_play(*, friends: bool) -> list[str]:
    return [
        _("Three aces score 32. The deck has 32 cards, sevens to aces."),
        _("The dealer keeps their hand or swaps it for three unseen cards. The other three lie open in the middle."),
        _(
            "Each turn, tap a card of the middle and one of yours to swap them. Or {swap}, or {stay}. "
            "When everyone has passed, the middle is replaced.",
            swap=Label.SWAP_ALL.bold,
            stay=Label.PASS.bold,
        ),
        _("Or {knock} instead. Every other player then has one last turn.", knock=Label.KNOCK.bold),
        _("Everyone who has the lowest score loses 1 chip."),
        _("31 brings the showdown at once. Three aces end the round: every other player loses 1 chip."),
        _("When too few cards are left for a new middle, the scores are compared at once."),
    ]
