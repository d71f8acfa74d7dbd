"""What a button carries. Buttons outlive releases, so this format only ever grows."""

import re
from enum import StrEnum
from typing import NamedTuple

_FORMAT = re.compile(r"31:([a-z]+):([0-9]{1,18}):([0-9]{1,9}):([A-Za-z0-9 .]{0,30})")


class MalformedButtonError(ValueError):
    """An id that no release has posted."""


class Verb(StrEnum):
    MOVE = "move"  # detail: the move
    DRAW_AGAIN = "again"
    NEXT_ROUND = "next"
    PLAY_AGAIN = "replay"
    JOIN = "join"
    LEAVE = "leave"
    DEAL = "deal"
    MY_HAND = "hand"
    HINT = "hint"
    REVIEW = "review"  # detail: the round
    BOARD = "board"  # detail: period.page.tag, where the tag keeps two buttons for one page apart
    QUIT = "quit"
    FORGET = "forget"
    RESET = "reset"
    CANCEL = "cancel"


_VERBS = frozenset(Verb)


class ButtonId(NamedTuple):
    verb: Verb
    game_id: int = 0
    version: int = 0
    detail: str = ""

    def __str__(self) -> str:
        return f"31:{self.verb}:{self.game_id}:{self.version}:{self.detail}"

    @staticmethod
    def parse(text: str) -> "ButtonId":
        found = _FORMAT.fullmatch(text)
        if not found or found[1] not in _VERBS:
            raise MalformedButtonError(text)
        return ButtonId(Verb(found[1]), int(found[2]), int(found[3]), found[4])
