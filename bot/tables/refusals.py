"""Why an action was refused. The words for each reason are the chat's."""

from enum import Enum, auto

from bot.storage.table import Table


class Reason(Enum):
    NO_SUCH_GAME = auto()
    NO_GAME_HERE = auto()
    NOT_SEATED = auto()
    NOT_YOUR_TURN = auto()
    NOT_LEGAL = auto()
    CHANNEL_TAKEN = auto()
    CHANNEL_NOT_ALLOWED = auto()
    SET_ASIDE = auto()
    GAME_OVER = auto()
    LOBBY_FULL = auto()
    ALREADY_SEATED = auto()
    NOT_THE_OPENER = auto()
    CLOCK_WITHOUT_FRIENDS = auto()
    FRIENDS_IN_DM = auto()
    NOT_A_MODERATOR = auto()
    NOT_A_MANAGER = auto()
    HINT_IN_RANKED_GAME = auto()
    NOT_IN_ROUND = auto()
    NOTHING_TO_VERIFY = auto()
    TOO_MANY_CHANNELS = auto()


class RefusedError(Exception):
    """Nothing was changed."""

    def __init__(self, reason: Reason, table: Table | None = None, channels: frozenset[int] = frozenset()) -> None:
        super().__init__(reason.name)
        self.reason = reason
        self.table = table
        self.channels = channels
