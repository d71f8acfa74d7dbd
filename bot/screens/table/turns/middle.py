"""Schwimmen on screen: the middle and the hand are rows of cards, and a swap is a tap on each."""

# Room: about 36 letters, or 42 in a tip, to fit one line of a phone. The points of "How to play" may wrap.

from bot.engine import KEEP, KNOCK, PASS, SWAP, SWITCH, Card, Hand, Move
from bot.engine.moves import DISCARDS, TAKES
from bot.model.table.events import Kind
from bot.model.table.round_view import ToldTurn
from bot.model.table.views import Phase, TableView
from bot.screens.cards import spread
from bot.screens.ids import Verb
from bot.screens.language import _, listed, ngettext
from bot.screens.screen import Button, Style
from bot.screens.table.buttons import Label, button, filled, move_button, showing
from bot.screens.table.turns import common
from bot.screens.table.turns.common import Note
from bot.screens.words import briefly, few

_MOST_NAMED = 3  # the bots of a solo table

hand = common.new_card_last


def card_rows(view: TableView, picked: Move | None) -> list[list[Button]]:
    """The dealer chooses in the row where the middle will lie, so that a second tap only marks a card."""
    dealers_choice = [move_button(view, Label.KEEP, KEEP), move_button(view, Label.SWITCH, SWITCH)]
    if view.for_channel:
        return [dealers_choice]
    return [dealers_choice if KEEP in view.legal else _middle(view, picked), _hand(view, picked)]


def _middle(view: TableView, picked: Move | None) -> list[Button]:
    """A tap here only marks the card, so the reader can still change their mind."""

    def pick(card: Card) -> Button:
        style = Style.GOOD if picked in (None, SWAP, TAKES[card]) else Style.PLAIN
        return showing(card, button(view, "", Verb.PICK, str(card), style, live=TAKES[card] in view.legal))

    return filled(view, [pick(card) for card in view.dealt.middle], 3, "middle")


def _hand(view: TableView, picked: Move | None) -> list[Button]:
    def give(card: Card) -> Button:
        if picked and picked.card:
            return showing(card, button(view, "", Verb.MOVE, f"{picked}.{DISCARDS[card]}", Style.MAIN))
        return showing(card, move_button(view, "", DISCARDS[card]))

    cards = hand(view.own.cards, view.own.new_card)[:3] if view.own and view.own.cards else ()
    return filled(view, [give(card) for card in cards], 3, "hand")


def row_names(view: TableView) -> tuple[str, ...]:
    if view.for_channel:
        return ()
    # Translators: above two buttons, with which the dealer keeps the hand or switches to the spare one.
    choice = _("The dealer's choice")
    # Translators: above a row of buttons for the three cards that lie face up on the table.
    middle = _("The middle")
    # Translators: above a row of buttons for the reader's three cards.
    own = _("Your cards")
    return f"**{choice if KEEP in view.legal else middle}**", f"**{own}**"


def moves(view: TableView, picked: Move | None) -> list[Button]:
    """Alone, Swap all asks before it is played twice running, or a double tap would give the new hand away."""
    swap = move_button(view, Label.SWAP_ALL, SWAP)
    has_just_swapped = any(told.turn.swapped and told.turn.seat == view.reader for told in view.dealt.recent)
    if view.alone and has_just_swapped and SWAP in view.legal and picked != SWAP:
        swap = button(view, Label.SWAP_ALL, Verb.PICK, str(SWAP), Style.MAIN)
    return [swap, move_button(view, Label.PASS, PASS), move_button(view, Label.KNOCK, KNOCK, Style.RISKY)]


def news(view: TableView) -> str:
    """Tell what matters most of the latest turns: a new middle, else the swaps, else the passes."""
    turns = _since_a_person_moved(view)
    if any(told.turn.renewed for told in turns):
        return _("Everyone passed, so the middle is new.")
    swaps = [told for told in turns if told.turn.took or told.turn.swapped]
    if len(swaps) > 1:
        # Translators: {names}, such as "Mara and Jo" or "3 players", exchanged cards with the middle.
        return ngettext("{names} swapped.", "{names} swapped.", len(swaps), names=_movers(view, swaps))
    if passes := [told for told in turns if told.turn.passed and not swaps]:
        # Translators: {names}, such as "Mara" or "3 players", let a turn go by without changing a card.
        return ngettext("{names} passed.", "{names} passed.", len(passes), names=_movers(view, passes))
    return _one_turn(view, (swaps or turns)[-1]) if turns else ""


def _since_a_person_moved(view: TableView) -> list[ToldTurn]:
    """The bots' latest turns and the person's turn before them. The reader's own is told only if it was the last."""
    recent = view.dealt.recent
    start = max((place for place, told in enumerate(recent) if told.by is not Kind.BOT_PLAYED), default=0)
    turns = list(recent[start:])
    return [told for told in turns if told.turn.seat != view.reader or told.turn.renewed] or turns


def _movers(view: TableView, turns: list[ToldTurn]) -> str:
    names = [common.mover(view, told) for told in turns]
    are_short = len(names) <= _MOST_NAMED and all(name.bot is not None for name in names)
    return listed([briefly(name) for name in names]) if are_short else few(names)


def _one_turn(view: TableView, told: ToldTurn) -> str:
    turn, name = told.turn, briefly(common.mover(view, told))
    if turn.took and turn.threw:
        return common.took_one(name, turn.took, turn.threw)
    if turn.swapped:
        return _("{name} swapped all three cards.", name=name)
    if turn.switched:
        # Translators: the dealer, {name}, gave up the cards as dealt for three unseen ones.
        return _("{name} switched to unseen cards.", name=name)
    # Translators: the dealer, {name}, chose not to switch to the three unseen cards.
    return _("{name} kept the cards as dealt.", name=name) if turn.kept else ""


def prompt(view: TableView, picked: Move | None) -> str:
    if view.phase is Phase.DEALERS_CHOICE:
        return _("**You deal.** Keep these cards?")
    if picked == SWAP:
        # Translators: asks for a second press, since the reader exchanged their whole hand in their last turn too.
        return _("**Swap all three cards again?**")
    if taken := picked.card if picked else view.own and view.own.new_card:
        # Translators: asks which of the reader's cards goes to the middle, in exchange for {card}.
        return _("**Give which card for** {card}**?**", card=spread(taken))
    return common.your_turn(view)


def tip(view: TableView) -> Note:
    if not view.teaching:
        return ()
    if view.phase is Phase.DEALERS_CHOICE:
        switching = _("{button} gets you three unseen cards.", button=Label.SWITCH.bold)
        return (switching, _("The other three become the middle.")) if view.dealt.number <= 4 else ()
    tips: dict[int, Note] = {}
    if view.dealt.lap == 0:
        swapping = common.scoring()[0], _("To swap, tap a middle card, then yours.")
        sets = _("Three cards of one rank score 30½."), _("Three aces cost all the others a chip.")
        tips |= {1: swapping, 2: sets, 3: swapping, 4: sets}
    if view.dealt.lap == view.rules.knock_after + 1 and KNOCK in view.legal:
        tips |= dict.fromkeys((1, 2), (common.when_to_knock(), common.scoring()[1]))
    return tips.get(view.dealt.number, ())


def open_cards(view: TableView) -> tuple[Hand, int]:
    return view.dealt.middle, 0 if view.dealt.middle else 3


def open_cards_line(cards: str) -> str:
    # Translators: in Schwimmen, {cards} are the three face-up cards. The deck's count shares this line: be short.
    return _("Middle: {cards}", cards=cards)


def how_to_play(*, friends: bool) -> list[str]:
    return [
        _("Three aces score 32. The deck has 32 cards, sevens to aces."),
        _("The dealer keeps their hand or switches to three unseen cards. The other three lie open in the middle."),
        _(
            "Each turn, tap a card of the middle and one of yours to swap them. Or press {swap} or {stay}. "
            "When everyone has passed, the middle is replaced.",
            swap=Label.SWAP_ALL.bold,
            stay=Label.PASS.bold,
        ),
        _("Or press {knock} instead. Every other player then has one last turn.", knock=Label.KNOCK.bold),
        _("Everyone who has the lowest score loses 1 chip."),
        _("When someone has 31, the scores are compared at once. Three aces cost every other player 1 chip."),
        _("When too few cards are left for a new middle, the scores are compared at once."),
    ]
