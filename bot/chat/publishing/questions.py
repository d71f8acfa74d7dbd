"""Questions about a table or a tournament, which lose their buttons once they are answered or overtaken."""

from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakValueDictionary

from bot.chat.delivery.reply import Reply
from bot.chat.publishing.audience import Audience
from bot.chat.publishing.audiences import Audiences
from bot.chat.publishing.facts import Stage
from bot.chat.publishing.message import Fate
from bot.service import Copy, Role


class Questions:
    """They are kept in memory only. One that a restart leaves live is still checked when it is pressed."""

    def __init__(self, audiences: Audiences) -> None:
        self._audiences = audiences
        self._about: WeakValueDictionary[int, Audience] = WeakValueDictionary()  # by message id

    def add(self, audience: Audience, copy: Copy, asked_at: Stage) -> None:
        earlier = self._about.get(copy.message_id)
        if earlier and (replaced := earlier.find(copy.message_id)):  # one question has led to another in its message
            earlier.forget(replaced)
        question = audience.adopt(copy)
        question.take_token(copy)
        question.doubt()
        if audience.facts and audience.facts.stage is not asked_at:
            question.fate = Fate.MOOT
        audience.keep_until = max(audience.keep_until, copy.expires_at or 0)
        self._about[copy.message_id] = audience

    @contextmanager
    def answering(self, reply: Reply) -> Iterator[None]:
        """Leave a pressed question alone while the press is handled, and retire it unless the answer replaces it."""
        message_id = reply.interaction.message.id if reply.interaction.message else 0
        audience = self._about.get(message_id)
        question = audience.find(message_id) if audience else None
        if audience is None or question is None or question.busy:
            yield
            return
        question.busy = True
        try:
            yield
            if question.copy.role is Role.QUESTION:  # else the answer has drawn the table in it
                question.fate = Fate.MOOT
        finally:
            question.busy = False
            if question.copy.role is Role.QUESTION and reply.replaced_pressed:
                audience.forget(question)
            self._audiences.wake(audience)
