"""The record of one copy, and the copies of one subject. They hold state, and do no I/O."""

import asyncio
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.chat.avatars import Avatars
from bot.chat.publishing.contents import Content
from bot.model.people import Preferences
from bot.screens import notices
from bot.screens.language import speaking
from bot.screens.screen import Screen
from bot.service import Message, Role, Subject, Token

Slot = tuple[Role, int]  # a role and a person; each has one live copy at most
PUBLIC: Slot = (Role.PUBLIC, 0)
PING: Slot = (Role.PING, 0)

LONGEST_WAIT = 60  # seconds
CALL_AWAITED = 0.5  # seconds for which an answer may wait for the call before it
_TOKENS_TRIED = 3
_STORED_TOKEN_AGE = 5 * 60  # a newer token is stored only after this, which spares most presses a write


class Drawing(NamedTuple):
    """A screen, and whether its reader wants pictures."""

    screen: Screen
    pictures: bool

    @property
    def look(self) -> int:
        return hash((self.screen.look, self.pictures and self.screen.picture is not None))


@dataclass(slots=True, eq=False)
class Copy:
    """One message that shows a subject, or that belongs to it, as a ping or a hint does.

    Only its coroutine sets its fields from outside this module. An answer is recorded by the methods here.
    """

    publication: "Publication"
    message: Message  # with id 0 while the channel has no copy
    stored: Message | None = None  # as the database has it
    shows: int | None = None  # the look of the screen that it is known to show
    to_draw: bool = False  # something has happened since it was last drawn
    retired: bool = False  # it is to be closed or deleted, and then forgotten
    lost: bool = False  # the channel has refused to change it
    owned: bool = False  # its coroutine is running
    calls: int = 0  # in flight
    overlapped: bool = False  # some of those calls were in flight together
    call_ended: asyncio.Event = field(default_factory=asyncio.Event)
    failures: int = 0
    not_before: int = 0
    settled_at: int = 0  # when its coroutine last found nothing more to do

    def draw(self, content: Content, preferences: Preferences | None, avatars: Avatars) -> Drawing:
        """Draw what the copy should show now. The preferences are its reader's, if it has one and they are at hand.

        Without them, or from content that may have been overtaken, the copy is left to be drawn again.
        """
        lacks_preferences = preferences is None and content.reader_of(self.message) is not None
        self.to_draw = lacks_preferences or content is not self.publication.content
        user_id = self.message.user_id or None
        farewell = content.farewell(user_id) if user_id else None
        if farewell is not None:
            self.retired = True
        with speaking(preferences.language or self.message.language if preferences else content.language):
            if self.retired:
                screen = notices.notice(farewell or notices.RETIRED)
            else:
                screen = content.screen(user_id, avatars.seen_in(content.guild_id))
        return Drawing(screen, preferences.pictures if preferences else True)

    @contextmanager
    def calling(self) -> Iterator[None]:
        """Wrap a call that changes the message. The copy's look is unknown until the caller records it.

        Calls in flight together land in any order, so after them nobody knows what the message shows.
        """
        self.overlapped, self.shows = self.calls > 0, None
        self.calls += 1
        try:
            yield
        finally:
            self.calls -= 1
            self.call_ended.set()
            if self.overlapped or self.shows is None:
                self.shows, self.to_draw = None, True

    async def let_call_end(self) -> None:
        """Wait a moment for a call in flight, so that the next does not overlap it. The wait counts as a call."""
        if not self.calls:
            return
        self.call_ended.clear()
        self.calls += 1
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.call_ended.wait(), CALL_AWAITED)
        finally:
            self.calls -= 1

    def note_answer(self, look: int, token: Token) -> None:
        """Record an answer to a press on the message. Discord has taken it, so any back-off is over."""
        self.shows, self.message = look, self.message._replace(token=token)
        self.failures = self.not_before = 0

    def note_token(self, token: Token) -> None:
        """Record a new token for the message, which may have missed a change while nothing reached it."""
        self.message = self.message._replace(token=token)
        if self.shows is None and self.publication.changes > 0:
            self.to_draw = True

    def is_free(self, now: int) -> bool:
        """Whether its coroutine may call now. A wait that is too long means that the clock was set back."""
        return not self.calls and not now < self.not_before <= now + LONGEST_WAIT

    def token(self, now: int) -> Token | None:
        token = self.message.token
        return token if token and token.expires_at > now else None

    def is_in_reach(self, now: int) -> bool:
        """Whether its token, or else the channel, may take an edit."""
        return bool(self.token(now) or (self.message.id and not self.message.user_id and not self.lost))

    def note_refusal(self, token: Token | None, *, gone: bool) -> None:
        """Rule out the token that was refused, or with none the channel. Neither reaches a message that is gone."""
        self.to_draw = True
        if gone or token is None:
            self.lost = True
        if gone or self.message.token == token:  # else a press has brought a newer one
            self.message = self.message._replace(token=None)

    def to_store(self) -> Message | None:
        """What the database should have, so that a restart finds the message and no token is kept needlessly."""
        message, stored = self.message, self.stored
        if self.retired or self.publication.final or not message.id:
            return stored if self.to_draw or self.calls else None
        if stored is None or stored._replace(token=message.token) != message:
            return message
        gained = (message.token.expires_at if message.token else 0) - (stored.token.expires_at if stored.token else 0)
        return message if gained > _STORED_TOKEN_AGE else stored


class Publication:
    """A subject's newest content and its copies.

    It begins with a copy for the channel that has no message, so that some coroutine always reads the stored ones.
    """

    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        self.content: Content | None = None  # none if it has to be read
        self.version = 0
        self.final = False
        self.changes = 0
        self.changed_at = time.monotonic()
        self.used_at = 0
        self.copies = [Copy(self, Message(*PUBLIC, 0))]
        self.loaded = False  # the stored copies have been read
        self.database_turn = asyncio.Lock()
        self.posted: int | None = None  # the look of the last copy that the publisher posted by itself
        self.posting: set[Slot] = set()  # those for which an answer is posting a new copy
        self.spent: set[str] = set()  # the tokens that can post no more
        self._retired_early: set[Slot] = set()  # before the stored copies were read

    def change(self, content: Content | None) -> None:
        """Have every copy drawn again. Content that is missing, or has been overtaken, is read first."""
        self.changes += 1
        self.changed_at = time.monotonic()
        self.content = None
        if content and content.version >= self.version:
            self.learn(content)
        for copy in self.copies:
            if copy.message.role.shows_subject:
                copy.to_draw = True

    def learn(self, content: Content) -> None:
        self.content, self.version, self.final = content, content.version, content.final

    def answer_from(self, content: Content) -> Content:
        """Return the content to answer with. If the one held here may be older, drop it so that it is read again."""
        known = self.content
        if known and (known.version > content.version or known.state is content.state):
            return known
        self.content = None
        return content

    def tokens(self, now: int) -> list[Token]:
        """The newest tokens with which a message about the subject may be posted."""
        spare = self.content.spare_tokens if self.content else ()
        known = (*spare, *(copy.message.token for copy in self.copies))
        unspent = {token._replace(original=False) for token in known if token and token.value not in self.spent}
        live = (token for token in unspent if token.expires_at > now)
        return sorted(live, key=lambda token: token.expires_at, reverse=True)[:_TOKENS_TRIED]

    def live(self, slot: Slot) -> Copy | None:
        return next((copy for copy in self.copies if copy.message.slot == slot and not copy.retired), None)

    def add(self, message: Message) -> Copy:
        """Take note of a message. Of two in one slot, the older is retired."""
        copy = self._find(message.id)
        if copy is None:
            self.copies.append(copy := Copy(self, message, retired=True))
        rival = self.live(message.slot)
        if rival and rival.message.id > message.id:
            copy.retired = copy.to_draw = True
        elif rival is not copy:
            if rival:
                rival.retired = rival.to_draw = True
            copy.retired = False
        return copy

    @contextmanager
    def replacing(self, slot: Slot) -> Iterator[None]:
        """Wrap an answer that posts a new copy. The older one's coroutine neither edits nor posts meanwhile."""
        older = self.live(slot)
        self.posting.add(slot)
        try:
            with older.calling() if older else nullcontext():
                yield
        finally:
            self.posting.discard(slot)

    def add_post(self, message: Message, look: int | None, *, current: bool) -> Copy:
        """Take note of a message that has just been posted, with the look that it was given if that is known."""
        copy = self.add(message._replace(token=None))
        if not (copy.calls or copy.message.token):  # else it was pressed before the post was confirmed
            copy.shows, copy.message = look, message
        if not current:
            copy.to_draw = True
        return copy

    def pressed(self, message: Message) -> Copy:
        """Take note of a message that has been pressed. A private one becomes its reader's live copy, however old."""
        live = self.live(message.slot)
        if message.user_id and not (live and live.message.id == message.id):
            self.retire(message.slot)
        copy = self.add(message)
        copy.message, copy.lost = message._replace(token=copy.message.token), False
        return copy

    def retire(self, slot: Slot) -> None:
        if copy := self.live(slot):
            copy.retired = copy.to_draw = True
        if not self.loaded:
            self._retired_early.add(slot)

    def load(self, stored: Sequence[Message]) -> None:
        """Add the stored messages. What they show is unknown, but they are left alone until something changes."""
        for message in stored:
            if copy := self._find(message.id):
                copy.message = copy.message._replace(token=copy.message.token or message.token)
            elif message.slot in self._retired_early:
                self.copies.append(copy := Copy(self, message, retired=True, to_draw=True))
            else:
                copy = self.add(message)
                if self.changes > 0 and message.role.shows_subject:
                    copy.to_draw = True
            copy.stored = message
        self.loaded = True

    def _find(self, message_id: int) -> Copy | None:
        return next((copy for copy in self.copies if copy.message.id == message_id), None)
