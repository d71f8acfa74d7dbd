"""The labels of a table's buttons. A sentence that names a button takes its label from here."""

from enum import Enum

from bot.screens.language import _, later


class Label(Enum):
    """Three share a row on a phone, so each should be as short as the language allows."""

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
