"""Questions about a table or a tournament, which lose their buttons once they are answered or overtaken."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from weakref import WeakValueDictionary

from bot.chat.publishing.audience import Audience
from bot.chat.publishing.audiences import Audiences
from bot.chat.publishing.facts import Stage
from bot.chat.publishing.message import UNKNOWN, Fate
from bot.chat.reply import Reply
from bot.screens.screen import GREY, Screen
from bot.tables import Copy


class Questions:
    """They are kept in memory only. One that a restart leaves live is still checked when it is pressed."""

    def __init__(self, audiences: Audiences) -> None:
        self._audiences = audiences
        self._about: WeakValueDictionary[int, Audience] = WeakValueDictionary()  # by message id

    def add(self, audience: Audience, copy: Copy, screen: Screen, asked_at: Stage) -> None:
        if earlier := self._about.get(copy.message_id):  # this one has taken its place in the same message
            earlier.messages = [each for each in earlier.messages if each.copy.message_id != copy.message_id]
        message = audience.adopt(copy)
        message.take_token(copy)
        message.shows, message.farewell = UNKNOWN, replace(screen, rows=(), menus=(), colour=GREY)
        if audience.facts and audience.facts.stage is not asked_at:
            message.fate = Fate.MOOT
        audience.keep_until = max(audience.keep_until, copy.expires_at or 0)
        self._about[copy.message_id] = audience

    @contextmanager
    def answering(self, reply: Reply) -> Iterator[None]:
        """Leave a pressed question alone while the press is handled, and retire it unless the answer replaces it."""
        message_id = reply.interaction.message.id if reply.interaction.message else 0
        audience = self._about.get(message_id)
        message = audience.find(message_id) if audience else None
        if audience is None or message is None or message.farewell is None or message.busy:
            yield
            return
        message.busy = True
        try:
            yield
            if message.farewell:
                message.fate = Fate.MOOT
        finally:
            message.busy = False
            if reply.replaced_pressed and message.farewell:
                audience.forget(message)
            self._audiences.wake(audience)
