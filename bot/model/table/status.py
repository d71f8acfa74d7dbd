"""Where a table is in its life."""

from enum import StrEnum

from bot.model.refusals import Reason, RefusedError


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
