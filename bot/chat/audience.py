"""What the publisher knows of one game or contest: its newest state, its messages, and what each of them shows."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from bot.model.standings import Standings
from bot.model.table import Table
from bot.screens.screen import Screen
from bot.tables import Copy, Role, Subject

Slot = tuple[Role, int]
PUBLIC: Slot = (Role.PUBLIC, 0)
PING: Slot = (Role.PING, 0)

TOKEN_LIFE = 14 * 60  # Discord allows 15 minutes
_STORED_TOKEN_AGE = 5 * 60  # a newer token is stored only after this, which spares most presses a write
_LONGEST_WAIT = 30
_MOST_FAILURES = 30


@dataclass(slots=True)
class Retry:
    """When to try again after calls that failed."""

    failures: int = 0
    at: float = 0

    @property
    def due(self) -> bool:
        return self.at <= time.monotonic()

    @property
    def hopeless(self) -> bool:
        return self.failures >= _MOST_FAILURES

    def fail(self) -> None:
        self.at = time.monotonic() + min(2**self.failures / 2, _LONGEST_WAIT)
        self.failures += 1


@dataclass(slots=True)
class Message:
    copy: Copy
    edition: int = 0  # of the state that it is known to show
    look: int | None = None
    picture: int | None = None
    busy: bool = False  # the publisher has work in hand for it
    writes: int = 0
    overlapping: set[tuple[int, int | None] | None] = field(default_factory=set)
    retry: Retry = field(default_factory=Retry)

    @property
    def slot(self) -> Slot:
        return self.copy.role, self.copy.user_id

    def token(self, now: int) -> str | None:
        return self.copy.token if (self.copy.expires_at or 0) > now else None

    def doubt(self) -> None:
        self.edition, self.look, self.picture = -1, None, None

    @contextmanager
    def writing(self, screen: Screen, edition: int) -> Iterator["Write"]:
        """Around each call that changes it. Calls in flight together land in any order, so if they differ, or one
        fails, nobody knows what it shows."""
        write = Write(None if self.writes else self.picture)
        self.writes += 1
        try:
            yield write
        finally:
            self.writes -= 1
            self.overlapping.add((screen.look, write.picture) if write.landed else None)
            self.doubt()
            if not self.writes:
                if len(self.overlapping) == 1 and write.landed:
                    self.edition, self.look, self.picture = edition, screen.look, write.picture
                    self.retry = Retry()
                self.overlapping.clear()


@dataclass(slots=True)
class Write:
    picture: int | None  # that the message has: before the call, and once it has landed
    landed: bool = False

    def land(self, picture: int | None) -> None:
        self.picture, self.landed = picture, True


@dataclass(slots=True, eq=False)
class Audience:
    subject: Subject
    state: Table | Standings | None = None  # let go of when there is nothing to do
    version: int = -1
    edition: int = 0  # rises with every change, also of a deadline alone
    channel_id: int = 0
    closed: bool = False
    seated: frozenset[int | None] = frozenset()
    messages: dict[int, Message] = field(default_factory=dict)
    current: dict[Slot, int] = field(default_factory=dict)  # each slot's message; the others are to be retired
    stored: dict[Slot, Copy] | None = None  # what the database has, once it has been read
    stale: bool = False  # the state has to be read again
    read_after: float = 0
    keeping: int = 0  # the pieces of work that are waiting for the database
    replies: int = 0  # new messages that are on their way
    posting: bool = False
    occasion: int = 0  # of the last try at posting it again
    unreachable: bool = False  # the channel's copy, until someone presses
    retry: Retry = field(default_factory=Retry)
    behind_since: int | None = None
    changed_at: float = 0
    unseen_since: int | None = None  # by the person whose clock is running
    pinged: tuple[int, int] | None = None  # the round and turn
    touched_at: float = 0

    @property
    def table(self) -> Table | None:
        return self.state if isinstance(self.state, Table) else None

    def learn(self, state: Table | Standings, now: int, *, changed: bool) -> None:
        if state.version < self.version:
            return
        if changed or -1 < self.version < state.version:
            self.edition, self.changed_at = self.edition + 1, time.monotonic()
        if isinstance(state, Table):
            if not state.clocked:
                self.unseen_since = None
            elif changed and state.version > self.version:
                self.unseen_since = now
            self.closed, self.seated = state.status.closed, frozenset(state.seats[n].user_id for n in state.people)
            if state.ping_at is None or self.pinged != (state.dealt.number, state.dealt.round.turns):
                self.dismiss(PING)
        else:
            self.closed = state.closed
        self.state, self.version, self.channel_id = state, state.version, state.channel_id or 0

    def in_slot(self, slot: Slot) -> Message | None:
        return self.messages.get(self.current.get(slot, 0))

    def is_current(self, message: Message) -> bool:
        return self.current.get(message.slot) == message.copy.message_id

    def adopt(self, copy: Copy) -> Message:
        """Make a message the one of its slot. One that is known already keeps its token."""
        message = self.messages.setdefault(copy.message_id, Message(copy, edition=-1))
        message.copy = message.copy._replace(pictures=copy.pictures, language=copy.language)
        if not self.is_current(message):
            self.dismiss(message.slot)
            self.current[message.slot], message.edition = copy.message_id, -1
        return message

    def add(self, copy: Copy) -> Message:
        """A message that has just been posted. Of two that were on their way together, the lower one is retired."""
        if self.current.get((copy.role, copy.user_id), 0) <= copy.message_id:
            self.adopt(copy)
        message = self.messages.setdefault(copy.message_id, Message(copy))
        if message.copy.token is None:
            message.copy = copy
        return message

    def abandon(self) -> None:
        """Its subject has been deleted, or cannot be read."""
        self.messages, self.current, self.stored = {}, {}, {}
        self.state, self.stale, self.unseen_since = None, False, None

    def dismiss(self, slot: Slot) -> None:
        if old := self.in_slot(slot):
            old.edition = -1
        self.current[slot] = 0

    def forget(self, message: Message) -> None:
        """It is retired, gone or out of reach."""
        if self.is_current(message):
            self.current[message.slot] = 0
        self.messages.pop(message.copy.message_id, None)

    def recall(self, copies: list[Copy]) -> None:
        """Add the stored messages. What has been seen since the start of this run counts for more."""
        self.stored = {(copy.role, copy.user_id): copy for copy in copies}
        for slot, copy in self.stored.items():
            message = self.messages.setdefault(copy.message_id, Message(copy))
            if message.copy.token is None:
                message.copy = message.copy._replace(
                    token=copy.token, expires_at=copy.expires_at, original=copy.original
                )
            self.current.setdefault(slot, copy.message_id)

    def is_behind(self, message: Message) -> bool:
        if not self.is_current(message):
            return True
        return message.copy.role in (Role.PUBLIC, Role.PRIVATE) and message.edition != self.edition

    def is_seen(self) -> bool:
        """Whether the person whose clock is running, or between rounds anyone, has the newest state before them."""
        awaited = self.table.awaited if self.table else None
        slots = [PUBLIC, *((Role.PRIVATE, user_id or 0) for user_id in ([awaited] if awaited else self.seated))]
        return any((message := self.in_slot(slot)) and message.edition == self.edition for slot in slots)

    def unsaved(self) -> tuple[list[Copy], list[Copy]]:
        """What to store and what to delete. A token is kept no longer than it is needed."""
        kept, dropped = [], []
        for slot in self.current:
            message, old = self.in_slot(slot), (self.stored or {}).get(slot)
            if (
                message
                and not self.closed
                and (slot[0] is not Role.PRIVATE or slot[1] in self.seated or self.version < 0)
            ):
                new = message.copy
                fresher = (new.expires_at or 0) - (old.expires_at or 0) > _STORED_TOKEN_AGE if old else True
                if fresher or (
                    old and (old.message_id, old.pictures, old.language) != (new.message_id, new.pictures, new.language)
                ):
                    kept.append(new)
            elif old and not (old.message_id in self.messages and self.is_behind(self.messages[old.message_id])):
                dropped.append(old)
        return kept, dropped

    def saved(self, kept: list[Copy], dropped: list[Copy]) -> None:
        left = {slot: copy for slot, copy in (self.stored or {}).items() if copy not in dropped}
        self.stored = left | {(copy.role, copy.user_id): copy for copy in kept}

    def tokens(self, now: int) -> list[tuple[str, int]]:
        """The live ones, each with its expiry, newest first."""
        live = {(token, each.copy.expires_at or 0) for each in self.messages.values() if (token := each.token(now))}
        return sorted(live, key=lambda each: -each[1])
