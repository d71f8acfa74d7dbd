"""A table's buttons and their labels. One that does not apply is greyed out, never left out."""

# Room: up to three buttons share one row of a phone, with about 22 letters among them.

from enum import Enum

from bot.engine import Card, Move
from bot.model.table.views import Phase, TableView
from bot.screens import emojis
from bot.screens.cards import as_label
from bot.screens.ids import ButtonId, Verb
from bot.screens.language import _, later
from bot.screens.screen import Button, Style

_NO_CARD = "–"


class Label(Enum):
    """A button's label, also for the sentences that name it. Three must fit one row of a phone."""

    # Translators: button. Take an unseen card from the deck.
    DRAW = later("Draw")
    # Translators: button. Knock on the table, to call for the round's last turns.
    KNOCK = later("Knock")
    # Translators: button. After your draw, let the next player move without knocking.
    END_TURN = later("End turn")
    # Translators: button, in Schwimmen. Let your turn go by without changing a card.
    PASS = later("Pass")
    # Translators: button. Take the pile's top card, which the button shows. Draw and Knock share its row: be short.
    TAKE = later("Take")
    # Translators: button, in Schwimmen. Exchange your whole hand for the three cards in the middle.
    SWAP_ALL = later("Swap all")
    # Translators: button, in Schwimmen. As the dealer, keep the hand that you were dealt.
    KEEP = later("Keep")
    # Translators: button, in Schwimmen. As the dealer, give up your hand for three unseen cards.
    SWITCH = later("Switch")
    # Translators: button. Deal the next round. It shares a row with Review and Rules, so "Next" alone will do.
    NEXT_ROUND = later("Next round")
    # Translators: button. The game is over: show who won.
    RESULT = later("Result")
    # Translators: button. Look back at the rounds that have ended, with the coach's word on your choices.
    REVIEW = later("Review")
    # Translators: button. Ask the coach what to play.
    HINT = later("Hint")
    # Translators: button. Read how to play.
    RULES = later("Rules")
    # Translators: button. Show me my cards, in private.
    MY_HAND = later("My hand")
    # Translators: button. Tell the table that you are present, after you have missed turns.
    HERE = later("I'm here")
    # Translators: button. Take a seat at this table.
    JOIN = later("Join")
    # Translators: button. Get up from this table.
    LEAVE = later("Leave")
    # Translators: button. Start another game with the same rules.
    PLAY_AGAIN = later("Play again")

    def __str__(self) -> str:
        return _(self.value)

    @property
    def bold(self) -> str:
        """The label as it stands in a sentence."""
        return f"**{self}**"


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
    waits_for_reader = not view.options.friends or view.for_channel or bool(view.own and view.own.awaited)
    live = view.phase is Phase.ROUND_OVER and waits_for_reader
    return button(view, Label.NEXT_ROUND, Verb.NEXT_ROUND, style=Style.MAIN, live=live)
