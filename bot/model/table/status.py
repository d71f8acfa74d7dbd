"""Where a table is in its life, and the deadline at which it moves on by itself."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from bot.model.refusals import Reason, RefusedError

LOBBY_WAIT = 10 * 60
ABANDONED = 7 * 24 * 60 * 60
SHOWDOWN_PAUSE = 15
AFTER_A_DRAW = 10  # to knock, in quick, before the turn ends by itself
OPENER_DEALS_FOR = 60  # after which anyone in the lobby may deal
PING_AFTER = 10

Outages = Sequence[tuple[int, int]]  # the start and end of each


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    QUIT = "quit"  # its last person gave up
    EXPIRED = "expired"
    ENDED = "ended"  # with no result: by a moderator, or a lobby that closed
    UNREADABLE = "unreadable"

    @property
    def closed(self) -> bool:
        return self not in (Status.LOBBY, Status.PLAYING)

    def need_open(self) -> None:
        """Refuse if the table has closed."""
        if self.closed:
            raise RefusedError(Reason.GAME_OVER)


@dataclass(slots=True)
class TableClock:
    opened_at: int
    timed_from: int = 0  # downtime since then still has to be added to `due_at`
    due_at: int | None = None
    stalled: bool = False  # turns are not timed, because the table could not be shown

    @property
    def anyone_deals_at(self) -> int:
        return self.opened_at + OPENER_DEALS_FOR

    def is_due(self, now: int) -> bool:
        return self.due_at is not None and self.due_at <= now

    def start(self, now: int, seconds: int) -> None:
        self.timed_from, self.due_at = now, now + seconds

    def stop(self) -> None:
        self.due_at = None

    def allow(self, outages: Outages, now: int, unseen: int = 0) -> None:
        """Put the deadline off by the time when the bot was down, and the seconds when the table was `unseen`."""
        lost = unseen + sum(max(ended - max(began, self.timed_from), 0) for began, ended in outages)
        if lost and self.due_at is not None:
            self.due_at, self.timed_from = self.due_at + lost, now

    def ping_at(self, turn_seconds: int) -> int | None:
        """When to call someone who has not begun the turn that is being timed."""
        return None if self.due_at is None else self.due_at - turn_seconds + min(PING_AFTER, turn_seconds // 3)
