"""Where a table is in its life."""

from enum import StrEnum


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
