"""The format of a button's or menu's id.

Discord refuses a press whose id has just left its message, so an id changes only when pressing it would mean something
else. Posted buttons outlive releases, so the format is fixed.
"""

import re
from enum import StrEnum
from typing import NamedTuple

_FORMAT = re.compile(r"31:([a-z]+):([0-9]{1,18}):([0-9]{1,9}):([A-Za-z0-9 ._]{0,60})")


class MalformedButtonError(ValueError):
    """A button's id that this release does not understand."""


class Verb(StrEnum):
    MOVE = "move"  # detail: the move, or for a swap a take, a dot and a discard
    DRAW_AGAIN = "again"
    NEXT_ROUND = "next"
    PLAY_AGAIN = "replay"
    JOIN = "join"
    LEAVE = "leave"  # at no cost; detail: "asked" on a question, which is no copy of the table
    DEAL = "deal"
    REMOVE = "remove"  # detail: whom, or nothing to be asked
    LOCK = "lock"  # detail: "on" or "off"
    MY_HAND = "hand"
    HINT = "hint"
    REVIEW = "review"  # detail: nothing on a table, and "page.<round>" on a review
    RULES = "rules"
    PICTURES = "pictures"  # detail: "on" or "off"
    CHOOSE = "choose"  # a menu whose values are the ids of buttons
    OWN_GAME = "own"  # detail: the choices, if any
    SET_UP = "setup"  # a lobby's menu; detail: the option
    PICK = "pick"  # the first of a swap's two cards; detail: the card
    AFRESH = "afresh"  # detail: "quit" or "leave", a dot, and the choices; its game is the one to give up
    BOARD = "board"  # detail: tab.page.tag, where the tag keeps two buttons for one page apart
    QUIT = "quit"
    PICK_QUIT = "pickquit"
    END = "end"
    VERIFY = "verify"
    FORGET = "forget"
    RESET = "reset"
    CANCEL = "cancel"
    DAILY = "daily"
    SHARE = "share"
    ENTER = "enter"  # its game is a tournament
    CLOSE = "close"  # likewise
    STANDINGS = "standings"  # its game is an entrant's table
    HALL_OF_FAME = "hall"
    MODERATE = "moderate"  # detail: what to do, and to whom
    PLAYERS_ROLE = "role"  # takes it or drops it
    CALL_PLAYERS = "call"
    CREATE_ROLE = "newrole"  # detail: the setting
    PANEL = "panel"  # detail: the setting

    @property
    def needs_version(self) -> bool:
        """Whether a press counts only while the cards lie as its message showed them."""
        return self in (Verb.MOVE, Verb.DRAW_AGAIN, Verb.NEXT_ROUND)


_VERBS = frozenset(Verb)


class ButtonId(NamedTuple):
    verb: Verb
    game_id: int = 0
    version: int = 0  # stays 0 unless the verb needs one
    detail: str = ""

    def __str__(self) -> str:
        return f"31:{self.verb}:{self.game_id}:{self.version}:{self.detail}"

    @staticmethod
    def parse(text: str) -> "ButtonId":
        found = _FORMAT.fullmatch(text)
        if not found or found[1] not in _VERBS:
            raise MalformedButtonError(text)
        return ButtonId(Verb(found[1]), int(found[2]), int(found[3]), found[4])
