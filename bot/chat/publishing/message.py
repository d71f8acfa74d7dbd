"""What is known of one message: how it can be reached, and what it shows."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from bot.chat.delivery.sending import Upload
from bot.service import Copy, Role

TOKEN_LIFE = 14 * 60  # Discord allows 15 minutes
LONGEST_WAIT = 30
MOST_FAILURES = 30


class Way(NamedTuple):
    """An interaction's token, or with none the channel."""

    token: str | None = None
    expires_at: int = 0


CHANNEL = Way()


class Fate(Enum):
    LIVE = auto()
    REPLACED = auto()  # by a newer message for the same reader
    READER_LEFT = auto()
    MOOT = auto()  # a ping, an aside or a question that has had its moment


class Showing(NamedTuple):
    edition: int
    look: int | None = None
    picture: Upload | None = None


UNKNOWN = Showing(-1)


class Retry(NamedTuple):
    """When to try again after calls that failed."""

    failures: int = 0
    at: int = 0

    def is_due(self, now: int) -> bool:
        return not now < self.at <= now + LONGEST_WAIT  # a longer wait means that the clock was set back

    def after_failure(self, now: int) -> "Retry":
        return Retry(self.failures + 1, now + min(2**self.failures, LONGEST_WAIT))


@dataclass(slots=True)
class Write:
    """One call that changes a message. Its maker sets `after` if the answer says what the message now shows."""

    before: Showing
    after: Showing = UNKNOWN


@dataclass(slots=True, eq=False)
class Message:
    copy: Copy  # with message id 0 while it has yet to be posted
    shows: Showing = UNKNOWN
    fate: Fate = Fate.LIVE
    unconfirmed: bool = False  # it was posted with a nonce, so it may be an earlier try with an older screen
    beyond_channel: bool = False  # the channel has refused to change it
    retry: Retry = Retry()  # noqa: RUF009
    busy: bool = False  # a worker has it, or for a question the press that answers it
    writes: int = 0  # the calls in flight
    _overlapped: bool = False

    @property
    def shows_subject(self) -> bool:
        return self.copy.role in (Role.PUBLIC, Role.PRIVATE)

    def token(self, now: int) -> Way | None:
        copy = self.copy
        return Way(copy.token, copy.expires_at) if copy.token and copy.expires_at and copy.expires_at > now else None

    def take_token(self, other: Copy) -> None:
        self.copy = self.copy._replace(token=other.token, expires_at=other.expires_at, original=other.original)

    def doubt(self) -> None:
        """Have it drawn again, whatever it shows or a call in flight is about to show."""
        self.shows, self._overlapped = UNKNOWN, self.writes > 0

    @contextmanager
    def writing(self) -> Iterator[Write]:
        """Keep track of a call. Calls in flight together land in any order, so after them `shows` is unknown."""
        write = Write(self.shows)
        self._overlapped = self.writes > 0
        self.writes, self.shows = self.writes + 1, UNKNOWN
        try:
            yield write
        finally:
            self.writes -= 1
            self.shows = UNKNOWN if self._overlapped else write.after
