"""The coroutine that owns a copy while it is behind. Apart from answers to presses, nothing else writes to one."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress

from bot.chat.avatars import Avatars
from bot.chat.delivery.courier import (
    Courier,
    MessageGoneError,
    OvertakenError,
    RationedError,
    UndeliveredError,
    UnreachableError,
)
from bot.chat.publishing.contents import KINDS, Content
from bot.chat.publishing.copies import PUBLIC, Copy, Drawing, Publication
from bot.chat.tasks import Tasks
from bot.model.refusals import RefusedError
from bot.service import Message, Service, Token, UnreadableGameError

log = logging.getLogger(__name__)

MOST_FAILURES = 30
_LONGEST_BACK_OFF = 30  # seconds


class _SubjectGoneError(Exception):
    """The subject has been deleted, or cannot be read."""


class Editor:
    def __init__(self, service: Service, courier: Courier, avatars: Avatars, tasks: Tasks) -> None:
        self.behind: dict[Copy, int] = {}  # the copies with work left, and since when
        self.observer: Callable[[float], None] | None = None  # is told how many seconds after a change an edit landed
        self._service = service
        self._clock = service.clock
        self._courier = courier
        self._avatars = avatars
        self._tasks = tasks

    def wake(self, copy: Copy) -> None:
        """Start the copy's coroutine. One that must wait is woken again by the end of an answer, or by the timer."""
        now = self._clock()
        self.behind.setdefault(copy, now)
        if not copy.owned and copy.is_free(now):
            copy.owned = True
            self._tasks.start(self._keep_current(copy))

    def wake_all(self, publication: Publication) -> None:
        for copy in publication.copies:
            if copy.to_draw:
                self.wake(copy)

    async def load(self, publication: Publication) -> None:
        """Read a subject's stored copies, unless that has been done."""
        if publication.loaded:
            return
        async with publication.database_turn:
            if not publication.loaded:
                publication.load(await self._service.copies.load(publication.subject))
                self.wake_all(publication)

    async def _keep_current(self, copy: Copy) -> None:
        """Edit the copy until it shows the newest state. Changes that pile up behind a slow call become one edit."""
        publication = copy.publication
        try:
            await self.load(publication)
            await self._store(copy)
            while copy.to_draw and copy.is_free(self._clock()):
                await (self._edit(copy) if copy.is_in_reach(self._clock()) else self._replace(copy))
                await self._store(copy)
                copy.failures = 0
        except _SubjectGoneError:
            copy.retired, copy.to_draw = True, False
        except Exception as error:
            traced = None if isinstance(error, UndeliveredError | OSError) else error
            log.warning("Could not show %s %d, and will try again: %s", *publication.subject, error, exc_info=traced)
            back_off = min(2**copy.failures, _LONGEST_BACK_OFF)
            copy.not_before = self._clock() + max(back_off, KINDS[publication.subject.kind].pause)
            copy.failures += 1
            copy.to_draw = copy.failures <= MOST_FAILURES
        copy.owned = False
        if not (copy.to_draw or copy.calls):
            copy.settled_at = self._clock()
            del self.behind[copy]
            if copy.retired and copy in publication.copies:
                publication.copies.remove(copy)

    async def _draw(self, copy: Copy) -> tuple[Content, Drawing]:
        """Draw the newest state. It begins again if the subject changes while the database is being read."""
        publication = copy.publication
        while True:
            changes, content = publication.changes, publication.content or await self._read(publication)
            reader = content.reader_of(copy.message)
            preferences = await self._service.people.preferences(reader) if reader else None
            if changes == publication.changes:
                return content, copy.draw(content, preferences, self._avatars)

    async def _edit(self, copy: Copy) -> None:
        """Make one call, unless the copy shows the newest state. After a refusal, the next try takes another route.

        Its token comes first: those calls are outside the global limit, and need no access to the channel.
        """
        content, drawing = await self._draw(copy)
        if drawing.look == copy.shows:
            return
        token = copy.token(self._clock())
        try:
            async with self._courier.route(content.channel_id, token) as route:
                if token is None:  # the channel's turn may have been long in coming
                    content, drawing = await self._draw(copy)
                if copy.calls:  # a press has come in between
                    copy.to_draw = True
                elif not copy.message.role.shows_subject:
                    await route.delete(copy.message.id)
                elif drawing.look != copy.shows:
                    changed_at = copy.publication.changed_at
                    with copy.calling():
                        await route.edit(
                            copy.message.id,
                            drawing.screen,
                            pictures=drawing.pictures,
                            overtaken=lambda: copy.overlapped,
                        )
                        copy.shows = drawing.look
                    copy.not_before = self._clock() + content.pause
                    if self.observer:
                        self.observer(time.monotonic() - changed_at)
        except OvertakenError:
            pass  # `calling` has left the copy to be drawn again
        except UnreachableError as error:
            if content.waits_for_ration and isinstance(error, RationedError):
                raise
            log.info("Could not reach a message of %s %d: %s", *content.subject, error)
            copy.note_refusal(token, gone=isinstance(error, MessageGoneError))

    async def _replace(self, copy: Copy) -> None:
        """Give up a copy that is out of reach. If people rely on it, post another."""
        publication = copy.publication
        copy.to_draw, copy.shows = False, None
        if copy.message.slot != PUBLIC:
            copy.retired = True
        if copy.retired:
            return
        content = publication.content or await self._read(publication)
        was_shown_to_its_end = content.closed and not copy.message.id
        if not content.needs_channel_copy or was_shown_to_its_end:
            return
        _, drawing = await self._draw(copy)
        if drawing.look == publication.posted:  # a channel that takes posts and no edits must not be flooded
            copy.shows = drawing.look
            return
        for token in (
            None,
            *publication.tokens(self._clock()),
        ):  # a post that is repeated in the channel makes no second
            with suppress(UnreachableError):
                await self._post(copy, content.channel_id, token)
                return
            if token:
                publication.spent.add(token.value)

    async def _post(self, old: Copy, channel_id: int, token: Token | None) -> None:
        publication = old.publication
        async with self._courier.route(channel_id, token) as route:
            content, drawing = await self._draw(old)
            if old.retired or old.calls or old.is_in_reach(self._clock()):  # an answer has come in between
                old.to_draw = True
                return
            shown = await route.post(drawing.screen, (content.subject, old.message.id))
        if shown.private:
            raise UnreachableError("the server hides what this install posts")
        publication.posted = drawing.look
        look = drawing.look if token else None  # the channel may answer with an earlier try
        publication.add_post(Message(*PUBLIC, shown.message_id, token, content.language), look, current=False)
        self.wake_all(publication)

    async def _read(self, publication: Publication) -> Content:
        async with publication.database_turn:
            if publication.content:  # another copy's coroutine has read it meanwhile
                return publication.content
            changes, (kind, subject_id) = publication.changes, publication.subject
            try:
                content = await KINDS[kind].read(self._service, subject_id)
            except (RefusedError, UnreadableGameError):
                content = None
            if content is None:
                raise _SubjectGoneError
            if changes == publication.changes:
                publication.learn(content)
            return content

    async def _store(self, copy: Copy) -> None:
        while (message := copy.to_store()) != (stored := copy.stored):
            async with copy.publication.database_turn:
                await self._service.copies.replace(copy.publication.subject, stored, message)
            copy.stored = message
