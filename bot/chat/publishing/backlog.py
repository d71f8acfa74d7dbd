"""Holds back the edits that can wait, so that a busy process first serves the people who have a move to make."""

import asyncio
import time

from bot.chat.publishing.audience import Audience
from bot.chat.publishing.audiences import Audiences
from bot.chat.publishing.message import Message
from bot.chat.tasks import Tasks

_PAUSE = 0.002  # seconds
_MOST_PAUSES = 25  # for one edit, so that the line moves under any load


class Backlog:
    """A line of messages, first come first served. An idle process empties it at once."""

    def __init__(self, audiences: Audiences, tasks: Tasks) -> None:
        self._audiences = audiences
        self._tasks = tasks
        self._line: dict[Message, Audience] = {}
        self._called: Message | None = None

    def admits(self, message: Message, audience: Audience) -> bool:
        """Whether it is this message's turn. If not, it joins the line, and its audience is woken when it is."""
        if message is self._called:
            self._called = None
            return True
        if not self._line:
            self._tasks.start(self._call_each())
        self._line[message] = audience
        return False

    async def _call_each(self) -> None:
        while self._line:
            await _give_way()
            self._called = next(iter(self._line))
            self._audiences.wake(self._line.pop(self._called))


async def _give_way() -> None:
    """Pause until a pause goes mostly unused, by the event loop and by the database's threads alike."""
    for _ in range(_MOST_PAUSES):
        used = time.process_time()
        await asyncio.sleep(_PAUSE)
        if time.process_time() - used < _PAUSE / 2:
            return
