"""Why an action was refused. `bot.screens.notices` has the sentence for each reason."""

from enum import Enum, auto


class Reason(Enum):
    NO_SUCH_GAME = auto()
    NO_GAME_HERE = auto()
    NOT_SEATED = auto()
    NOT_YOUR_TURN = auto()
    NOT_LEGAL = auto()
    OUT_OF_CHIPS = auto()
    GAME_OVER = auto()
    DEALT_SINCE = auto()
    CHANNEL_NOT_ALLOWED = auto()
    TOO_MANY_CHANNELS = auto()
    LOBBY_FULL = auto()
    NOT_IN_LOBBY = auto()
    REMOVED = auto()
    REMOVED_BY_MODERATOR = auto()
    LOCKED = auto()
    ALREADY_SEATED = auto()
    SEATED_ELSEWHERE = auto()
    NOT_THE_OPENER = auto()
    OPENER_DEALS_FIRST = auto()
    JOIN_FIRST = auto()
    JOIN_TO_PLAY = auto()
    NOT_DEALT_IN = auto()
    CANNOT_INVITE = auto()
    INVITE_WITHOUT_FRIENDS = auto()
    ALREADY_INVITED = auto()
    TOO_MANY_INVITED = auto()
    ALREADY_HERE = auto()
    THREE_OF_A_KIND_ALWAYS = auto()
    TOO_MANY_FOR_SCHWIMMEN = auto()
    THREE_OF_A_KIND_IN_QUICK = auto()
    CLOCK_WITHOUT_FRIENDS = auto()
    PRIVATE_WITH_FRIENDS = auto()
    READ_ONLY = auto()
    NO_COMPANY = auto()
    NOT_A_MODERATOR = auto()
    OWN_GAME = auto()
    OWN_BAR = auto()
    NOT_A_MANAGER = auto()
    NOTHING_TO_END = auto()
    NO_HINTS = auto()
    NOTHING_TO_VERIFY = auto()
    CONTEST_CLOSED = auto()
    STILL_PLAYING = auto()
    IN_THE_LEAD = auto()
    TOURNAMENT_OPEN = auto()
    TOURNAMENT_TOO_LONG = auto()
    TOURNAMENTS_UNPLAYED = auto()
    NO_DEAL_READY = auto()
    TRY_USED = auto()
    RESULT_GONE = auto()
    ALREADY_SHARED = auto()
    NOTHING_TO_SHARE = auto()
    RESULT_REMOVED = auto()
    ROLE_TOO_STRONG = auto()
    ROLE_ABOVE_YOU = auto()
    ROLE_MANAGED = auto()
    ROLE_UNSEEN = auto()
    ROLE_USED_TWICE = auto()
    NO_PLAYERS_ROLE = auto()
    MAY_NOT_CALL = auto()
    BARRED = auto()
    OVERTAKEN = auto()
    BUSY = auto()


class RefusedError(Exception):
    """An action was refused, and nothing was changed. Some reasons name a person, or a list of channels."""

    def __init__(self, reason: Reason, name: str = "", channels: frozenset[int] = frozenset()) -> None:
        super().__init__(reason.name)
        self.reason = reason
        self.name = name
        self.channels = channels
